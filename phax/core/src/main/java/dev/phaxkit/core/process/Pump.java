package dev.phaxkit.core.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copy one pipe into its sinks, and stop the process if a sink takes no more. */
final class Pump extends Thread {
  private final Process process;
  private final InputStream pipe;
  private final List<OutputStream> sinks;
  private final Object lock = new Object();
  private boolean detached;
  private @Nullable Throwable failure;

  Pump(Process process, InputStream pipe, List<OutputStream> sinks) {
    super("phax-pump");
    this.process = process;
    this.pipe = pipe;
    this.sinks = sinks;
    setDaemon(true);
  }

  @Override
  public void run() {
    byte[] buffer = new byte[64 << 10];
    try (pipe) {
      int count = pipe.read(buffer);
      while (count >= 0 && deliver(buffer, count)) {
        count = pipe.read(buffer);
      }
    } catch (IOException ignored) {
      // The JDK closes the pipe under a reader once the process has ended.
    }
  }

  /** Stop writing to the sinks, and return the failure of one, if any failed. */
  @Nullable Throwable detach() {
    synchronized (lock) {
      detached = true;
      return failure;
    }
  }

  private boolean deliver(byte[] buffer, int count) {
    synchronized (lock) {
      try {
        for (int i = 0; !detached && i < sinks.size(); i++) {
          OutputStream sink = sinks.get(i);
          synchronized (sink) {
            sink.write(buffer, 0, count);
          }
        }
        return true;
      } catch (IOException | RuntimeException | OutOfMemoryError e) {
        failure = e;
        // Stop the whole tree before closing the pipe. If SIGPIPE killed the parent first, we could
        // no longer find its children.
        ProcessTree.stop(List.of(process.toHandle()));
        return false;
      }
    }
  }
}

package dev.phaxkit.phax.store;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** The lock of one run. The OS releases it when its process ends, even after a kill. */
public final class RunLock implements AutoCloseable {
  // Taking the run and asking whether it is running use different bytes of the lock file. So a
  // `phax ls` cannot make a `phax resume` fail to get the lock.
  private static final int CLAIM = 0;
  private static final int PRESENCE = 1;

  private final FileChannel channel;

  private RunLock(FileChannel channel) {
    this.channel = channel;
  }

  public static RunLock take(Path file, String runName) throws IOException {
    FileChannel channel =
        FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (!tryLock(channel, CLAIM, false)) {
      channel.close();
      throw new PhaxException(
          ExitCode.LOCKED, "the run " + runName + " is locked: another phax is working on it");
    }
    channel.lock(PRESENCE, 1, false);
    return new RunLock(channel);
  }

  public static boolean isHeld(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ)) {
      return !tryLock(channel, PRESENCE, true);
    } catch (NoSuchFileException e) {
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  private static boolean tryLock(FileChannel channel, int at, boolean shared) throws IOException {
    try {
      return channel.tryLock(at, 1, shared) != null;
    } catch (OverlappingFileLockException e) {
      return false;
    }
  }
}

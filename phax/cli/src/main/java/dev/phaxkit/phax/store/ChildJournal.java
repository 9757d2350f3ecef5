package dev.phaxkit.phax.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.process.Children;
import dev.phaxkit.core.process.ProcessTree;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The processes that a run has started. They are kept on disk so that, if phax is killed, the next
 * phax can stop them.
 */
public final class ChildJournal implements AutoCloseable {
  private static final Pattern ENTRY = Pattern.compile("(\\d{1,18}) (\\d{1,18})");

  // Two JVMs can disagree slightly about when a process started, because each reads the machine's
  // boot time itself, to the nearest second.
  private static final long TOLERANCE_MILLIS = 1500;

  private final OutputStream file;

  private ChildJournal(OutputStream file) {
    this.file = file;
  }

  /** Note every process that starts from now until this is closed. */
  public static ChildJournal open(Path file) throws IOException {
    ChildJournal journal = new ChildJournal(Files.newOutputStream(file));
    Children.watch(journal::note);
    return journal;
  }

  /** End the noted processes that still run, with their descendants, and count them. */
  public static int endSurvivors(Path file) throws IOException {
    if (!Files.exists(file)) {
      return 0;
    }
    List<ProcessHandle> survivors =
        ENTRY
            .matcher(new String(Files.readAllBytes(file), UTF_8))
            .results()
            .flatMap(
                entry ->
                    ProcessHandle.of(Long.parseLong(entry.group(1))).stream()
                        .filter(process -> startedAt(process, Long.parseLong(entry.group(2)))))
            .filter(ProcessTree::isRunning)
            .toList();
    ProcessTree.stop(survivors);
    return survivors.size();
  }

  @Override
  public void close() throws IOException {
    Children.watch(process -> {});
    file.close();
  }

  private void note(ProcessHandle process) {
    Optional<Instant> start = process.info().startInstant();
    try {
      if (start.isPresent()) {
        file.write((process.pid() + " " + start.get().toEpochMilli() + "\n").getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean startedAt(ProcessHandle process, long millis) {
    return process
        .info()
        .startInstant()
        .filter(start -> Math.abs(start.toEpochMilli() - millis) <= TOLERANCE_MILLIS)
        .isPresent();
  }
}

package dev.phaxkit.conformance.internal.provider.rehearsal;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.core.process.Children;
import dev.phaxkit.schemas.internal.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/**
 * The temporary folder of one rehearsal, and git's record of the worktree in it. Both have the same
 * name, and a lock in the folder shows other checks that it is still in use.
 *
 * <p>They are removed by deleting files rather than by running git, since no process may start once
 * the kit has been interrupted.
 */
public final class RehearsalFolder implements AutoCloseable {
  private static final String PREFIX = "phax-rehearsal-";
  private static final Map<String, RehearsalFolder> OPEN = new ConcurrentHashMap<>();

  private static final AtomicBoolean HOOKED = new AtomicBoolean();

  private final Path path;
  private final Path record;
  private final FileChannel lock;
  private boolean closed;

  RehearsalFolder(Path gitDirectory) {
    if (!HOOKED.getAndSet(true)) {
      // For a run under JUnit. The command line's own hook calls closeAll, since it halts the JVM.
      Runtime.getRuntime().addShutdownHook(new Thread(RehearsalFolder::stopAndCloseAll));
    }
    try {
      path = Files.createTempDirectory(PREFIX).toRealPath();
      lock = openLock(path);
      lock.lock();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    record = gitDirectory.resolve("worktrees").resolve(name(path));
    OPEN.put(name(path), this);
  }

  /** Tell whether a working tree is a rehearsal's, as it is for a check that a gate step starts. */
  public static boolean isWorktree(Path root) {
    return name(root).matches(PREFIX + "[0-9]+");
  }

  /** Remove what an interrupted check would leave. */
  public static void closeAll() {
    OPEN.values().forEach(RehearsalFolder::close);
  }

  /** Remove the rehearsals of a repository whose checks were killed. */
  static synchronized void removeAbandoned(Path gitDirectory) throws IOException {
    for (Path record : Disk.list(gitDirectory.resolve("worktrees"))) {
      String name = name(record);
      // Closing a second channel to one of this process's own locks would release that lock.
      if (isWorktree(record) && !OPEN.containsKey(name)) {
        Path folder = folderOf(record);
        if (name(folder).equals(name) && !isInUse(folder)) {
          remove(folder, record);
        }
      }
    }
  }

  Path worktree() {
    return path.resolve(name(path));
  }

  /** Change files in the folder. An interrupt waits for the change, and then allows no other. */
  synchronized <T> T changing(Supplier<T> change) {
    if (closed) {
      throw new CannotTestException("the rehearsal's worktree has been removed");
    }
    return change.get();
  }

  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    try (lock) {
      remove(path, record);
    } catch (IOException ignored) {
      // The record is still there and the lock is free, so the next check tries again.
    } finally {
      OPEN.remove(name(path));
    }
  }

  private static void stopAndCloseAll() {
    if (!OPEN.isEmpty()) {
      Children.stopAll();
      closeAll();
    }
  }

  private static Path folderOf(Path record) {
    return TreeFiles.textOf(record.resolve("gitdir"))
        .map(dotGit -> record.resolve(dotGit.strip()).resolve("../..").normalize())
        .orElse(Path.of(System.getProperty("java.io.tmpdir"), name(record)));
  }

  private static boolean isInUse(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return false;
    }
    try (FileChannel channel = openLock(folder)) {
      return channel.tryLock() == null;
    }
  }

  private static FileChannel openLock(Path folder) throws IOException {
    return FileChannel.open(
        folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
  }

  private static void remove(Path folder, Path record) throws IOException {
    Disk.deleteTree(folder);
    Disk.deleteTree(record);
    // This fails, as it should, while the repository has other worktrees.
    requireNonNull(record.getParent()).toFile().delete();
  }

  private static String name(Path path) {
    return String.valueOf(path.getFileName());
  }
}

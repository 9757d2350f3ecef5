package dev.phaxkit.conformance.internal.provider.rehearsal;

import dev.phaxkit.core.IoAction;
import dev.phaxkit.core.Terminal;
import dev.phaxkit.core.tree.GitSettings;
import dev.phaxkit.schemas.internal.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What one rehearsal has on disk, all under one name: a temporary folder, git's record of the
 * worktree in it, and a copy of the user's git settings. A lock in the folder shows other checks
 * that it is still in use.
 */
public final class RehearsalFolder implements AutoCloseable {
  private static final String PREFIX = "phax-rehearsal-";
  private static final Set<String> OPEN = ConcurrentHashMap.newKeySet();

  private final Path gitDirectory;
  private final Path path;
  private final FileChannel lock;

  RehearsalFolder(Path gitDirectory) {
    this.gitDirectory = gitDirectory;
    try {
      path = Files.createTempDirectory(PREFIX).toRealPath();
      lock = openLock(path);
      lock.lock();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    OPEN.add(name(path));
  }

  /** Tell whether a working tree is a rehearsal's, as it is for a check that a gate step starts. */
  public static boolean isWorktree(Path root) {
    return name(root).matches(PREFIX + "[0-9]+");
  }

  /** Remove the rehearsals of a repository whose checks were killed. */
  static synchronized void removeAbandoned(Path gitDirectory) throws IOException {
    List<Path> entries = new ArrayList<>(Disk.list(gitDirectory.resolve("worktrees")));
    // The copy of the settings outlasts the record if the user has pruned their worktrees.
    entries.addAll(Disk.list(gitDirectory));
    for (Path entry : entries) {
      // Closing a second channel to one of this process's own locks would release that lock.
      if (isWorktree(entry) && !OPEN.contains(name(entry))) {
        Path folder = folderOf(record(gitDirectory, entry));
        if (name(folder).equals(name(entry)) && !isInUse(folder)) {
          remove(gitDirectory, folder);
        }
      }
    }
  }

  Path worktree() {
    return path.resolve(name(path));
  }

  /** Do something that may change the user's git hooks or git config, and put those back. */
  <T> T keepingGitSettings(GitSettings.Undo undo, IoAction<T> action) {
    try {
      return settings(gitDirectory, path).protecting(undo, RehearsalFolder::warn, action);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    try (lock) {
      remove(gitDirectory, path);
    } catch (IOException ignored) {
      // The record is still there and the lock is free, so the next check tries again.
    } finally {
      OPEN.remove(name(path));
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

  private static void remove(Path gitDirectory, Path folder) throws IOException {
    settings(gitDirectory, folder)
        .restore(GitSettings.Undo.WHAT_NAMES_THE_WORKTREE, RehearsalFolder::warn);
    Disk.deleteTree(gitDirectory.resolve(name(folder)));
    Disk.deleteTree(folder);
    Disk.deleteTree(record(gitDirectory, folder));
    // This fails, as it should, while the repository has other worktrees.
    gitDirectory.resolve("worktrees").toFile().delete();
  }

  // The copy is in the git directory, since a restart may empty the temporary folder.
  private static GitSettings settings(Path gitDirectory, Path folder) {
    return new GitSettings(
        gitDirectory,
        folder.resolve(name(folder)),
        gitDirectory.resolve(name(folder)).resolve("settings"));
  }

  private static Path record(Path gitDirectory, Path folder) {
    return gitDirectory.resolve("worktrees").resolve(name(folder));
  }

  // Not in a verdict, since a check that a signal ends has none.
  private static void warn(String text) {
    new Terminal(System.err, System.err).warn(text);
  }

  private static String name(Path path) {
    return String.valueOf(path.getFileName());
  }
}

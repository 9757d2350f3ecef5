package dev.phaxkit.conformance.internal.provider.rehearsal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.schemas.internal.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Set;

/** A change that has been written into a tree. Closing it puts back what was there. */
final class AppliedChange implements AutoCloseable {
  private interface Undo {
    void run() throws IOException;
  }

  private final Deque<Undo> undo = new ArrayDeque<>();

  private AppliedChange() {}

  static AppliedChange write(TreeChange change, TreeFiles tree) {
    AppliedChange applied = new AppliedChange();
    try {
      for (String path : change.deletions()) {
        applied.remember(tree.resolve(path));
        Files.deleteIfExists(tree.resolve(path));
      }
      for (Map.Entry<String, String> entry : change.texts().entrySet()) {
        applied.write(
            tree.resolve(entry.getKey()),
            entry.getValue(),
            change.executables().contains(entry.getKey()));
      }
      return applied;
    } catch (IOException e) {
      applied.close();
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    try {
      while (!undo.isEmpty()) {
        undo.pop().run();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void write(Path path, String text, boolean executable) throws IOException {
    Path file = Files.exists(path) ? path.toRealPath() : path;
    createFolder(requireNonNull(file.getParent()));
    Set<PosixFilePermission> mode = Files.exists(file) ? Files.getPosixFilePermissions(file) : null;
    remember(file);
    // A new file, since setup may have hard-linked the old one to a file outside the worktree.
    Files.deleteIfExists(file);
    Files.write(file, text.getBytes(UTF_8));
    if (mode != null) {
      Files.setPosixFilePermissions(file, mode);
    }
    if (executable && !file.toFile().setExecutable(true, false)) {
      throw new IOException("cannot make " + file + " executable");
    }
  }

  private void createFolder(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      createFolder(requireNonNull(folder.getParent()));
      Files.createDirectory(folder);
      undo.push(() -> Disk.deleteTree(folder));
    }
  }

  private void remember(Path file) throws IOException {
    if (Files.isSymbolicLink(file)) {
      Path target = Files.readSymbolicLink(file);
      undo.push(() -> Files.createSymbolicLink(file, target));
    } else if (Files.exists(file)) {
      byte[] bytes = Files.readAllBytes(file);
      Set<PosixFilePermission> mode = Files.getPosixFilePermissions(file);
      undo.push(
          () -> {
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.setPosixFilePermissions(Files.write(file, bytes), mode);
          });
    }
    undo.push(() -> Files.deleteIfExists(file));
  }
}

package dev.phaxkit.sdk;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import dev.phaxkit.schemas.internal.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A copy of a working tree, with a git repository of its own, that is deleted when it is closed.
 */
public final class ScratchCopy implements AutoCloseable {
  /** What an install leaves. Build output is not among it, since that is made from today's code. */
  private static final String INSTALLED =
      "(.*/)?(node_modules|vendor|\\.yarn(/.*)?|\\.pnp\\.[^/]*|\\.env(\\.[^/]*)?|local\\.properties"
          + "|_version\\.py|next-env\\.d\\.ts)";

  /** Where tools keep what they worked out from today's code, among the installed packages. */
  private static final Set<String> CACHES = Set.of(".cache", ".tmp", ".vite", ".vite-temp");

  private static final int MAX_IGNORED_FILES = 2000;
  private static final long MAX_IGNORED_BYTES = 64 << 20;

  private final WorkTree original;
  private final Set<Path> archives;
  private final ScratchFolder scratch;
  private final Path root;

  private ScratchCopy(WorkTree original) throws IOException {
    this.original = original;
    this.archives = YarnArchives.outside(original);
    this.scratch = new ScratchFolder();
    // The copy keeps the folder's name, which some build tools take for the project's. It keeps the
    // whole path if there are archives to reach from it.
    Path kept =
        archives.isEmpty()
            ? original.root().getFileName()
            : original.root().subpath(0, original.root().getNameCount());
    this.root = scratch.path().resolve(String.valueOf(kept));
  }

  /**
   * Copy the files as they are on disk. Installed packages and other large ignored folders are
   * linked, not copied.
   *
   * @param leftBehind names of ignored folders that are neither copied nor linked
   */
  public static ScratchCopy of(WorkTree tree, Set<String> leftBehind)
      throws IOException, InterruptedException {
    ScratchCopy copy = new ScratchCopy(tree);
    return copy.filled(
        () -> {
          cloneWithoutFiles(tree.root(), copy.root);
          Set<String> ignored =
              new HashSet<>(tree.git().entries("ls-files -z -o -i --exclude-standard --directory"));
          copy.copyChildren(tree.root(), folder -> copy.wayOf(folder, ignored, leftBehind));
        });
  }

  /** Check out a commit, and add the tree's installed packages and those scripts that it lacks. */
  static ScratchCopy at(String commit, WorkTree tree, List<String> scripts)
      throws IOException, InterruptedException {
    ScratchCopy copy = new ScratchCopy(tree);
    return copy.filled(
        () -> {
          checkOut(tree.root(), tree.git().commit(commit).orElse(commit), copy.root);
          List<String> borrowed = new ArrayList<>();
          for (String entry : tree.git().entries("ls-files -z --others --directory")) {
            String path = entry.replaceFirst("/$", "");
            if (path.matches(INSTALLED) || isPythonEnvironment(tree.root().resolve(path))) {
              borrowed.add(path);
            }
          }
          borrowed.addAll(scripts);
          for (String path : borrowed) {
            copy.borrow(path);
          }
        });
  }

  /** Return the copy, around the directory that matches the original's. */
  public WorkTree tree() throws IOException {
    return original.copiedTo(root, Files.createDirectories(inCopy(original.directory())));
  }

  @Override
  public void close() {
    scratch.close();
  }

  private interface Filling {
    void run() throws IOException, InterruptedException;
  }

  private enum Way {
    COPY,
    LINK,
    SKIP
  }

  private interface WayOfFolder {
    Way of(Path folder) throws IOException;
  }

  private ScratchCopy filled(Filling filling) throws IOException, InterruptedException {
    try {
      filling.run();
      for (Path archive : archives) {
        createParentOf(inCopy(archive));
        Files.copy(archive, inCopy(archive));
      }
      return this;
    } catch (IOException | InterruptedException | RuntimeException e) {
      close();
      throw e;
    }
  }

  // Some builds ask git for the commit. This clone has the history, and copies no object.
  private static void cloneWithoutFiles(Path from, Path to)
      throws IOException, InterruptedException {
    new GitClient(from).text("clone -q --shared --no-checkout --template= .", to.toString());
  }

  private static void checkOut(Path from, String commit, Path to)
      throws IOException, InterruptedException {
    cloneWithoutFiles(from, to);
    GitClient git = new GitClient(to);
    git.text(
        "-c core.hooksPath=/dev/null -c submodule.recurse=false checkout -qf --detach", commit);
    for (String entry : git.entries("ls-tree -r -d -z HEAD")) {
      // An entry is "MODE TYPE ID<tab>PATH". A submodule that was never fetched stays empty.
      String[] fields = entry.split("[ \t]", 4);
      if (fields[1].equals("commit") && Files.exists(from.resolve(fields[3]).resolve(".git"))) {
        checkOut(from.resolve(fields[3]), fields[2], to.resolve(fields[3]));
      }
    }
  }

  // Packages are copied, so that nothing writes to the user's, and so that a link to a package of
  // the workspace leads to the copy's. A Python environment cannot be moved.
  private void borrow(String path) throws IOException {
    Path source = original.root().resolve(path);
    Path target = root.resolve(path);
    if (!Files.exists(target, NOFOLLOW_LINKS)) {
      createParentOf(target);
      copy(
          source,
          folder ->
              CACHES.contains(String.valueOf(folder.getFileName()))
                  ? Way.SKIP
                  : folder.equals(source) && isPythonEnvironment(folder) ? Way.LINK : Way.COPY);
    }
  }

  private Way wayOf(Path folder, Set<String> ignored, Set<String> leftBehind) throws IOException {
    boolean isIgnored = ignored.contains(original.root().relativize(folder) + "/");
    if (isIgnored && leftBehind.contains(String.valueOf(folder.getFileName()))) {
      return Way.SKIP;
    }
    boolean isInstalled = folder.endsWith("node_modules") || isPythonEnvironment(folder);
    return isInstalled || (isIgnored && !isSmall(folder)) ? Way.LINK : Way.COPY;
  }

  private void copy(Path source, WayOfFolder ways) throws IOException {
    if (Files.isSymbolicLink(source)) {
      // A link within the tree leads to the copy of its target. Any other leads where it did.
      Path target = source.resolveSibling(Files.readSymbolicLink(source)).normalize();
      Files.createSymbolicLink(
          inCopy(source), target.startsWith(original.root()) ? inCopy(target) : target);
    } else if (Files.isRegularFile(source)) {
      Files.copy(source, inCopy(source), COPY_ATTRIBUTES);
    } else if (Files.isDirectory(source)) {
      Way way = ways.of(source);
      if (way == Way.LINK) {
        Files.createSymbolicLink(inCopy(source), source);
      } else if (way == Way.COPY) {
        Files.createDirectory(inCopy(source));
        copyChildren(source, ways);
      }
    }
  }

  private void copyChildren(Path folder, WayOfFolder ways) throws IOException {
    for (Path child : Disk.list(folder)) {
      // A worktree's .git is a file, through which git in the copy would reach the real index.
      if (!child.endsWith(".git") && !child.equals(scratch.path()) && Files.isReadable(child)) {
        copy(child, ways);
      }
    }
  }

  private Path inCopy(Path file) {
    return root.resolve(original.root().relativize(file));
  }

  private static void createParentOf(Path file) throws IOException {
    Files.createDirectories(file.resolveSibling(".").normalize());
  }

  private static boolean isPythonEnvironment(Path folder) {
    return Files.exists(folder.resolve("pyvenv.cfg")) || Files.exists(folder.resolve("conda-meta"));
  }

  private static boolean isSmall(Path folder) throws IOException {
    try (Stream<Path> walk = Files.walk(folder)) {
      List<Path> files = walk.limit(MAX_IGNORED_FILES + 1).toList();
      return files.size() <= MAX_IGNORED_FILES
          && files.stream().mapToLong(file -> file.toFile().length()).sum() <= MAX_IGNORED_BYTES;
    } catch (UncheckedIOException unreadable) {
      return false;
    }
  }
}

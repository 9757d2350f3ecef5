package dev.phaxkit.junit.runner;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import dev.phaxkit.sdk.DeclineException;
import dev.phaxkit.sdk.Tool;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A copy of the working tree, in which test files can be changed. Installed dependencies and other
 * large ignored folders are linked, not copied.
 */
public final class TreeCopy {
  /** Where Maven, Gradle and Python keep compiled tests, which would still have their marks. */
  private static final Set<String> COMPILED =
      Set.of("target", "build", ".gradle", "__pycache__", ".pytest_cache");

  private static final int MAX_IGNORED_FILES = 2000;
  private static final long MAX_IGNORED_BYTES = 64 << 20;

  private final Path original;
  private final Path root;
  private final boolean compilesTests;
  private final Set<String> ignored = new HashSet<>();

  private TreeCopy(Path original, Path root, boolean compilesTests) {
    this.original = original;
    this.root = root;
    this.compilesTests = compilesTests;
  }

  /**
   * Copy a tree into a scratch folder.
   *
   * @param compilesTests whether the runner builds the tests, so that build output must stay behind
   */
  public static TreeCopy of(Path original, RunnerFolder scratch, boolean compilesTests)
      throws IOException, InterruptedException {
    // The copy keeps the folder's name, which some build tools take for the project's.
    Path root = scratch.folder().resolve("copy").resolve(String.valueOf(original.getFileName()));
    // Some builds ask git for the commit. This clone has the history, and copies no object.
    Tool.of("git", "clone", "-q", "--shared", "--no-checkout", "--template=", ".", root.toString())
        .in(original)
        .run();
    TreeCopy copy = new TreeCopy(original, root, compilesTests);
    Tool git = Tool.of("git", "ls-files", "-z", "-o", "-i", "--exclude-standard", "--directory");
    copy.ignored.addAll(List.of(git.in(original).run().stdout().split("\0", -1)));
    Files.walkFileTree(original, copy.new Copier(scratch.folder()));
    return copy;
  }

  public Path root() {
    return root;
  }

  /** Replace a file of the copy, and never the file that a link leads to. */
  public void replace(String path, byte[] content) throws IOException {
    Path file = root.resolve(path);
    Path folder = file.resolveSibling(".");
    if (!Files.isDirectory(folder) || !folder.toRealPath().startsWith(root)) {
      throw new DeclineException(
          path + " is in a linked or ignored folder, so it cannot be changed in a scratch copy",
          "Keep acceptance tests in a folder that git tracks, and name them by that path.");
    }
    Files.deleteIfExists(file);
    Files.write(file, content);
  }

  private static boolean isSmall(Path folder) throws IOException {
    try (Stream<Path> walk = Files.walk(folder)) {
      long bytes = 0;
      int count = 0;
      for (Iterator<Path> files = walk.iterator(); files.hasNext(); ) {
        bytes +=
            Files.readAttributes(files.next(), BasicFileAttributes.class, NOFOLLOW_LINKS).size();
        if (++count > MAX_IGNORED_FILES || bytes > MAX_IGNORED_BYTES) {
          return false;
        }
      }
      return true;
    } catch (UncheckedIOException unreadable) {
      return false;
    }
  }

  private final class Copier extends SimpleFileVisitor<Path> {
    private final Path scratch;

    Copier(Path scratch) {
      this.scratch = scratch;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
        throws IOException {
      String name = folder.equals(original) ? "" : String.valueOf(folder.getFileName());
      boolean isIgnored = ignored.contains(original.relativize(folder) + "/");
      if (name.equals(".git")
          || folder.equals(scratch)
          || (isIgnored && compilesTests && COMPILED.contains(name))) {
        return FileVisitResult.SKIP_SUBTREE;
      }
      boolean isInstalled =
          name.equals("node_modules")
              || (!name.isEmpty() && Files.exists(folder.resolve("pyvenv.cfg")));
      if (isInstalled || (isIgnored && !isSmall(folder))) {
        Files.createSymbolicLink(inCopy(folder), folder);
        return FileVisitResult.SKIP_SUBTREE;
      }
      Files.createDirectories(inCopy(folder));
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
      if (attributes.isSymbolicLink()) {
        // A link within the tree leads to the copy of its target. Any other leads where it did.
        Path target = file.resolveSibling(Files.readSymbolicLink(file)).normalize();
        Files.createSymbolicLink(
            inCopy(file), target.startsWith(original) ? inCopy(target) : target);
      } else if (attributes.isRegularFile() && !file.endsWith(".git") && Files.isReadable(file)) {
        // A worktree's .git is a file, through which git in the copy would reach the real index.
        Files.copy(file, inCopy(file), COPY_ATTRIBUTES);
      }
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
      return FileVisitResult.CONTINUE;
    }

    private Path inCopy(Path file) {
      return root.resolve(original.relativize(file));
    }
  }
}

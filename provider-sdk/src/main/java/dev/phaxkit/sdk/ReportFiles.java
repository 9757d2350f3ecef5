package dev.phaxkit.sdk;

import dev.phaxkit.schemas.Glob;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Tells the report files that a tool has just written from those that an earlier run left.
 *
 * <pre>{@code
 * ReportFiles reports = ReportFiles.watch(tree.root(), "target/*.sarif");
 * Tool.of("mvn", "-q", "pmd:pmd").run();
 * List<Path> fresh = reports.written();
 * }</pre>
 */
public final class ReportFiles {
  private final Path folder;
  private final Glob glob;
  private final int depth;
  private final Map<Path, Object> before;

  private ReportFiles(Path folder, String glob) throws IOException {
    this.folder = folder;
    this.glob = Glob.of(glob);
    this.depth = glob.contains("**") ? Integer.MAX_VALUE : glob.split("/", -1).length;
    this.before = fingerprints();
  }

  /**
   * Note which files match now. Call this before the tool runs.
   *
   * @param glob a {@link Glob} from the directory; it may also start with {@code /} or {@code ../}.
   *     Its wildcards do not enter {@code .git} or {@code node_modules}.
   * @throws IllegalArgumentException if it is not a valid glob
   */
  public static ReportFiles watch(Path directory, String glob) throws IOException {
    int wildcard = glob.replace('?', '*').indexOf('*');
    int slash = glob.lastIndexOf('/', wildcard < 0 ? glob.length() : wildcard);
    return new ReportFiles(
        directory.resolve(glob.substring(0, slash + 1)), glob.substring(slash + 1));
  }

  /** Return the matching files that were created or rewritten since {@link #watch}, sorted. */
  public List<Path> written() throws IOException {
    return matching(true);
  }

  /** Return the matching files that have not been touched since {@link #watch}, sorted. */
  public List<Path> stale() throws IOException {
    return matching(false);
  }

  private List<Path> matching(boolean written) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Map.Entry<Path, Object> file : fingerprints().entrySet()) {
      if (file.getValue().equals(before.get(file.getKey())) != written) {
        files.add(file.getKey());
      }
    }
    return files;
  }

  private Map<Path, Object> fingerprints() throws IOException {
    Map<Path, Object> found = new TreeMap<>();
    if (!Files.isDirectory(folder)) {
      return found;
    }
    Path start = folder.toRealPath();
    Files.walkFileTree(
        start,
        Set.of(),
        depth,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path each, BasicFileAttributes attributes) {
            return !each.equals(start) && (each.endsWith(".git") || each.endsWith("node_modules"))
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path each, BasicFileAttributes attributes)
              throws IOException {
            if (glob.matches(start.relativize(each).toString()) && Files.isRegularFile(each)) {
              // The change time moves even when a build cache restores a file with its old date.
              found.put(each, Files.readAttributes(each, "unix:ctime,lastModifiedTime,size,ino"));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path each, IOException unreadable) {
            return FileVisitResult.CONTINUE;
          }
        });
    return found;
  }
}

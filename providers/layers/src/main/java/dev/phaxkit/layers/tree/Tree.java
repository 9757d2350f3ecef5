package dev.phaxkit.layers.tree;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.schemas.Glob;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The files of a working tree, or of a commit.
 *
 * @param files regular files, relative to the root
 * @param opaque what git lists but is no regular file: symbolic links and nested repositories
 * @param committed in a commit's tree, the text of each file that differs from the one on disk
 */
public record Tree(
    Path root, NavigableSet<String> files, List<String> opaque, Map<String, String> committed) {
  static final int MAX_BYTES = 4 << 20;

  /** List the files that git tracks or would track, in the working tree around a directory. */
  public static Tree around(Path directory) throws IOException, InterruptedException {
    String top = new GitCommand(directory).text("rev-parse", "--show-toplevel");
    Path root = Path.of(top.substring(0, top.length() - 1));
    NavigableSet<String> files = new TreeSet<>();
    Set<String> opaque = new TreeSet<>();
    for (String file :
        new GitCommand(root)
            .entries("ls-files", "-z", "--cached", "--others", "--exclude-standard")) {
      if (Files.isRegularFile(root.resolve(file), LinkOption.NOFOLLOW_LINKS)) {
        files.add(file);
      } else if (Files.exists(root.resolve(file), LinkOption.NOFOLLOW_LINKS)) {
        opaque.add(file.replaceFirst("/$", ""));
      }
    }
    return new Tree(root, files, List.copyOf(opaque), Map.of());
  }

  /** Return the files in a directory, at any depth. */
  public SortedSet<String> under(String directory) {
    // '0' is the character after '/'.
    return files.subSet(directory + "/", directory + "0");
  }

  public boolean hasMatch(Glob glob) {
    String folder = fixedFolder(glob);
    return (folder.isEmpty() ? files : under(folder)).stream().anyMatch(glob::matches);
  }

  /** Return the innermost folder that holds everything a glob can match. */
  public static String fixedFolder(Glob glob) {
    return parent(glob.toString().split("[*?]", 2)[0]);
  }

  /** Read a file's first 4 MiB as UTF-8, without a byte order mark. */
  public String text(String file) throws IOException {
    String text = committed.get(file);
    if (text == null) {
      try (InputStream input = Files.newInputStream(root.resolve(file))) {
        text = new String(input.readNBytes(MAX_BYTES), UTF_8);
      }
    }
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** Read a file as {@link #text} does, taking one that cannot be read as empty. */
  public String textOrEmpty(String file) {
    try {
      return text(file);
    } catch (IOException e) {
      return "";
    }
  }

  /** Tell whether {@link #text} leaves out the end of a file on disk. */
  public boolean isTooLong(String file) {
    return root.resolve(file).toFile().length() > MAX_BYTES;
  }

  /** Return the directory of a path, which is empty at the root. */
  public static String parent(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }

  public static String name(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Return a directory with a final slash, or the empty text for the root. */
  public static String prefix(String directory) {
    return directory.isEmpty() ? "" : directory + "/";
  }

  /** Split a path into its names. */
  public static List<String> names(String path) {
    return Stream.of(path.split("/", -1)).filter(name -> !name.isEmpty()).toList();
  }

  /**
   * Resolve a path that a build file gives. The result is empty if the path is absolute, leaves the
   * tree, or holds a variable.
   */
  public static Optional<String> resolve(String directory, String path) {
    if (path.startsWith("/") || path.contains("$")) {
      return Optional.empty();
    }
    Deque<String> names = new ArrayDeque<>(names(directory));
    for (String name : names(path.replace('\\', '/'))) {
      if (name.equals("..")) {
        if (names.pollLast() == null) {
          return Optional.empty();
        }
      } else if (!name.equals(".")) {
        names.add(name);
      }
    }
    return Optional.of(String.join("/", names));
  }
}

package dev.phaxkit.layers.tree;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.sdk.DeclineException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * The files that git tracks or would track, whether or not they are committed.
 *
 * @param files regular files, relative to the root
 */
public record Tree(Path root, NavigableSet<String> files) {
  private static final int MAX_BYTES = 4 << 20;

  /** List the working tree around a directory. */
  public static Tree around(Path directory) throws IOException, InterruptedException {
    String top = git(directory, "rev-parse", "--show-toplevel");
    Path root = Path.of(top.substring(0, top.length() - 1));
    NavigableSet<String> files = new TreeSet<>();
    for (String file :
        git(root, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0", -1)) {
      if (Files.isRegularFile(root.resolve(file), LinkOption.NOFOLLOW_LINKS)) {
        files.add(file);
      }
    }
    return new Tree(root, files);
  }

  /** Return the files in a directory, at any depth. */
  public SortedSet<String> under(String directory) {
    // '0' is the character after '/'.
    return files.subSet(directory + "/", directory + "0");
  }

  /** Read a file's first 4 MiB as UTF-8, without a byte order mark. */
  public String text(String file) throws IOException {
    try (InputStream input = Files.newInputStream(root.resolve(file))) {
      String text = new String(input.readNBytes(MAX_BYTES), UTF_8);
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
  }

  /** Return the directory of a path, which is empty at the root. */
  public static String parent(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }

  public static String name(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  private static String git(Path directory, String... arguments)
      throws IOException, InterruptedException {
    // A file-system monitor would be a daemon that outlives the answer.
    List<String> command = new ArrayList<>(List.of("git", "-c", "core.fsmonitor=false"));
    Collections.addAll(command, arguments);
    Process git =
        new ProcessBuilder(command)
            .directory(directory.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    String output = new String(git.getInputStream().readAllBytes(), UTF_8);
    if (git.waitFor() != 0) {
      throw new DeclineException(
          "phax-layers needs a git working tree, and git "
              + arguments[0]
              + " failed in "
              + directory);
    }
    return output;
  }
}

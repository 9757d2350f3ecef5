package dev.phaxkit.conformance.internal.provider.rehearsal;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The files of one working tree, by their paths from its root. */
public record TreeFiles(Path root) {
  /** The most bytes of one file that a scenario holds or edits. */
  public static final int MAX_BYTES = 2 << 20;

  /** Say why a scenario may not use a path, whatever the tree holds. */
  public static Optional<String> faultOf(String path) {
    List<String> names = List.of(path.split("/", -1));
    if (path.startsWith("/") || names.contains("..")) {
      return Optional.of("leaves the tree: write a path from the repository's root, without ..");
    }
    if (path.contains("\\") || path.chars().anyMatch(Character::isISOControl)) {
      return Optional.of("must use forward slashes, and no control character");
    }
    if (names.contains("") || names.contains(".")) {
      return Optional.of("must be a file's path from the repository's root, such as src/a.js");
    }
    return names.stream().anyMatch(".git"::equalsIgnoreCase)
        ? Optional.of("is inside .git, which is no part of the tree")
        : Optional.empty();
  }

  /** Say why writing to a path would reach something outside the tree, if it would. */
  public Optional<String> escapeOf(String path) {
    Path file = root;
    for (Path name : Path.of(path)) {
      file = file.resolve(name);
      if (Files.isSymbolicLink(file) && !leadsIntoTree(file)) {
        return Optional.of("leaves the tree through the symbolic link " + root.relativize(file));
      }
    }
    return Optional.empty();
  }

  public Path resolve(String path) {
    return root.resolve(path);
  }

  /** Tell whether there is such a file or folder. The path may be any text that a provider gave. */
  public boolean has(String path) {
    return faultOf(path).isEmpty() && new File(root.toFile(), path).exists();
  }

  /** Return a file's text, or nothing if it is missing, too large or not UTF-8. */
  public Optional<String> text(String path) {
    return has(path) ? textOf(resolve(path)) : Optional.empty();
  }

  public static Optional<String> textOf(Path file) {
    try {
      return Files.isRegularFile(file) && Files.size(file) <= MAX_BYTES
          ? Optional.of(Files.readString(file))
          : Optional.empty();
    } catch (CharacterCodingException e) {
      return Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private boolean leadsIntoTree(Path link) {
    try {
      Path target = link.toRealPath();
      Path real = root.toRealPath();
      return target.startsWith(real) && !target.startsWith(real.resolve(".git"));
    } catch (IOException e) {
      // The link's target does not exist, so a write would create it wherever the link points.
      return false;
    }
  }
}

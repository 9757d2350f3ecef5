package dev.phaxkit.core.tree;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Paths from a working tree's root, as git and a request write them. */
public final class TreePaths {
  private TreePaths() {}

  /** List the folders that lead to a path, outermost first. */
  public static List<String> foldersAbove(String path) {
    List<String> folders = new ArrayList<>();
    for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
      folders.add(path.substring(0, slash));
    }
    return folders;
  }

  /** Name the first ten of some paths, and count the rest. */
  public static String some(Collection<String> paths) {
    return Text.escapeControls(Text.firstFew(List.copyOf(paths), 10));
  }

  /**
   * Resolve each of a command line's paths against the current directory, as text, and drop the
   * duplicates.
   *
   * @param command such as {@code phax architecture}, to start a refusal with
   */
  public static List<String> resolve(Workspace workspace, List<String> arguments, String command) {
    Set<String> paths = new LinkedHashSet<>();
    for (String argument : arguments) {
      Path absolute = workspace.directory().resolve(argument).normalize();
      String path =
          rootAsSpelledIn(absolute, workspace.root())
              .map(root -> root.relativize(absolute).toString())
              .orElseThrow(() -> refusal(command, argument, "is outside the working tree"));
      if (path.isEmpty()) {
        throw refusal(command, argument, "is the working tree itself");
      }
      paths.add(path);
    }
    return List.copyOf(paths);
  }

  // An argument may reach the root through a symbolic link. Links below the root are not followed,
  // since those paths need not exist.
  private static Optional<Path> rootAsSpelledIn(Path absolute, Path root) {
    if (absolute.startsWith(root)) {
      return Optional.of(root);
    }
    Path prefix = requireNonNull(absolute.getRoot());
    for (Path name : absolute) {
      prefix = prefix.resolve(name);
      try {
        if (Files.isSameFile(prefix, root)) {
          return Optional.of(prefix);
        }
      } catch (IOException e) {
        break;
      }
    }
    return Optional.empty();
  }

  private static PhaxException refusal(String command, String argument, String why) {
    return new PhaxException(
        ExitCode.FAILURE, command + ": " + Text.escapeControls(argument) + " " + why);
  }
}

package dev.phaxkit.sarif;

import dev.phaxkit.schemas.Glob;
import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Some files and folders of a working tree.
 *
 * @param paths from the root, which is the empty path
 */
record LintTargets(Set<String> paths) {
  static final LintTargets EVERYTHING = new LintTargets(Set.of(""));

  /** Spell each path as findings do, and drop those outside the tree. */
  static LintTargets of(Collection<String> paths, WorkTree tree) {
    Set<String> inside = new LinkedHashSet<>();
    for (String path : paths) {
      if (path.indexOf('\0') < 0) {
        Path file = tree.root().resolve(path).normalize();
        if (file.startsWith(tree.root())) {
          inside.add(tree.root().relativize(file).toString());
        }
      }
    }
    return new LintTargets(inside);
  }

  /** Tell whether a file is one of the paths, or lies under one. */
  boolean covers(String file) {
    for (int end = file.length(); end > 0; end = file.lastIndexOf('/', end - 1)) {
      if (paths.contains(file.substring(0, end))) {
        return true;
      }
    }
    return paths.contains("");
  }

  /** Add the former path of each covered file that was moved here from elsewhere. */
  LintTargets withFormerPaths(Map<String, String> renames) {
    Set<String> all = new LinkedHashSet<>(paths);
    for (Map.Entry<String, String> rename : renames.entrySet()) {
      if (covers(rename.getKey()) && !covers(rename.getValue())) {
        all.add(rename.getValue());
      }
    }
    return new LintTargets(all);
  }

  /**
   * Return the words for {@code {files}}: what exists of these paths, in the linter's directory.
   */
  List<String> arguments(WorkTree tree, List<Glob> only) throws IOException, InterruptedException {
    Set<String> arguments = new LinkedHashSet<>();
    for (String path : only.isEmpty() ? paths : matching(tree, only)) {
      Path asked = tree.root().resolve(path);
      Path file = tree.directory().startsWith(asked) ? tree.directory() : asked;
      if (file.startsWith(tree.directory()) && Files.exists(file)) {
        String argument = tree.directory().relativize(file).toString();
        // A linter would take "-x" for an option, and "@x" for a file of arguments.
        boolean isAmbiguous = argument.startsWith("-") || argument.startsWith("@");
        arguments.add(argument.isEmpty() ? "." : isAmbiguous ? "./" + argument : argument);
      }
    }
    return List.copyOf(arguments);
  }

  private List<String> matching(WorkTree tree, List<Glob> only)
      throws IOException, InterruptedException {
    boolean hasFolder =
        paths.stream().anyMatch(path -> Files.isDirectory(tree.root().resolve(path)));
    List<String> files = new ArrayList<>(hasFolder ? tree.files() : paths);
    files.removeIf(file -> !covers(file) || only.stream().noneMatch(glob -> glob.matches(file)));
    return files;
  }
}

package dev.phaxkit.phax.init;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.UserFiles;
import dev.phaxkit.core.tree.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A folder that may hold a project. Files that git ignores are not seen, since a phase's worktree
 * will not have them.
 *
 * @param name its path from the working tree's root, which is empty for the root itself
 * @param files its files at any depth, relative to it
 */
record ProjectFolder(Path path, String name, NavigableSet<String> files) {
  static ProjectFolder root(Workspace workspace) {
    List<String> listed =
        workspace.git().entries("ls-files", "-z", "--cached", "--others", "--exclude-standard");
    return new ProjectFolder(workspace.root(), "", new TreeSet<>(listed));
  }

  /** Return the folders directly in this one, leaving out hidden ones. */
  List<ProjectFolder> children() {
    Map<String, NavigableSet<String>> byFolder = new TreeMap<>();
    for (String file : files) {
      int slash = file.indexOf('/');
      if (slash > 0 && !file.startsWith(".")) {
        byFolder
            .computeIfAbsent(file.substring(0, slash), unused -> new TreeSet<>())
            .add(file.substring(slash + 1));
      }
    }
    return byFolder.entrySet().stream()
        .map(each -> new ProjectFolder(path.resolve(each.getKey()), each.getKey(), each.getValue()))
        .toList();
  }

  boolean isRoot() {
    return name.isEmpty();
  }

  boolean has(String file) {
    return files.contains(file) && Files.isRegularFile(path.resolve(file));
  }

  /** Return the first of some files that it has. */
  Optional<String> first(String... candidates) {
    return Stream.of(candidates).filter(this::has).findFirst();
  }

  /** Return the first file whose whole path matches a regular expression. */
  Optional<String> matching(String expression) {
    return files.stream().filter(Pattern.compile(expression).asMatchPredicate()).findFirst();
  }

  /** Return a file's text, which is empty if there is no such file. */
  String text(String file) {
    return has(file) ? new String(UserFiles.read(path.resolve(file), fromRoot(file)), UTF_8) : "";
  }

  String fromRoot(String file) {
    return isRoot() ? file : name + "/" + file;
  }

  /** Return a program with the option that sends it to this folder. phax runs it from the root. */
  String command(String program, String folderOption) {
    return isRoot() ? program : program + " " + folderOption + " " + name;
  }

  /** Return the command for a build's wrapper script if it has one, or else the plain program. */
  String wrapperOr(String wrapper, String program) {
    if (!has(wrapper)) {
      return program;
    }
    return (Files.isExecutable(path.resolve(wrapper)) ? "./" : "sh ") + fromRoot(wrapper);
  }
}

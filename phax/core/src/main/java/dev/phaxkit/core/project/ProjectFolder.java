package dev.phaxkit.core.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.UserFiles;
import dev.phaxkit.core.tree.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A folder of a working tree. Files that git ignores are not seen, since a phase's worktree will
 * not have them.
 *
 * @param name its path from the working tree's root, which is empty for the root itself
 * @param files its files at any depth, relative to it
 */
public record ProjectFolder(Path path, String name, NavigableSet<String> files) {
  public static ProjectFolder root(Workspace workspace) {
    List<String> listed =
        workspace.git().entries("ls-files", "-z", "--cached", "--others", "--exclude-standard");
    return new ProjectFolder(workspace.root(), "", new TreeSet<>(listed));
  }

  /** Return a folder at any depth inside this one. The empty path is this one itself. */
  public ProjectFolder inner(String folder) {
    if (folder.isEmpty()) {
      return this;
    }
    NavigableSet<String> inside = new TreeSet<>();
    // '0' is the character after '/'.
    files
        .subSet(folder + "/", folder + "0")
        .forEach(file -> inside.add(file.substring(folder.length() + 1)));
    return new ProjectFolder(path.resolve(folder), fromRoot(folder), inside);
  }

  public boolean isRoot() {
    return name.isEmpty();
  }

  /** Tell whether a folder, named from the root, is this one or lies inside it. */
  public boolean contains(String folder) {
    return isRoot() || (folder + "/").startsWith(name + "/");
  }

  public boolean has(String file) {
    return files.contains(file) && Files.isRegularFile(path.resolve(file));
  }

  /** Return the first of some files that it has. */
  public Optional<String> first(String... candidates) {
    return Stream.of(candidates).filter(this::has).findFirst();
  }

  /** Return the first file whose whole path matches a regular expression. */
  public Optional<String> matching(String expression) {
    return files.stream().filter(Pattern.compile(expression).asMatchPredicate()).findFirst();
  }

  /** Return the first of some files in which a regular expression is found. */
  public Optional<String> mentioning(String expression, String... candidates) {
    Pattern pattern = Pattern.compile(expression, Pattern.MULTILINE);
    return Stream.of(candidates).filter(file -> pattern.matcher(text(file)).find()).findFirst();
  }

  /** Return a file's text, which is empty if there is no such file. */
  public String text(String file) {
    return has(file) ? new String(UserFiles.read(path.resolve(file), fromRoot(file)), UTF_8) : "";
  }

  public String fromRoot(String file) {
    return isRoot() ? file : name + "/" + file;
  }

  /** Return its path as a person would type it. */
  public String label() {
    return isRoot() ? "." : name;
  }

  /** Return the folder of a path, which is empty for one at the top. */
  public static String parentOf(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }
}

package dev.phaxkit.phax.init;

import dev.phaxkit.core.project.Project;
import dev.phaxkit.core.project.ProjectFolder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A project with its package.json. There is one instance for each. */
final class NodePackage {
  private final Project project;
  private final Document manifest;

  NodePackage(Project project) {
    this.project = project;
    manifest = Document.read(project.folder(), "package.json");
  }

  Project project() {
    return project;
  }

  ProjectFolder folder() {
    return project.folder();
  }

  Document manifest() {
    return manifest;
  }

  /**
   * Return the names of its scripts, less the one that {@code npm init} writes, which only fails.
   */
  List<String> scripts() {
    return manifest.get("scripts").entries().entrySet().stream()
        .filter(script -> !script.getValue().text().contains("no test specified"))
        .map(Map.Entry::getKey)
        .toList();
  }

  ShellScript script(String name) {
    return ShellScript.of(
        manifest.get("scripts", name).text(), folder().name(), folder().fromRoot("package.json"));
  }

  /** Return the scripts that the package manager runs before and after one. */
  List<String> hooksOf(String name) {
    return Stream.of("pre" + name, "post" + name).filter(scripts()::contains).toList();
  }

  /** Map each dependency to its range of versions. */
  Map<String, String> dependencies() {
    Map<String, String> all = new HashMap<>();
    for (String key : List.of("peerDependencies", "dependencies", "devDependencies")) {
      manifest.get(key).entries().forEach((name, range) -> all.put(name, range.text()));
    }
    return all;
  }

  boolean dependsOn(NodePackage other) {
    return dependencies().containsKey(other.manifest.get("name").text());
  }

  /** Return the globs of its workspace's members. */
  List<String> memberGlobs() {
    return Stream.of(
            manifest.get("workspaces"),
            manifest.get("workspaces", "packages"),
            Document.read(folder(), "pnpm-workspace.yaml").get("packages"))
        .flatMap(globs -> globs.texts().stream())
        .toList();
  }
}

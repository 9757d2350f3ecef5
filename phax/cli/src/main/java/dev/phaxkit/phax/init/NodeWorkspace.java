package dev.phaxkit.phax.init;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A package with the members of its workspace, if it has any. Each member comes after those that it
 * depends on.
 */
final class NodeWorkspace {
  private final NodePackage root;
  private final List<NodePackage> members = new ArrayList<>();
  private final PackageManager manager;

  NodeWorkspace(NodePackage root, List<NodePackage> unordered) {
    this.root = root;
    manager = PackageManager.of(root);
    Set<NodePackage> seen = new HashSet<>();
    unordered.forEach(member -> addInOrder(member, unordered, seen));
  }

  NodePackage root() {
    return root;
  }

  PackageManager manager() {
    return manager;
  }

  /** Return the root, and then its members. */
  List<NodePackage> packages() {
    return Stream.concat(Stream.of(root), members.stream()).toList();
  }

  Optional<NodePackage> at(String folder) {
    return packages().stream().filter(each -> each.folder().name().equals(folder)).findFirst();
  }

  boolean membersImportEachOther() {
    return members.stream().anyMatch(member -> members.stream().anyMatch(member::dependsOn));
  }

  /** Tell whether a package, or the root for it, installs a dependency with this in its name. */
  boolean installs(NodePackage user, String part) {
    return Stream.of(user, root)
        .flatMap(each -> each.dependencies().keySet().stream())
        .anyMatch(name -> name.contains(part));
  }

  /**
   * Return the scripts that a command runs directly. It is empty if the command runs some other
   * program.
   */
  List<Map.Entry<NodePackage, String>> scriptsRunBy(ToolCall call) {
    List<Map.Entry<NodePackage, String>> scripts = new ArrayList<>();
    ScriptCall.of(call)
        .ifPresent(
            run -> {
              Optional<NodePackage> start = at(run.folder());
              for (NodePackage target :
                  run.inMembers() && start.isPresent()
                      ? members.stream().filter(run::takesIn).toList()
                      : start.stream().toList()) {
                run.scriptsOf(target).forEach(name -> scripts.add(Map.entry(target, name)));
              }
            });
    return scripts;
  }

  /** Return the programs that a command runs in the end, through any number of scripts. */
  List<ToolCall> leavesOf(ToolCall call) {
    List<ToolCall> leaves = new ArrayList<>();
    addLeaves(call, new HashSet<>(), leaves);
    return leaves;
  }

  /** Return the scripts that a command runs, through any number of others. */
  Set<Map.Entry<NodePackage, String>> scriptsReachedBy(ToolCall call) {
    Set<Map.Entry<NodePackage, String>> seen = new HashSet<>();
    addLeaves(call, seen, new ArrayList<>());
    return seen;
  }

  private void addLeaves(
      ToolCall call, Set<Map.Entry<NodePackage, String>> seen, List<ToolCall> leaves) {
    List<Map.Entry<NodePackage, String>> scripts = scriptsRunBy(call);
    if (scripts.isEmpty()) {
      leaves.add(call);
    }
    for (Map.Entry<NodePackage, String> script : scripts) {
      if (seen.add(script)) {
        Stream.concat(
                Stream.of(script.getValue()), script.getKey().hooksOf(script.getValue()).stream())
            .flatMap(name -> script.getKey().script(name).calls().stream())
            .forEach(inner -> addLeaves(inner, seen, leaves));
      }
    }
  }

  private void addInOrder(NodePackage member, List<NodePackage> all, Set<NodePackage> seen) {
    if (seen.add(member)) {
      all.stream()
          .filter(member::dependsOn)
          .forEach(dependency -> addInOrder(dependency, all, seen));
      members.add(member);
    }
  }
}

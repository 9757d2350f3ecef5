package dev.phaxkit.phax.init;

import dev.phaxkit.core.project.Project;
import java.util.ArrayList;
import java.util.List;

/** Gates each Node workspace, and each package that is in none. */
final class NodeToolchain implements Toolchain {
  @Override
  public void describe(List<Project> projects, CiChecks ci, ConfigDraft draft) {
    List<NodePackage> left = new ArrayList<>(projects.stream().map(NodePackage::new).toList());
    while (!left.isEmpty()) {
      NodePackage root = left.remove(0);
      List<String> globs = root.memberGlobs();
      List<NodePackage> members =
          left.stream()
              .filter(each -> Toolchain.isMember(each.project(), root.project(), globs))
              .toList();
      left.removeAll(members);
      // A package.json may be there only to say which kind of module its folder holds.
      if (root.folder().isRoot()
          || !members.isEmpty()
          || !root.scripts().isEmpty()
          || !root.dependencies().isEmpty()) {
        new NodeGate(new NodeWorkspace(root, members), ci, draft).describe();
      }
    }
  }
}

package dev.phaxkit.layers.language;

import dev.phaxkit.layers.tree.GlobLookup;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.schemas.Glob;
import java.util.List;

/** The patterns by which workspaces list their members' folders. */
public final class MemberPatterns {
  private final GlobLookup<String> included = new GlobLookup<>();
  private final GlobLookup<String> excluded = new GlobLookup<>();

  /** Add a workspace's patterns. One that starts with an exclamation mark leaves folders out. */
  public void add(String workspace, List<String> patterns) {
    for (String pattern : patterns) {
      boolean excludes = pattern.startsWith("!");
      // Braces and classes are rare, and a star in their place lists a few folders too many.
      String path = pattern.substring(excludes ? 1 : 0);
      if (path.contains("{") || path.contains("[")) {
        path = excludes ? "/" : path.replaceAll("\\{[^{}]*+}|\\[[^\\[\\]]*+]", "*");
      }
      // A final name stands for the member's manifest.
      String glob = Tree.prefix(Tree.resolve(Tree.glob(workspace), path).orElse("/")) + "*";
      if (isGlob(glob)) {
        (excludes ? excluded : included).add(List.of(glob), workspace);
      }
    }
  }

  public boolean lists(String folder) {
    String manifest = Tree.prefix(folder) + "manifest";
    return included.first(manifest) != null && excluded.first(manifest) == null;
  }

  private static boolean isGlob(String pattern) {
    try {
      return Glob.of(pattern) != null;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }
}

package dev.phaxkit.core.process;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The variables that tie git to one checkout. Git sets them for its hooks, so a phax that a hook
 * calls has them too.
 */
final class GitVariables {
  private static final List<String> NAMES =
      List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_PREFIX");

  private GitVariables() {}

  /** Remove the variables that would send git to the wrong checkout from a child's directory. */
  static void fitTo(Path directory, Map<String, String> environment) {
    Path caller = Path.of("").toAbsolutePath();
    if (!caller.startsWith(directory)) {
      // The child runs somewhere else, such as a phase's worktree.
      NAMES.forEach(environment::remove);
    } else if (environment.containsKey("GIT_DIR")
        && !environment.containsKey("GIT_WORK_TREE")
        && isInCheckout(caller)) {
      // With GIT_DIR alone, git takes whichever folder it starts in for the working tree's root.
      environment.remove("GIT_DIR");
    }
  }

  private static boolean isInCheckout(Path directory) {
    for (Path folder = directory; folder != null; folder = folder.getParent()) {
      if (Files.exists(folder.resolve(".git"))) {
        return true;
      }
    }
    return false;
  }
}

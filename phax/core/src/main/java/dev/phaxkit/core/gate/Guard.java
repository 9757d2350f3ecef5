package dev.phaxkit.core.gate;

import dev.phaxkit.core.Markdown;
import dev.phaxkit.core.tree.FileChange;
import java.util.ArrayList;
import java.util.List;

/** Judge what an agent did to the checks that its work must pass. */
public record Guard(ProtectedPaths protectedPaths) {
  public List<CheckChange> judge(List<FileChange> changes) {
    List<CheckChange> found = new ArrayList<>();
    for (FileChange change : changes) {
      protectedPaths
          .globFor(change.path())
          .ifPresent(
              glob ->
                  found.add(
                      new CheckChange(
                          CheckChange.Kind.PROTECTED_PATH,
                          change.path(),
                          0,
                          "it was "
                              + change.verb()
                              + ", but "
                              + Markdown.code(glob)
                              + " protects it",
                          true)));
    }
    return found;
  }
}

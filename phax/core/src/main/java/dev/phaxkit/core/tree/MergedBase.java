package dev.phaxkit.core.tree;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Find the commit to compare a branch with, once other branches have been merged into it or it has
 * been rebased on them. What came from them is then no change of its own.
 */
public record MergedBase(Git git, Consumer<String> warn) {
  /**
   * Return a base together with as much of some other branches as a commit has taken in.
   *
   * @param others revisions, of which any may not exist
   */
  public String of(String base, String head, List<String> others) {
    String merged = base;
    if (!head.equals(base)) {
      for (String other : others) {
        Optional<String> shared = git.ask("merge-base", head, other);
        if (shared.isPresent() && !git.isAncestor(shared.get(), merged)) {
          merged =
              git.isAncestor(merged, shared.get()) ? shared.get() : merge(merged, shared.get());
        }
      }
    }
    return merged;
  }

  private String merge(String one, String other) {
    // With a conflict, git still prints a tree, in which that file holds both sides.
    String tree =
        git.attempt("merge-tree", "--write-tree", one, other)
            .stdoutText()
            .lines()
            .findFirst()
            .orElse("");
    if (!tree.matches("[0-9a-f]{40,64}")) {
      warn.accept(
          "what was merged in counts as this branch's own change: telling them apart needs git 2.38 or later");
      return one;
    }
    return git.scratchCommit(tree, List.of(one, other), "The base, with what was merged in");
  }
}

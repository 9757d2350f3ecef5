package dev.phaxkit.phax.run;

import dev.phaxkit.core.gate.CheckChange;
import dev.phaxkit.core.gate.Guard;
import dev.phaxkit.core.gate.ProtectedPaths;
import dev.phaxkit.core.tree.TreeScan;
import dev.phaxkit.phax.store.PhaseState;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;

/** Apply the {@link Guard} to what one phase's agent changed, and to nothing that a person did. */
record PhaseGuard(Run run, PhaseState state, PhaseTree tree) {
  /** Judge the worktree as a scan found it, and keep the findings in the phase's state. */
  List<CheckChange> check(TreeScan scan) throws IOException {
    // An interactive phase has no agent.
    state.checkChanges =
        run.phase(state).interactive()
            ? List.of()
            : new Guard(ProtectedPaths.of(run.config()))
                .judge(tree.authors.agentsChanges(scan, tree.base(scan.head()), path -> false));
    return state.checkChanges;
  }

  boolean fails(TreeScan scan) throws IOException {
    return check(scan).stream().anyMatch(CheckChange::fails);
  }

  String undo(CheckChange change) {
    return "Restore it to what it was before your turn.";
  }

  /** Note how the files stand as the run stops, so that a person's edits can be told apart. */
  void handOver() throws IOException {
    TreeScan scan = tree.scan();
    check(scan);
    tree.authors.handOver(scan, tree.base(scan.head()));
  }

  /** Accept what a person has changed since the stop. After a kill, that cannot be known. */
  void takeBack() throws IOException {
    TreeScan scan = tree.scan();
    Optional<SortedSet<String>> edited = tree.authors.takeBack(scan, tree.base(scan.head()));
    if (edited.isPresent()) {
      accept(scan, edited.get());
    }
  }

  /**
   * Make some files a person's. What the guard finds in the agent's changes to them is kept for
   * review.
   */
  void accept(TreeScan scan, Set<String> paths) throws IOException {
    tree.authors.accept(scan, paths);
  }

  /**
   * Accept all that a new worktree holds. A phase that starts again may have a person's commits.
   */
  void acceptAllSoFar() throws IOException {
    if (!tree.branch.head().equals(tree.start())) {
      TreeScan scan = tree.scan();
      accept(scan, scan.since(tree.base(scan.head())).keySet());
    }
  }
}

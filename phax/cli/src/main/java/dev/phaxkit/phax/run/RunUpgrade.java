package dev.phaxkit.phax.run;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.gate.guard.CheckChange;
import dev.phaxkit.core.tree.Authors;
import dev.phaxkit.core.tree.Git;
import dev.phaxkit.core.tree.TreeScan;
import dev.phaxkit.phax.store.PhaseState;
import dev.phaxkit.phax.store.PhaseStep;
import dev.phaxkit.phax.store.RunState;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Work out what an older format of a run's state did not record, from the run's worktrees. */
record RunUpgrade(Run run, PhaseState current) {
  void carryOut() throws IOException {
    RunState state = run.state();
    if (state.version == 1) {
      fromVersion1();
    }
    state.startBranch = run.repository().currentBranch().orElse(null);
    if (current.base != null && run.worktree(current).isComplete()) {
      PhaseTree tree = new PhaseTree(run, current);
      if (state.version == 1) {
        tree.assumeSetupWasUnseen();
      }
      TreeScan scan = tree.scan();
      tree.authors.assumeIgnoredAreFromSetup(scan);
      // The agent was told of no rule but the protected paths, so its other changes stand.
      PhaseGuard guard = new PhaseGuard(run, current, tree);
      Set<String> allowed = new TreeSet<>();
      for (CheckChange change : guard.check(scan)) {
        if (change.fails()
            && (change.kind() != CheckChange.Kind.PROTECTED_PATH
                || wasExempt(scan, change.path()))) {
          allowed.add(change.path());
        }
      }
      guard.accept(scan, allowed, "the run began before that failed the gate");
      guard.handOver();
    }
  }

  // Version 2 gave a file's state as its git mode and blob id, or as "deleted".
  private boolean wasExempt(TreeScan scan, String path) {
    String now =
        scan.exists(path)
            ? new Git(scan.root).ask("hash-object", "--", path).orElse("?")
            : "deleted";
    Map<String, String> atStop = current.protectedAtStop;
    return run.state().version == 1
        || current.protectedExempt.getOrDefault(path, "").endsWith(now)
        || (atStop != null && !atStop.getOrDefault(path, "").endsWith(now));
  }

  // It recorded neither by-products, nor the setup that ran, nor the gated tree.
  private void fromVersion1() throws IOException {
    List<String> setup = run.config().setup().stream().map(Command::text).toList();
    if (current.step.compareTo(PhaseStep.SETUP) > 0
        && run.folder().attempts(current.id, "setup") >= setup.size()) {
      current.setup = setup;
      current.setupDone = setup.size();
    }
    if (run.plan().gateProfile().isPresent()) {
      run.progress()
          .warn("this run began before phax read a plan's gate profile, so it keeps the first one");
    }
    long stoppedAt = run.folder().stateFile().toFile().lastModified();
    for (PhaseState phase : run.state().phases) {
      if (phase.step.compareTo(PhaseStep.COMMIT) > 0) {
        String last = requireNonNullElse(phase.commit, requireNonNull(phase.base));
        phase.gatedTree = run.repository().git().resolve(last + "^{tree}").orElse(null);
        if (run.worktree(phase).isComplete()) {
          // Only a change that is newer than the state file can be a person's.
          PhaseTree tree = new PhaseTree(run, phase);
          TreeScan scan = tree.scan();
          Set<String> older = tree.authors.workIn(scan);
          older.removeIf(
              path ->
                  !scan.isLink(path)
                      && scan.root.resolve(path).toFile().lastModified() > stoppedAt);
          tree.authors.record(scan, older, Authors.Source.AFTER_COMMIT);
        }
      }
    }
  }
}

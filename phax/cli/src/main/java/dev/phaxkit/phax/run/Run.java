package dev.phaxkit.phax.run;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.phaxkit.core.Progress;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.tree.Repository;
import dev.phaxkit.core.tree.Worktree;
import dev.phaxkit.core.tree.WorktreeOrigin;
import dev.phaxkit.phax.review.ReviewPage;
import dev.phaxkit.phax.store.PhaseState;
import dev.phaxkit.phax.store.PhaseStep;
import dev.phaxkit.phax.store.RunFolder;
import dev.phaxkit.phax.store.RunState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A run that this process holds the lock of, with today's config. {@link RunDriver} drives it. */
record Run(
    RunFolder folder,
    RunState state,
    Plan plan,
    Config config,
    WorktreeOrigin origin,
    Repository repository,
    Progress progress,
    RunOptions options) {
  void save() {
    folder.save(state);
  }

  /** Print what a step is doing. */
  void say(PhaseState phase, PhaseStep step, String detail) {
    progress.status(
        (state.usage().cost().isEmpty() ? "" : state.usage().cost() + " · ")
            + phase.id
            + " "
            + step);
    progress.line("[" + phase.id + "] " + step + ": " + detail);
  }

  void warn(PhaseState phase, String text) {
    progress.warn(phase.id + ": " + text);
  }

  Phase phase(PhaseState phase) {
    return plan.phase(phase.id).orElseThrow();
  }

  /** Warn of something, and keep it for the list of what a person should look at. */
  void remark(PhaseState phase, String text) {
    warn(phase, text);
    phase.remarks.add(text);
  }

  /** Write the review, and return the things that need a person. */
  List<String> writeReview() throws IOException {
    return ReviewPage.write(folder, state, plan, repository.git());
  }

  boolean isLast(PhaseState phase) {
    return state.phases.indexOf(phase) == state.phases.size() - 1;
  }

  /** Return a phase and those that follow it. */
  List<Phase> phasesFrom(PhaseState phase) {
    return plan.phases().subList(state.phases.indexOf(phase), state.phases.size());
  }

  Worktree worktree(PhaseState phase) {
    return new Worktree(repository, folder.worktree(phase.id));
  }

  /** Return the commit that a phase would be cut from now. */
  String startOf(PhaseState phase) {
    return state.before(phase).stream().findFirst().map(this::endOf).orElse(state.start);
  }

  /** Return the tip of a phase's branch or, if that has been deleted, what it last was. */
  String endOf(PhaseState phase) {
    return repository
        .tip(state.branch(phase.id))
        .orElseGet(() -> requireNonNullElse(phase.commit, requireNonNull(phase.base)));
  }

  /** List the branches of the phases before one that a commit does not descend from. */
  List<String> earlierBranchesMissingFrom(PhaseState phase, String commit) {
    List<String> command =
        new ArrayList<>(List.of("for-each-ref", "--no-merged=" + commit, "--sort=-refname"));
    command.add("--format=%(refname)");
    List<String> earlier = earlierBranches(phase);
    command.addAll(earlier);
    return earlier.isEmpty()
        ? List.of()
        : repository.git().run(command.toArray(String[]::new)).lines().toList();
  }

  List<String> earlierBranches(PhaseState phase) {
    return state.before(phase).stream().map(done -> "refs/heads/" + state.branch(done.id)).toList();
  }

  /**
   * List the branches whose commits are not the run's work, even once they are merged into it. Any
   * other branch could hold the agent's own work, which must not pass for old.
   */
  List<String> mainBranches() {
    List<String> branches =
        new ArrayList<>(
            List.of("refs/heads/main", "refs/heads/master", "refs/remotes/origin/HEAD"));
    if (state.startBranch != null) {
      branches.add(state.startBranch);
      branches.add(state.startBranch.replaceFirst("^refs/heads/", "") + "@{upstream}");
    }
    return branches.stream().distinct().toList();
  }

  /** List what the plan names and what was changed before a phase. A sparse worktree needs both. */
  Set<String> filesKnownAt(PhaseState phase) {
    Set<String> files = new TreeSet<>();
    plan.phases().forEach(each -> files.addAll(each.filesWithOptional()));
    for (PhaseState done : state.phases.subList(0, state.phases.indexOf(phase) + 1)) {
      if (done.commit != null) {
        files.addAll(done.size(repository.git()).files());
      }
    }
    return files;
  }

  List<String> gateCommands() {
    return config.gateSteps().stream().map(step -> step.command().text()).toList();
  }
}

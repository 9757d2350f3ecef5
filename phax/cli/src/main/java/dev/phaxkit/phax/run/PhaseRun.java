package dev.phaxkit.phax.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.IoAction;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.gate.GateRenderer;
import dev.phaxkit.core.gate.GateResult;
import dev.phaxkit.core.gate.StepResult;
import dev.phaxkit.core.gate.guard.CheckChange;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.process.Interruption;
import dev.phaxkit.core.tree.Authors;
import dev.phaxkit.core.tree.Git;
import dev.phaxkit.core.tree.GitSettings;
import dev.phaxkit.core.tree.Repository;
import dev.phaxkit.core.tree.TreePaths;
import dev.phaxkit.core.tree.TreeScan;
import dev.phaxkit.core.tree.Worktree;
import dev.phaxkit.phax.preflight.Preflight;
import dev.phaxkit.phax.prompt.Prompts;
import dev.phaxkit.phax.review.Attention;
import dev.phaxkit.phax.review.RunRenderer;
import dev.phaxkit.phax.store.PhaseState;
import dev.phaxkit.phax.store.PhaseStep;
import dev.phaxkit.schemas.internal.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Take one phase through its steps.
 *
 * <p>A step returns the next, which is saved before it begins. So a kill repeats at most one step,
 * and each step must be right when part or all of it has already happened.
 */
final class PhaseRun {
  private final Run run;
  private final PhaseState state;
  private final Phase phase;
  private final String branch;
  private final PhaseTree tree;
  private final Worktree worktree;
  private final Conversation agent;
  private final PhaseCommands commands;
  private final PhaseGate gate;
  private final PhaseGuard guard;
  private boolean hookChangedACommit;

  PhaseRun(Run run, PhaseState state) {
    this.run = run;
    this.state = state;
    phase = run.phase(state);
    branch = run.state().branch(state.id);
    tree = new PhaseTree(run, state);
    worktree = tree.worktree;
    agent = new Conversation(run, state, tree);
    commands = new PhaseCommands(run, state, tree);
    gate = new PhaseGate(run, state, tree);
    guard = new PhaseGuard(run, state, tree);
  }

  void finish() throws IOException {
    // Only on entry: an agent that deletes its worktree would otherwise be restarted for ever.
    if (state.step != PhaseStep.WORKTREE) {
      advance(Next.is(worktree.exists() ? reenter() : recover()));
    }
    while (state.step != PhaseStep.DONE) {
      Interruption.check();
      long start = System.nanoTime();
      Next next;
      try {
        next = take(state.step);
      } finally {
        state.time = state.time.plusNanos(System.nanoTime() - start);
      }
      advance(next);
    }
  }

  /** Make one gate attempt for a person, and leave the run at the step where it stopped. */
  PhaseGate.Attempt tryGate() throws IOException {
    tree.takeOver();
    worktree.mark(tree.request());
    commands.setUp();
    return gate.attempt();
  }

  private void advance(Next next) {
    state.step = next.step();
    run.save();
    if (next.stop() != null) {
      throw next.stop();
    }
  }

  private Next take(PhaseStep step) throws IOException {
    // Before every step, since an agent may delete what makes this a phase worktree.
    if (step != PhaseStep.WORKTREE && step != PhaseStep.PROOF) {
      worktree.mark(tree.request());
      if (step.compareTo(PhaseStep.COMMIT) <= 0) {
        commands.setUp();
      }
    }
    return switch (step) {
      case WORKTREE -> checkOut();
      case SETUP -> Next.is(PhaseStep.AGENT);
      case AGENT -> work();
      case GATE -> gate();
      case FIX -> fix();
      case COMMIT -> commit();
      case HANDOFF -> handOff();
      case CLEANUP -> {
        if (!run.isLast(state)) {
          commands.cleanUp();
        }
        yield Next.is(afterCleanup());
      }
      case PROOF -> new FreshCheckout(run, state, tree).prove();
      case DONE -> Next.is(PhaseStep.DONE);
    };
  }

  private PhaseStep afterCleanup() {
    return run.isLast(state) ? PhaseStep.PROOF : PhaseStep.DONE;
  }

  /** Choose the step to go on with, given what a person may have done since the stop. */
  private PhaseStep reenter() throws IOException {
    tree.takeOver();
    PhaseCommit.updateOwnCommits(phase, state, tree);
    if (state.step.compareTo(PhaseStep.COMMIT) < 0) {
      return state.step;
    }
    TreeScan scan = tree.scan();
    if (!tree.staging(scan).stage(scan).tree().equals(state.gatedTree)) {
      return gateAgain("these files have not passed it yet");
    }
    if (guard.fails(scan)) {
      return gateAgain("a check has changed");
    }
    return tree.branch.head().equals(requireNonNullElse(state.commit, tree.start()))
        ? state.step
        : PhaseStep.COMMIT;
  }

  private PhaseStep gateAgain(String reason) throws IOException {
    run.say(state, PhaseStep.GATE, "running again, because " + reason);
    // The new gate sees what was changed after the commit, so that is work again.
    tree.authors.forget(Authors.Source.AFTER_COMMIT);
    return PhaseStep.GATE;
  }

  private PhaseStep recover() throws IOException {
    String tip = run.repository().tip(branch).orElse(null);
    if (state.step.compareTo(PhaseStep.COMMIT) >= 0
        && tip != null
        && run.repository().git().treeOf(tip).equals(state.gatedTree)
        && run.earlierBranchesMissingFrom(state, tip).isEmpty()) {
      warn("its worktree is gone, but nothing was left to commit, so the run goes on");
      state.commit = tip.equals(tree.start()) ? null : tip;
      return afterCleanup();
    }
    warn("its worktree is gone, so the phase starts again");
    state.restart(run.folder().attempts(state.id, "turn"));
    tree.authors.forgetAll();
    return PhaseStep.WORKTREE;
  }

  private Next checkOut() throws IOException {
    say(branch + " in " + worktree.path());
    Repository repository = run.repository();
    boolean branchExists = repository.tip(branch).isPresent();
    if (state.base == null) {
      if (branchExists) {
        throw PhaxException.git(
            "the branch " + branch + " exists, and this run did not make it: rename or delete it");
      }
      state.base = run.startOf(state);
      run.save();
    }
    repository.excludePhaseContext();
    if (!worktree.isComplete()) {
      if (!branchExists) {
        repository.git().run("branch", "--no-track", branch, tree.start());
      }
      // A post-checkout hook may install things, as setup does.
      tree.keepingGitSettings(GitSettings.Undo.HOOKS, () -> worktree.checkOut(branch));
    }
    if (worktree.isSparse()) {
      worktree.include(run.filesKnownAt(state));
    }
    tree.takeOver();
    guard.acceptAllSoFar();
    return Next.is(PhaseStep.SETUP);
  }

  private Next work() throws IOException {
    if (phase.interactive()) {
      return Next.stopBefore(
          PhaseStep.GATE,
          new PhaxException(
              ExitCode.INTERACTIVE,
              state.id + " is interactive, and waits for you: " + phase.title(),
              List.of(
                  "What to do is in the plan: " + run.folder().planFile(),
                  "A resume gates and commits whatever you change in the worktree, which may be nothing.")));
    }
    // Both of these would stop the phase later, after a turn had been spent.
    gate.acceptanceRequest();
    Preflight.requireSubmodules(run.phasesFrom(state), worktree.path());
    say(phase.model() + " at " + phase.effort() + " — " + phase.title());
    return turnThenGate(agent::begin);
  }

  private Next fix() throws IOException {
    say("turn " + state.fixTurns + " of " + run.config().maxFixAttempts());
    Map<String, String> before = tree.work(tree.scan());
    Next next = turnThenGate(() -> agent.goOn(state.feedback));
    if (next.stop() == null) {
      Set<String> changed = tree.changedSince(before, tree.scan());
      state.history.add(
          "A fix turn changed " + (changed.isEmpty() ? "nothing." : TreePaths.some(changed)));
    }
    return next;
  }

  private Next turnThenGate(IoAction<String> turn) throws IOException {
    List<String> answer = new ArrayList<>();
    try {
      tree.duringTurn(() -> answer.add(turn.run()));
      return Next.is(PhaseStep.GATE);
    } catch (PhaxException stop) {
      // A stop over what the agent did with git must not repeat a turn that it finished.
      return Next.stopBefore(answer.isEmpty() ? state.step : PhaseStep.GATE, stop);
    }
  }

  private Next gate() throws IOException {
    tree.mergeEarlierWork();
    PhaseGate.Attempt attempt = gate.attempt();
    if (attempt.result().passed() && !attempt.changedFiles().isEmpty()) {
      say(
          "running again, because files changed while it ran: "
              + TreePaths.some(attempt.changedFiles()));
      attempt = gate.attempt();
      if (attempt.result().passed() && !attempt.changedFiles().isEmpty()) {
        return Next.stopBefore(PhaseStep.GATE, gate.stopOverChangingFiles(attempt));
      }
    }
    GateResult result = attempt.result();
    result.warnings().forEach(this::warn);
    say(RunRenderer.verdict(result, attempt.folder()));
    Set<String> earlierIds = Set.copyOf(state.failingIds);
    state.failingIds = List.copyOf(result.failingIds());
    if (result.passed()) {
      state.feedback = GateRenderer.pendingSection(result.pending());
      state.review = result.review();
      tree.stage(attempt.scan());
      state.passedOnTreeAlone =
          run.isLast(state)
                  && attempt.beganWithWorkAlone()
                  && worktree.uncommittedEntries().isEmpty()
              ? run.gateCommands()
              : List.of();
      return Next.is(PhaseStep.COMMIT);
    }
    state.history.add(RunRenderer.failure(result));
    if (result.status() == StepResult.Status.FAILED
        && !phase.interactive()
        && state.fixTurns < run.config().maxFixAttempts()
        && !agentInsists(earlierIds)) {
      state.fixTurns++;
      state.feedback = gate.fixPrompt(attempt, earlierIds);
      return Next.is(PhaseStep.FIX);
    }
    state.fixTurns = 0;
    return Next.stopBefore(PhaseStep.GATE, gate.stop(attempt));
  }

  // It was asked to undo a change to a check and has kept it, so only a person can settle that.
  private boolean agentInsists(Set<String> earlierIds) {
    return state.fixTurns > 0
        && guard.failing().stream()
            .anyMatch(
                change ->
                    change.kind() != CheckChange.Kind.PROTECTED_PATH
                        && earlierIds.contains(change.id()));
  }

  private Next commit() throws IOException {
    String gated = requireNonNull(state.gatedTree);
    Git git = worktree.git();
    // HEAD already has the tree if a person committed it, or if phax did just before a kill.
    if (!git.treeOf("HEAD").equals(gated)) {
      say(PhaseCommit.subject(phase, state));
      PhaseCommit.make(run, state);
      state.ownCommits.add(tree.keepOwnCommit());
      if (!git.treeOf("HEAD").equals(gated)) {
        return gateWhatTheHookCommitted();
      }
    }
    if (gated.equals(git.treeOf(tree.start()))) {
      return noChange();
    }
    state.commit = tree.branch.head();
    tree.recordChangesAfterTheCommit();
    Attention.departures(phase, state.size(git).files()).forEach(this::warn);
    PhaseStep next = phase.interactive() ? PhaseStep.CLEANUP : PhaseStep.HANDOFF;
    if (!state.holds) {
      return Next.is(next);
    }
    state.holds = false;
    return Next.stopBefore(
        next,
        new PhaxException(
            ExitCode.INTERACTIVE,
            state.id + " is committed, and the run holds there as you asked",
            List.of(
                "To see it: git show " + branch,
                "A resume gates and commits whatever you change in the worktree, and goes on.")));
  }

  private Next gateWhatTheHookCommitted() {
    if (hookChangedACommit) {
      return Next.stopBefore(
          PhaseStep.GATE,
          PhaxException.git(
              "a git hook changes the files at every commit, so the gate never sees what is committed: commit the work in the worktree yourself"));
    }
    hookChangedACommit = true;
    warn("a git hook changed the files of the commit, so the gate runs again");
    return Next.is(PhaseStep.GATE);
  }

  private Next noChange() {
    state.commit = null;
    if (phase.interactive()) {
      say("no change, so no commit");
      return Next.is(PhaseStep.CLEANUP);
    }
    if (!state.deniedWrites.isEmpty()) {
      String reason = RunRenderer.denied(state.deniedWrites);
      state.deniedWrites = List.of();
      return Next.stopBefore(
          PhaseStep.GATE,
          new PhaxException(
              ExitCode.AGENT,
              state.id + " has no commit yet, because " + reason,
              List.of(
                  "Write those files in the worktree yourself. A resume gates and commits them.")));
    }
    // A person's commits may cancel out. A resume then compares the branch with where it is now.
    state.base = tree.branch.head();
    return Next.stopBefore(
        PhaseStep.CLEANUP,
        new PhaxException(
            ExitCode.NO_CHANGE,
            state.id + " changed no file, so it has no commit",
            List.of(
                "A resume commits whatever you write in the worktree, or goes on without it.")));
  }

  private Next handOff() throws IOException {
    Path saved = run.folder().handoff(state.id);
    // The phase comes here a second time if its gate had to run again after the handoff.
    if (Files.exists(saved)) {
      return Next.is(PhaseStep.CLEANUP);
    }
    say(Prompts.HANDOFF_FILE);
    String answer;
    try {
      answer = tree.duringTurn(() -> agent.goOn(Prompts.HANDOFF));
    } finally {
      if (worktree.isComplete()) {
        tree.recordChangesAfterTheCommit();
      }
    }
    Optional<String> note = worktree.read(Prompts.HANDOFF_FILE);
    if (note.isEmpty()) {
      warn("the agent wrote no " + Prompts.HANDOFF_FILE + ", so its answer stands in for it");
    }
    Disk.replace(saved, note.orElse(answer).getBytes(UTF_8));
    // No other change of this turn counts, since none is committed.
    return Next.is(
        !run.config().protectedPaths().isEmpty() && guard.fails(tree.scan())
            ? gateAgain("the handoff turn changed a protected path")
            : PhaseStep.CLEANUP);
  }

  private void say(String detail) {
    run.say(state, state.step, detail);
  }

  private void warn(String text) {
    run.warn(state, text);
  }
}

package dev.phaxkit.phax.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.gate.GateRenderer;
import dev.phaxkit.core.gate.GateResult;
import dev.phaxkit.core.gate.StepResult;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.tree.Repository;
import dev.phaxkit.core.tree.Worktree;
import dev.phaxkit.phax.run.Byproducts.Source;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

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
  private final Worktree worktree;
  private final Reconciler tree;
  private final Conversation agent;
  private final PhaseCommands commands;
  private final PhaseGate gate;
  private final ProtectedChanges protectedChanges;
  private boolean hookChangedACommit;

  PhaseRun(Run run, PhaseState state) throws IOException {
    this.run = run;
    this.state = state;
    phase = run.phase(state);
    branch = run.state().branch(state.id);
    worktree = run.worktree(state);
    tree = new Reconciler(run, state);
    agent = new Conversation(run, state, phase);
    commands = new PhaseCommands(run, state, tree);
    gate = new PhaseGate(run, state, tree);
    protectedChanges = new ProtectedChanges(run, state);
  }

  void finish() throws IOException {
    // Only on entry: an agent that deletes its worktree would otherwise be restarted for ever.
    if (state.step != PhaseStep.WORKTREE) {
      state.step = worktree.exists() ? reenter() : recover();
      run.save();
    }
    while (state.step != PhaseStep.DONE) {
      state.step = take(state.step);
      run.save();
    }
  }

  /** Make one gate attempt for a person, and leave the run at the step where it stopped. */
  PhaseGate.Attempt tryGate() throws IOException {
    takeOver();
    worktree.mark(request());
    commands.setUp();
    return gate.attempt(request(), command -> run.say(state, PhaseStep.GATE, command));
  }

  private PhaseStep take(PhaseStep step) throws IOException {
    if (step != PhaseStep.WORKTREE) {
      // Before every step, since an agent may delete what makes this a phase worktree.
      worktree.mark(request());
      if (step.compareTo(PhaseStep.COMMIT) <= 0) {
        commands.setUp();
      }
    }
    return switch (step) {
      case WORKTREE -> checkOut();
      case SETUP -> PhaseStep.AGENT;
      case AGENT -> work();
      case GATE -> gate();
      case FIX -> {
        say("turn " + state.fixTurns + " of " + run.config().maxFixAttempts());
        yield turnThenGate(() -> agent.goOn(state.feedback, request()));
      }
      case COMMIT -> commit();
      case HANDOFF -> handOff();
      case CLEANUP -> {
        if (!request().terminal()) {
          commands.cleanUp();
        }
        yield PhaseStep.DONE;
      }
      case DONE -> PhaseStep.DONE;
    };
  }

  private void takeOver() throws IOException {
    worktree.record(run.origin());
    tree.takeOver();
    tree.mergeEarlierWork();
  }

  /** Choose the step to go on with, given what a person may have done since the stop. */
  private PhaseStep reenter() throws IOException {
    takeOver();
    tree.updateOwnCommits();
    if (state.step.compareTo(PhaseStep.COMMIT) < 0) {
      return state.step;
    }
    if (!tree.stage().tree().equals(state.gatedTree)) {
      return gateAgain("these files have not passed it yet");
    }
    if (protectedChanges.areForbidden()) {
      return gateAgain("a protected path has changed");
    }
    String last = state.commit == null ? base() : state.commit;
    return state.step == PhaseStep.COMMIT || !tree.head().equals(last)
        ? PhaseStep.COMMIT
        : state.step;
  }

  private PhaseStep gateAgain(String reason) throws IOException {
    run.say(state, PhaseStep.GATE, "running again, because " + reason);
    tree.reopen();
    return PhaseStep.GATE;
  }

  private PhaseStep recover() throws IOException {
    Optional<String> tip = run.repository().tip(branch);
    Optional<String> tipTree = tip.flatMap(id -> run.repository().git().resolve(id + "^{tree}"));
    if (state.step.compareTo(PhaseStep.COMMIT) >= 0
        && tipTree.isPresent()
        && tipTree.get().equals(state.gatedTree)
        && run.earlierBranchesMissingFrom(state, tip.orElseThrow()).isEmpty()) {
      warn("its worktree is gone, but nothing was left to commit, so the run goes on");
      state.commit = tip.filter(id -> !id.equals(base())).orElse(null);
      return PhaseStep.DONE;
    }
    warn("its worktree is gone, so the phase starts again");
    state.restart(run.folder().attempts(state.id, "turn"));
    tree.forgetByproducts();
    return PhaseStep.WORKTREE;
  }

  private PhaseStep checkOut() throws IOException {
    say(branch + " in " + worktree.path());
    Repository repository = run.repository();
    if (state.base == null) {
      if (repository.tip(branch).isPresent()) {
        throw Repository.refusal(
            "the branch " + branch + " exists, and this run did not make it: rename or delete it");
      }
      state.base = run.startOf(state);
      run.save();
    }
    repository.excludePhaseContext();
    if (!worktree.isComplete()) {
      if (repository.tip(branch).isEmpty()) {
        repository.git().run("branch", "--no-track", branch, base());
      }
      worktree.checkOut(branch);
    }
    if (worktree.isSparse()) {
      worktree.include(filesOfTheRun());
    }
    takeOver();
    protectedChanges.allowSince(Map.of());
    return PhaseStep.SETUP;
  }

  // What the plan names, and what earlier phases changed: the agent and the gate need to see both.
  private Set<String> filesOfTheRun() {
    Set<String> files = new TreeSet<>();
    run.plan().phases().forEach(each -> files.addAll(each.filesWithOptional()));
    for (PhaseState done : run.before(state)) {
      if (done.commit != null) {
        files.addAll(PhaseDiff.of(done, run.repository().git()).files());
      }
    }
    return files;
  }

  private PhaseStep work() throws IOException {
    if (phase.interactive()) {
      state.step = PhaseStep.GATE;
      throw new PhaxException(
          ExitCode.INTERACTIVE,
          state.id + " is interactive, and waits for you: " + phase.title(),
          List.of(
              "What to do is in the plan: " + run.folder().planFile(),
              "A resume gates and commits whatever you change in the worktree, which may be nothing."));
    }
    // Both of these would stop the phase later, after a turn had been spent.
    gate.acceptanceRequest();
    Preflight.refuseOn(
        Unrecordable.inMissingSubmodules(worktree.path(), run.phasesFrom(state), true));
    say(phase.model() + " at " + phase.effort() + " — " + phase.title());
    return turnThenGate(() -> agent.begin(request()));
  }

  private PhaseStep turnThenGate(Reconciler.Action<String> turn) throws IOException {
    return tree.folding(
        () -> {
          turn.run();
          // Set here, so that a stop over what the agent did with git does not repeat its turn.
          state.step = PhaseStep.GATE;
          return state.step;
        });
  }

  private PhaseStep gate() throws IOException {
    tree.mergeEarlierWork();
    PhaseGate.Attempt attempt = gate.attempt(request(), this::say);
    GateResult result = attempt.result();
    result.warnings().forEach(this::warn);
    say(RunRenderer.verdict(result, attempt.folder()));
    Set<String> earlierIds = Set.copyOf(state.failingIds);
    state.failingIds = List.copyOf(result.failingIds());
    if (result.passed()) {
      state.feedback = GateRenderer.pendingSection(result.pending());
      state.review = result.review();
      Reconciler.Staged staged = tree.stage();
      state.gatedTree = staged.tree();
      nameLeftOut(staged.leftOut(), Source.SETUP, "commands.setup");
      nameLeftOut(staged.leftOut(), Source.GATE, "the gate");
      return PhaseStep.COMMIT;
    }
    if (result.status() == StepResult.Status.FAILED
        && !phase.interactive()
        && state.fixTurns < run.config().maxFixAttempts()) {
      state.fixTurns++;
      state.feedback = GateRenderer.fixPrompt(result, earlierIds);
      return PhaseStep.FIX;
    }
    state.fixTurns = 0;
    throw gate.stop(attempt);
  }

  private void nameLeftOut(Map<String, Source> leftOut, Source source, String maker) {
    List<String> files = leftOut.keySet().stream().filter(f -> leftOut.get(f) == source).toList();
    if (!files.isEmpty()) {
      warn("left out of the commit, because " + maker + " wrote it: " + RunRenderer.some(files));
    }
  }

  private PhaseStep commit() throws IOException {
    String gated = requireNonNull(state.gatedTree);
    // HEAD already has the tree if a person committed it, or if phax did just before a kill.
    if (!tree.treeOf("HEAD").equals(gated)) {
      say(PhaseCommit.subject(phase, state));
      PhaseCommit.make(run, state);
      state.ownCommits.add(tree.keepHead());
      if (!tree.treeOf("HEAD").equals(gated)) {
        return gateWhatTheHookCommitted();
      }
    }
    if (gated.equals(tree.treeOf(base()))) {
      return noChange();
    }
    state.commit = tree.head();
    nameChangesAfterTheCommit();
    RunRenderer.departures(phase, PhaseDiff.of(state, worktree.git()).files()).forEach(this::warn);
    return phase.interactive() ? PhaseStep.CLEANUP : PhaseStep.HANDOFF;
  }

  private PhaseStep gateWhatTheHookCommitted() {
    if (hookChangedACommit) {
      state.step = PhaseStep.GATE;
      throw Repository.refusal(
          "a git hook changes the files at every commit, so the gate never sees what is committed: commit the work in the worktree yourself");
    }
    hookChangedACommit = true;
    warn("a git hook changed the files of the commit, so the gate runs again");
    return PhaseStep.GATE;
  }

  private PhaseStep noChange() {
    state.commit = null;
    if (phase.interactive()) {
      say("no change, so no commit");
      return PhaseStep.CLEANUP;
    }
    if (!state.deniedWrites.isEmpty()) {
      String reason = RunRenderer.denied(state.deniedWrites);
      state.deniedWrites = List.of();
      state.step = PhaseStep.GATE;
      throw new PhaxException(
          ExitCode.AGENT,
          state.id + " has no commit yet, because " + reason,
          List.of("Write those files in the worktree yourself. A resume gates and commits them."));
    }
    // A person's commits may cancel out. A resume then compares the branch with where it is now.
    if (!tree.head().equals(base())) {
      state.base = tree.head();
    }
    state.step = PhaseStep.CLEANUP;
    throw new PhaxException(
        ExitCode.NO_CHANGE,
        state.id + " changed no file, so it has no commit",
        List.of("A resume commits whatever you write in the worktree, or goes on without it."));
  }

  private PhaseStep handOff() throws IOException {
    Path saved = run.folder().handoff(state.id);
    // The phase comes here a second time if its gate had to run again after the handoff.
    if (Files.exists(saved)) {
      return PhaseStep.CLEANUP;
    }
    say(Prompts.HANDOFF_FILE);
    String answer;
    try {
      answer = tree.folding(() -> agent.goOn(Prompts.HANDOFF, request()));
    } finally {
      if (worktree.isComplete()) {
        nameChangesAfterTheCommit();
      }
    }
    Optional<String> note = worktree.read(Prompts.HANDOFF_FILE);
    if (note.isEmpty()) {
      warn("the agent wrote no " + Prompts.HANDOFF_FILE + ", so its answer stands in for it");
    }
    Disk.replace(saved, note.orElse(answer).getBytes(UTF_8));
    return protectedChanges.areForbidden()
        ? gateAgain("the handoff turn changed a protected path")
        : PhaseStep.CLEANUP;
  }

  private void nameChangesAfterTheCommit() throws IOException {
    Set<String> files = tree.recordRest(Source.AFTER_COMMIT);
    if (!files.isEmpty()) {
      warn(
          "files changed after the commit, and stay uncommitted in %s: %s"
              .formatted(worktree.path(), RunRenderer.some(files)));
    }
  }

  private GateRequest request() {
    return run.plan().gateRequest(phase, base());
  }

  private String base() {
    return requireNonNull(state.base);
  }

  private void say(String detail) {
    run.say(state, state.step, detail);
  }

  private void warn(String text) {
    run.progress().warn(state.id + ": " + text);
  }
}

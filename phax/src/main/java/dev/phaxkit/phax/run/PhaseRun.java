package dev.phaxkit.phax.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.phaxkit.phax.ExitCode;
import dev.phaxkit.phax.Markdown;
import dev.phaxkit.phax.PhaxException;
import dev.phaxkit.phax.config.Command;
import dev.phaxkit.phax.gate.Gate;
import dev.phaxkit.phax.gate.GateRenderer;
import dev.phaxkit.phax.gate.GateResult;
import dev.phaxkit.phax.gate.StepResult;
import dev.phaxkit.phax.plan.Phase;
import dev.phaxkit.phax.process.Launch;
import dev.phaxkit.phax.process.Outcome;
import dev.phaxkit.phax.provider.Failures;
import dev.phaxkit.schemas.gate.GateRequest;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
  private final Worktree worktree;
  private final Conversation agent;

  PhaseRun(Run run, PhaseState state) {
    this.run = run;
    this.state = state;
    phase = run.plan().phase(state.id).orElseThrow();
    worktree = run.worktree(state);
    agent = new Conversation(run, state, phase);
  }

  void finish() throws IOException {
    // Only on entry: an agent that deletes its worktree would otherwise be restarted for ever.
    if (state.step != PhaseStep.WORKTREE && !worktree.exists()) {
      state.step = recover();
      run.save();
    }
    while (state.step != PhaseStep.DONE) {
      state.step = take(state.step);
      run.save();
    }
  }

  private PhaseStep take(PhaseStep step) throws IOException {
    if (step != PhaseStep.WORKTREE) {
      // Before every step, since an agent may delete what makes this a phase worktree.
      worktree.mark(request());
    }
    return switch (step) {
      case WORKTREE -> checkOut();
      case SETUP -> runAll(run.config().setup(), PhaseStep.AGENT);
      case AGENT -> {
        say(phase.model() + " at " + phase.effort() + " — " + phase.title());
        agent.begin(request());
        yield PhaseStep.GATE;
      }
      case GATE -> gate();
      case FIX -> {
        say("turn " + state.fixTurns + " of " + run.config().maxFixAttempts());
        agent.goOn(state.feedback, request());
        yield PhaseStep.GATE;
      }
      case COMMIT -> commit();
      case HANDOFF -> handOff();
      case CLEANUP ->
          runAll(request().terminal() ? List.of() : run.config().cleanup(), PhaseStep.DONE);
      case DONE -> PhaseStep.DONE;
    };
  }

  private PhaseStep checkOut() throws IOException {
    say(worktree.branch() + " in " + worktree.path());
    if (state.base == null) {
      if (run.repository().tip(worktree.branch()).isPresent()) {
        throw RunRepository.refusal(
            "the branch "
                + worktree.branch()
                + " exists, and this run did not make it: rename or delete it");
      }
      state.base =
          run.before(state).stream().findFirst().map(this::tipOf).orElse(run.state().start);
      run.save();
    }
    worktree.create(base());
    return PhaseStep.SETUP;
  }

  private String tipOf(PhaseState done) {
    return run.repository()
        .tip(run.state().branch(done.id))
        .orElseGet(() -> done.commit == null ? requireNonNull(done.base) : done.commit);
  }

  private PhaseStep recover() {
    boolean committed =
        state.step.compareTo(PhaseStep.COMMIT) > 0
            || (state.step == PhaseStep.COMMIT && ownCommit().isPresent());
    if (committed) {
      warn("its worktree is gone, but nothing was left to commit, so the run goes on");
      return PhaseStep.DONE;
    }
    warn("its worktree is gone, so the phase starts again");
    state.restart();
    return PhaseStep.WORKTREE;
  }

  private PhaseStep runAll(List<Command> commands, PhaseStep next) throws IOException {
    for (Command command : commands) {
      say(command.text());
      Path log = run.folder().newAttempt(state.id, state.step.toString()).resolve("output.log");
      Outcome outcome;
      try (OutputStream file = Files.newOutputStream(log)) {
        outcome = Launch.of(command.words(), worktree.path()).stdoutTo(file).stderrTo(file).run();
      }
      String noun = state.step + " command " + Markdown.code(command.text());
      Optional<String> failure = Failures.ofProcess(noun, command.text(), outcome);
      if (failure.isPresent()) {
        throw new PhaxException(
            ExitCode.FAILURE, failure.get(), List.of("Its output is in " + log));
      }
    }
    return next;
  }

  private PhaseStep gate() throws IOException {
    returnTo(base());
    Path attempt = run.folder().newAttempt(state.id, "gate");
    GateResult result =
        Gate.of(run.config(), worktree.path())
            .logsIn(attempt)
            .beforeStep((step, launch) -> say(step.command().text()))
            .run(request());
    String report = GateRenderer.text(result);
    Files.write(attempt.resolve("result.md"), report.getBytes(UTF_8));
    result.warnings().forEach(this::warn);
    say(RunRenderer.verdict(result, attempt));
    Set<String> earlierIds = Set.copyOf(state.failingIds);
    state.failingIds = List.copyOf(result.failingIds());
    if (result.passed()) {
      returnTo(base());
      state.feedback = GateRenderer.pendingSection(result.pending());
      state.review = result.review();
      return PhaseStep.COMMIT;
    }
    if (result.status() == StepResult.Status.FAILED
        && state.fixTurns < run.config().maxFixAttempts()) {
      state.fixTurns++;
      state.feedback = GateRenderer.fixPrompt(result, earlierIds);
      return PhaseStep.FIX;
    }
    state.fixTurns = 0;
    throw new PhaxException(
        ExitCode.GATE,
        state.id + ": the gate failed: " + result.reason(),
        RunRenderer.gateDetails(report, attempt, worktree.path()));
  }

  private PhaseStep commit() throws IOException {
    say(phase.commitSubject());
    // The gate left the branch at its base, so a commit on it is this step's, made before a kill.
    if (ownCommit().isEmpty()) {
      returnTo(base());
      if (!worktree.stage()) {
        state.step = PhaseStep.CLEANUP;
        throw new PhaxException(
            ExitCode.NO_CHANGE, state.id + " changed no file, so it has no commit");
      }
      Path message = run.folder().newAttempt(state.id, "commit").resolve("message.txt");
      worktree.commit(Files.writeString(message, phase.commitMessage() + "\n"));
    }
    String commit =
        ownCommit()
            .orElseThrow(
                () ->
                    RunRepository.refusal(
                        "git commit left " + worktree.branch() + " without a commit"));
    state.commit = commit;
    RunRenderer.departures(phase, worktree.filesChanged(base(), commit)).forEach(this::warn);
    return PhaseStep.HANDOFF;
  }

  private Optional<String> ownCommit() {
    return run.repository().tip(worktree.branch()).filter(tip -> !tip.equals(base()));
  }

  private PhaseStep handOff() throws IOException {
    say(Prompts.HANDOFF_FILE);
    String answer = agent.goOn(Prompts.HANDOFF, request());
    Optional<String> note = worktree.read(Prompts.HANDOFF_FILE);
    if (note.isEmpty()) {
      warn("the agent wrote no " + Prompts.HANDOFF_FILE + ", so its answer stands in for it");
    }
    StateFiles.replace(run.folder().handoff(state.id), note.orElse(answer).getBytes(UTF_8));
    returnTo(requireNonNullElse(state.commit, base()));
    if (!worktree.uncommitted().isEmpty()) {
      warn("files changed after the commit, and stay uncommitted in " + worktree.path());
    }
    return PhaseStep.CLEANUP;
  }

  private void returnTo(String commit) {
    worktree
        .returnTo(commit)
        .ifPresent(
            was ->
                warn("HEAD had moved to " + was + ", and is put back with the files as they are"));
  }

  private GateRequest request() {
    return run.plan().gateRequest(phase, base());
  }

  private String base() {
    return requireNonNull(state.base);
  }

  private void say(String detail) {
    run.progress().line("[" + state.id + "] " + state.step + ": " + detail);
  }

  private void warn(String text) {
    run.progress().warn(state.id + ": " + text);
  }
}

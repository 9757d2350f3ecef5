package dev.phaxkit.phax.run;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.Markdown;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.gate.GateRenderer;
import dev.phaxkit.core.gate.GateResult;
import dev.phaxkit.core.gate.GateRunner;
import dev.phaxkit.core.gate.guard.CheckChange;
import dev.phaxkit.core.plan.AcceptancePair;
import dev.phaxkit.core.tree.Authors;
import dev.phaxkit.core.tree.TreePaths;
import dev.phaxkit.core.tree.TreeScan;
import dev.phaxkit.phax.prompt.Prompts;
import dev.phaxkit.phax.review.RunRenderer;
import dev.phaxkit.phax.store.PhaseState;
import dev.phaxkit.phax.store.PhaseStep;
import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The gate of one phase, in that phase's worktree. */
final class PhaseGate {
  /**
   * One attempt.
   *
   * @param folder holds its logs
   * @param scan the worktree as the attempt left it
   * @param changedFiles the files of the commit that changed while it ran
   * @param lastLog the whole log of the last step that ran
   * @param beganWithWorkAlone whether it found no ignored file and no by-product
   */
  record Attempt(
      GateResult result,
      Path folder,
      TreeScan scan,
      Set<String> changedFiles,
      Optional<Path> lastLog,
      boolean beganWithWorkAlone) {}

  private final Run run;
  private final PhaseState state;
  private final PhaseTree tree;

  PhaseGate(Run run, PhaseState state, PhaseTree tree) {
    this.run = run;
    this.state = state;
    this.tree = tree;
  }

  /** Make one attempt. */
  Attempt attempt() throws IOException {
    Optional<AcceptanceRequest> acceptance = acceptanceRequest();
    removeSavedHandoff();
    Path folder = run.folder().newAttempt(state.id, "gate");
    GateRunner gate =
        new GateRunner(run.config(), tree.worktree.path())
            .stepLimit(run.options().stepLimit())
            .logsIn(folder)
            .beforeStep((step, launch) -> run.say(state, PhaseStep.GATE, step.command().text()));
    acceptance.ifPresent(gate::acceptance);
    TreeScan before = tree.scan();
    Map<String, String> workBefore = tree.work(before);
    boolean workAlone = before.ignored.isEmpty() && workBefore.size() == before.changes.size();
    Authors.Recording recording = tree.authors.begin(before, Authors.Source.GATE);
    GateResult steps = tree.folding(() -> gate.run(tree.request()));
    TreeScan scan = tree.scan();
    recording.finish(scan);
    Set<String> changed = tree.changedSince(workBefore, scan);

    // A step may have deleted the folder in which the guard leaves its copies.
    tree.worktree.mark(tree.request());
    PhaseGuard guard = new PhaseGuard(run, state, tree);
    GateResult result = steps.guardedBy(guard.check(scan), guard::undo);
    Files.writeString(folder.resolve("result.md"), text(result, gate.lastLog()));
    return new Attempt(result, folder, scan, changed, gate.lastLog(), workAlone);
  }

  // The gate may run again after the handoff, and a step that checks all Markdown would check that.
  private void removeSavedHandoff() throws IOException {
    Path saved = run.folder().handoff(state.id);
    Path note = tree.worktree.path().resolve(Prompts.HANDOFF_FILE);
    if (Files.exists(saved) && Files.isRegularFile(note) && Files.mismatch(saved, note) < 0) {
      Files.delete(note);
    }
  }

  /** Write what a fix turn is told. */
  String fixPrompt(Attempt failed, Set<String> earlierIds) throws IOException {
    String wholeLog = "";
    // The agent may not read outside its worktree.
    if (failed.lastLog.isPresent()
        && failed.result.steps().stream().anyMatch(step -> GateRenderer.isCut(step.log()))) {
      String copy =
          tree.worktree.leave(
              failed.folder.getFileName() + ".log", Files.readAllBytes(failed.lastLog.get()));
      wholeLog = "The whole log is in " + Markdown.code(copy) + ".";
    }
    return GateRenderer.fixPrompt(failed.result, earlierIds, wholeLog)
        + (state.checkChanges.stream().anyMatch(CheckChange::fails)
            ? Prompts.IF_A_CHECK_MUST_CHANGE
            : "");
  }

  /** Write a gate's verdict for a person. */
  static String text(GateResult result, Optional<Path> log) {
    return GateRenderer.text(
        result, Set.of(), log.map(file -> "The whole log is in " + file).orElse(""));
  }

  /** Return the question for the acceptance provider, or stop if this phase cannot ask it. */
  Optional<AcceptanceRequest> acceptanceRequest() {
    AcceptancePair pair = run.plan().acceptanceAt(state.id).orElse(null);
    if (pair == null || state.skipsAcceptance) {
      return Optional.empty();
    }
    if (run.config().hook(Hooks.ACCEPTANCE).isEmpty()) {
      throw cannotAsk(state.id + " needs an acceptance provider, and the config declares none");
    }
    if (pair.writingPhase().equals(state.id)) {
      return Optional.of(pair.authored(requireNonNull(state.base)));
    }
    PhaseState writer =
        run.state().before(state).stream()
            .filter(phase -> phase.id.equals(pair.writingPhase()))
            .findFirst()
            .orElseThrow();
    if (writer.commit == null) {
      throw cannotAsk(
          "%s must pass the acceptance tests of %s, but that phase made no commit"
              .formatted(state.id, writer.id));
    }
    return Optional.of(pair.passed(requireNonNull(writer.base), writer.commit));
  }

  private PhaxException cannotAsk(String reason) {
    String command = run.state().resumeCommand() + " --skip-acceptance";
    return new PhaxException(
        ExitCode.PREFLIGHT, reason, List.of("To go on without that check: " + command));
  }

  PhaxException stopOverChangingFiles(Attempt second) {
    return new PhaxException(
        ExitCode.GATE,
        state.id
            + ": files change every time that the gate runs, so no step has passed what would be committed: "
            + TreePaths.some(second.changedFiles),
        List.of(
            "Have the step that writes them only check them, or untrack them and add them to .gitignore.",
            "The attempt is in " + second.folder));
  }

  /** Word the stop that follows a failed attempt. */
  PhaxException stop(Attempt failed) {
    GateResult result = failed.result();
    String name = run.state().nameForShell();
    List<String> details =
        new ArrayList<>(RunRenderer.excerpt(text(result, failed.lastLog).lines().skip(1)));
    RunRenderer.setupHint(result).ifPresent(details::add);
    if (!state.deniedWrites.isEmpty()) {
      details.add("Earlier, " + RunRenderer.denied(state.deniedWrites) + ". Write them yourself.");
    }
    details.addAll(new PhaseGuard(run, state, tree).advice());
    details.add("The attempt is in " + failed.folder());
    if (state.session != null) {
      details.add("To take over the agent's conversation: phax enter " + name);
    }
    details.add("To try a fix of your own, with no agent: phax gate --run " + name);
    details.add("To start the phase afresh: phax reset-phase " + name);
    return new PhaxException(
        ExitCode.GATE, state.id + ": the gate failed: " + result.reason(), details);
  }
}

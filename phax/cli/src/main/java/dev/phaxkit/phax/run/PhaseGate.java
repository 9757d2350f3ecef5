package dev.phaxkit.phax.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.gate.GateRenderer;
import dev.phaxkit.core.gate.GateResult;
import dev.phaxkit.core.gate.GateRunner;
import dev.phaxkit.core.plan.AcceptancePair;
import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The gate of one phase, in that phase's worktree. */
final class PhaseGate {
  /** One attempt's result, and the folder of its logs. */
  record Attempt(GateResult result, Path folder) {}

  private final Run run;
  private final PhaseState state;
  private final Reconciler tree;

  PhaseGate(Run run, PhaseState state, Reconciler tree) {
    this.run = run;
    this.state = state;
    this.tree = tree;
  }

  /**
   * Make one attempt.
   *
   * @param onStep told each step's command as it starts
   */
  Attempt attempt(GateRequest request, Consumer<String> onStep) throws IOException {
    Optional<AcceptanceRequest> acceptance = acceptanceRequest();
    Path folder = run.folder().newAttempt(state.id, "gate");
    GateRunner gate =
        new GateRunner(run.config(), run.worktree(state).path())
            .logsIn(folder)
            .beforeStep((step, launch) -> onStep.accept(step.command().text()));
    acceptance.ifPresent(gate::acceptance);
    if (!run.phase(state).interactive()) {
      gate.protecting(new ProtectedChanges(run, state).protection());
    }
    GateResult result =
        tree.recording(Byproducts.Source.GATE, () -> tree.folding(() -> gate.run(request)));
    Files.write(folder.resolve("result.md"), GateRenderer.text(result).getBytes(UTF_8));
    return new Attempt(result, folder);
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
        run.before(state).stream()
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
    String command = RunRenderer.resumeCommand(run.state()) + " --skip-acceptance";
    return new PhaxException(
        ExitCode.PREFLIGHT, reason, List.of("To go on without that check: " + command));
  }

  /** Word the stop that follows a failed attempt. */
  PhaxException stop(Attempt failed) {
    GateResult result = failed.result();
    String name = RunRenderer.nameForShell(run.state());
    List<String> details =
        new ArrayList<>(RunRenderer.excerpt(GateRenderer.text(result).lines().skip(1)));
    RunRenderer.setupHint(result).ifPresent(details::add);
    if (!state.deniedWrites.isEmpty()) {
      details.add("Earlier, " + RunRenderer.denied(state.deniedWrites) + ". Write them yourself.");
    }
    details.add("The attempt is in " + failed.folder());
    details.add("To try a fix of your own, with no agent: phax gate --run " + name);
    details.add("To start the phase afresh: phax reset-phase " + name);
    return new PhaxException(
        ExitCode.GATE, state.id + ": the gate failed: " + result.reason(), details);
  }
}

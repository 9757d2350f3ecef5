package dev.phaxkit.phax.gate;

import dev.phaxkit.phax.config.Config;
import dev.phaxkit.phax.config.GateStep;
import dev.phaxkit.phax.process.Launch;
import dev.phaxkit.phax.process.Outcome;
import dev.phaxkit.phax.provider.Answer;
import dev.phaxkit.phax.provider.DeclaredProvider;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.format.GateFormat;
import dev.phaxkit.schemas.internal.format.ScopesFormat;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.scopes.ScopesRequest;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The steps of a gate, ready to run from a working tree's root. */
public final class Gate {
  private final List<GateStep> steps;
  private final Optional<DeclaredProvider> scopes;
  private final Path root;
  private @Nullable Path logs;
  private BiConsumer<GateStep, Launch> beforeStep = (step, launch) -> {};

  public Gate(List<GateStep> steps, Optional<DeclaredProvider> scopes, Path root) {
    this.steps = steps;
    this.scopes = scopes;
    this.root = root;
  }

  public static Gate of(Config config, Path root) {
    return new Gate(
        config.gateSteps(), DeclaredProvider.declared(config, Hooks.SCOPES, root), root);
  }

  /** Keep each step's whole output in a folder, as {@code step-N.log}. */
  public Gate logsIn(Path folder) {
    logs = folder;
    return this;
  }

  /** See each step, and adjust its process, before it starts. */
  public Gate beforeStep(BiConsumer<GateStep, Launch> listener) {
    beforeStep = listener;
    return this;
  }

  /** Return the steps that a phase runs. */
  public List<GateStep> steps(boolean lastPhase) {
    return steps.stream()
        .filter(step -> lastPhase || step.firing() == GateStep.Firing.EVERY_PHASE)
        .toList();
  }

  /** Make one attempt, which ends at the first step that does not pass. */
  public GateResult run(GateRequest request) {
    List<GateStep> selected = steps(request.terminal());
    ClosedScopes closed = request.terminal() ? new ClosedScopes.All() : new ClosedScopes.Unknown();
    if (!request.terminal()
        && scopes.isPresent()
        && selected.stream().anyMatch(step -> step.output() == GateStep.Output.DIAGNOSTICS)) {
      Answer<List<String>> answer =
          scopes
              .get()
              .ask(ScopesFormat.EXCHANGE, new ScopesRequest(request.phase(), request.phases()));
      if (answer instanceof Answer.Failed<List<String>> failed) {
        return new GateResult(
            List.of(
                StepResult.blocked(
                    scopes.get().command().text(), failed.reason(), StepResult.Findings.NONE)));
      }
      closed = new ClosedScopes.Some(new HashSet<>(answer.orFail()));
    }
    List<StepResult> results = new ArrayList<>();
    for (GateStep step : selected) {
      StepResult result =
          StepJudge.judge(
              step.command().text(),
              step.output(),
              launch(step, results.size() + 1, request),
              closed);
      results.add(result);
      if (result.status() != StepResult.Status.PASSED) {
        break;
      }
    }
    return new GateResult(results);
  }

  private Outcome launch(GateStep step, int number, GateRequest request) {
    Launch launch = Launch.of(step.command().words(), root);
    if (step.getsGateRequest()) {
      launch.input(GateFormat.REQUEST.encode(request));
    }
    beforeStep.accept(step, launch);
    try (OutputStream file = logFile(number)) {
      StepLog log = new StepLog(file);
      if (step.output() == GateStep.Output.LOG) {
        Outcome outcome = launch.stdoutTo(log).stderrTo(log).run();
        return new Outcome(outcome.ending(), log.ends(), "", outcome.duration());
      }
      Outcome outcome = launch.stderrTo(file).run();
      file.write(outcome.stdout());
      return outcome;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private OutputStream logFile(int number) throws IOException {
    return logs == null
        ? OutputStream.nullOutputStream()
        : Files.newOutputStream(Files.createDirectories(logs).resolve("step-" + number + ".log"));
  }
}

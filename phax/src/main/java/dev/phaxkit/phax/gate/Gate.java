package dev.phaxkit.phax.gate;

import dev.phaxkit.phax.config.Config;
import dev.phaxkit.phax.config.GateStep;
import dev.phaxkit.phax.config.ShellSyntax;
import dev.phaxkit.phax.process.Launch;
import dev.phaxkit.phax.process.Outcome;
import dev.phaxkit.phax.provider.Answer;
import dev.phaxkit.phax.provider.DeclaredProvider;
import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.format.AcceptanceFormat;
import dev.phaxkit.schemas.internal.format.GateFormat;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The steps of a gate, ready to run from a working tree's root. */
public final class Gate {
  private final Config config;
  private final Path root;
  private @Nullable Path logs;
  private @Nullable AcceptanceRequest acceptance;
  private @Nullable Protection protection;
  private BiConsumer<GateStep, Launch> beforeStep = (step, launch) -> {};

  private Gate(Config config, Path root) {
    this.config = config;
    this.root = root;
  }

  /** Make the gate of the profile that the config has in use. */
  public static Gate of(Config config, Path root) {
    return new Gate(config, root);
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

  /** Ask the acceptance provider, which must be declared, once every step has passed. */
  public Gate acceptance(AcceptanceRequest request) {
    acceptance = request;
    return this;
  }

  /** Check the protected paths after each attempt, whether or not its steps passed. */
  public Gate protecting(Protection paths) {
    protection = paths;
    return this;
  }

  /** Return the steps that a phase runs. */
  public List<GateStep> steps(boolean lastPhase) {
    return config.gateSteps().stream()
        .filter(step -> lastPhase || step.firing() == GateStep.Firing.EVERY_PHASE)
        .toList();
  }

  /** Make one attempt, which ends at the first step that does not pass. */
  public GateResult run(GateRequest request) {
    List<StepResult> results = new ArrayList<>(runSteps(request));
    if (acceptance != null && new GateResult(results).passed()) {
      results.add(askAcceptance(acceptance, results.size() + 1));
    }
    if (protection != null) {
      protection.check().ifPresent(changed -> results.add(0, changed));
    }
    return new GateResult(results);
  }

  private List<StepResult> runSteps(GateRequest request) {
    List<GateStep> selected = steps(request.terminal());
    Answer<ClosedScopes> closed = ClosedScopes.at(request, selected, config, root);
    if (closed instanceof Answer.Failed<ClosedScopes> failed) {
      return List.of(StepResult.blocked(failed.reason(), StepResult.Findings.NONE));
    }
    List<StepResult> results = new ArrayList<>();
    for (GateStep step : selected) {
      Launch launch = Launch.of(step.command().words(), root);
      if (step.getsGateRequest()) {
        launch.input(GateFormat.REQUEST.encode(request));
      }
      Outcome outcome = runLogged(step, launch, results.size() + 1);
      StepResult result = judge(StepJudge.GATE_STEP, step, outcome, closed.orFail());
      results.add(result);
      if (result.status() != StepResult.Status.PASSED) {
        break;
      }
    }
    return results;
  }

  /** The provider is run, logged and judged as one more step that prints a gate report. */
  private StepResult askAcceptance(AcceptanceRequest request, int number) {
    DeclaredProvider provider =
        DeclaredProvider.declared(config, Hooks.ACCEPTANCE, root).orElseThrow();
    GateStep step =
        new GateStep(
            provider.command(),
            GateStep.Surface.PRODUCT,
            GateStep.Firing.EVERY_PHASE,
            GateStep.Output.GATE_REPORT,
            false,
            List.of());
    Outcome outcome = runLogged(step, provider.launch(AcceptanceFormat.REQUEST, request), number);
    return judge(provider.noun(), step, outcome, new ClosedScopes.All());
  }

  private static StepResult judge(
      String kind, GateStep step, Outcome outcome, ClosedScopes closed) {
    StepResult result =
        StepJudge.judge(
            new FinishedStep(kind, step.command().text(), outcome), step.output(), closed);
    // A step that reported findings evidently ran as its author meant.
    return result.status() == StepResult.Status.PASSED || !result.findings().failing().isEmpty()
        ? result
        : result.withRemark(ShellSyntax.remarkOnFailure(step.command()));
  }

  private Outcome runLogged(GateStep step, Launch launch, int number) {
    beforeStep.accept(step, launch);
    try (OutputStream file = logFile(number)) {
      if (step.output() == GateStep.Output.LOG) {
        StepLog log = new StepLog(file);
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

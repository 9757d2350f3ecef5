package dev.phaxkit.core.gate;

import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.GateStep;
import dev.phaxkit.core.process.Interruption;
import dev.phaxkit.core.process.Launch;
import dev.phaxkit.core.process.LogFile;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.provider.Answer;
import dev.phaxkit.core.provider.DeclaredProvider;
import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.format.AcceptanceFormat;
import dev.phaxkit.schemas.internal.format.GateFormat;
import dev.phaxkit.schemas.internal.format.ScopesFormat;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.scopes.ScopesRequest;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Run a gate's steps from a working tree's root, and hand their outcomes to {@link Gate}. */
public final class GateRunner {
  /** How long a gate, setup or cleanup command may take, unless the user says otherwise. */
  public static final Duration STEP_LIMIT = Duration.ofMinutes(60);

  private final Config config;
  private final Path root;
  private @Nullable Path logs;
  private @Nullable AcceptanceRequest acceptance;
  private BiConsumer<GateStep, Launch> beforeStep = (step, launch) -> {};
  private Duration limit = STEP_LIMIT;
  private int stepsRun;

  /** Prepare one attempt at the gate of the profile that the config has in use. */
  public GateRunner(Config config, Path root) {
    this.config = config;
    this.root = root;
  }

  /** Keep each step's output in a folder, as {@code step-N.log}. */
  public GateRunner logsIn(Path folder) {
    logs = folder;
    return this;
  }

  /** Stop and fail a step that takes longer than this. */
  public GateRunner stepLimit(Duration duration) {
    limit = duration;
    return this;
  }

  /** See each step, and adjust its process, before it starts. */
  public GateRunner beforeStep(BiConsumer<GateStep, Launch> listener) {
    beforeStep = listener;
    return this;
  }

  /** Ask the acceptance provider, which must be declared, once every step has passed. */
  public GateRunner acceptance(AcceptanceRequest request) {
    acceptance = request;
    return this;
  }

  public GateResult run(GateRequest request) {
    return run(Gate.of(config, request.terminal()), request);
  }

  /** Run a gate that may have only some of the profile's steps. */
  public GateResult run(Gate gate, GateRequest request) {
    long start = System.nanoTime();
    Optional<Answer<List<String>>> scopes =
        DeclaredProvider.declared(config, Hooks.SCOPES, root)
            .filter(provider -> gate.asksScopes())
            .map(
                provider ->
                    provider.ask(
                        ScopesFormat.EXCHANGE,
                        new ScopesRequest(request.phase(), request.phases())));
    GateResult result = gate.judge(scopes, step -> runLogged(step, launch(step, request)));
    List<StepResult> results = new ArrayList<>(result.steps());
    if (acceptance != null && result.passed()) {
      results.add(askAcceptance(acceptance));
    }
    if (result.passed()) {
      Interruption.letASignalArriveAfter(Duration.ofNanos(System.nanoTime() - start));
    }
    return new GateResult(results);
  }

  /** Return the log of the last step that ran, if logs are kept. */
  public Optional<Path> lastLog() {
    return Optional.ofNullable(logs)
        .filter(folder -> stepsRun > 0)
        .map(folder -> folder.resolve("step-" + stepsRun + ".log"));
  }

  private Launch launch(GateStep step, GateRequest request) {
    Launch launch =
        Launch.of(step.command().words(), root)
            .limit(limit)
            .environment(variables -> variables.put(Gate.BASE_VARIABLE, request.base()));
    return step.getsGateRequest() ? launch.input(GateFormat.REQUEST.encode(request)) : launch;
  }

  /** The provider is run, logged and judged as one more step that prints a gate report. */
  private StepResult askAcceptance(AcceptanceRequest request) {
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
    Outcome outcome = runLogged(step, provider.launch(AcceptanceFormat.REQUEST, request));
    return StepJudge.judge(
        new FinishedStep(provider.noun(), step.command().text(), outcome),
        step.output(),
        new ClosedScopes.All());
  }

  private Outcome runLogged(GateStep step, Launch launch) {
    beforeStep.accept(step, launch);
    try (OutputStream file = logFile(++stepsRun)) {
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
        : new LogFile(Files.createDirectories(logs).resolve("step-" + number + ".log"));
  }
}

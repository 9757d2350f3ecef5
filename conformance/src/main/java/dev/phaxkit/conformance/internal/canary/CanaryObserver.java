package dev.phaxkit.conformance.internal.canary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.provider.rehearsal.Rehearsal;
import dev.phaxkit.conformance.internal.provider.rehearsal.RehearsalTree;
import dev.phaxkit.conformance.internal.provider.rehearsal.TreeChange;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.GateStep;
import dev.phaxkit.core.gate.Gate;
import dev.phaxkit.core.gate.GateResult;
import dev.phaxkit.core.gate.GateRunner;
import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.gate.GateRequest;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Does the canaries' I/O in a rehearsal's worktree: setup, the clean gate, and then the gate with
 * each fault.
 */
final class CanaryObserver {

  private static final int MOST_LOG_BYTES = 8 << 20;
  private static final String PHASE = "phase-01";

  private final Config config;
  private final Rehearsal rehearsal;
  private final RehearsalTree tree;

  /** Beside the worktree, where no step sees the logs and they are removed with it. */
  private final Path logs;

  CanaryObserver(Config config, Rehearsal rehearsal) {
    this.config = config;
    this.rehearsal = rehearsal;
    tree = rehearsal.tree();
    logs = tree.files().root().resolveSibling("logs");
  }

  /** Run the setup and the gate with no fault. If either fails, return why. */
  List<String> runClean() {
    List<String> setup = rehearsal.setUp(request(List.of()).phases());
    if (!setup.isEmpty()) {
      return setup;
    }
    GateResult result = run(config.gateSteps(), List.of());
    return result
        .failure()
        .map(
            step ->
                Rehearsal.withEndOfLog(
                    "The gate is red before any canary: " + step.reason(),
                    step.log()
                        + step.findings().failing().stream()
                            .map(finding -> finding.text(""))
                            .collect(joining())))
        .orElse(List.of());
  }

  /** It takes one run of the gate, unless a step fails with no sign of the fault. */
  CanaryOutcome plant(Target target) {
    ProjectFiles files = new ProjectFiles(target.project(), tree.files());
    Canary canary =
        CanaryLanguage.of(target.project().ecosystem())
            .plan(target.fault(), files, target.marker())
            .orElse(null);
    if (canary == null) {
      return new CanaryOutcome.NotPlanted(
          "No file of "
              + target.projectName()
              + " suits "
              + target.fault().description()
              + ". Its framework may be unknown to the kit, or its files may be links that lead out of the worktree.");
    }
    TreeChange faulty = change(canary, canary.faulty(), files);
    List<String> paths = List.copyOf(faulty.texts().keySet());
    List<GateStep> steps = new ArrayList<>(config.gateSteps());
    List<GateStep> setAside = new ArrayList<>();
    while (true) {
      GateResult result = tree.with(faulty, () -> run(steps, paths));
      int ran = result.steps().size();
      if (result.passed()) {
        List<GateStep> sawIt =
            IntStream.range(0, ran)
                .filter(i -> canary.isShownIn(log(i)))
                .mapToObj(steps::get)
                .toList();
        return new CanaryOutcome.Survived(paths, sawIt, setAside);
      }
      if (canary.isShownIn(log(ran - 1))) {
        return new CanaryOutcome.Caught();
      }
      GateResult twin =
          tree.with(
              change(canary, canary.harmless(), files), () -> run(steps.subList(0, ran), paths));
      if (twin.passed()) {
        return new CanaryOutcome.Caught();
      }
      setAside.add(steps.remove(twin.steps().size() - 1));
    }
  }

  private static TreeChange change(Canary canary, String value, ProjectFiles files) {
    Map<String, String> texts = new LinkedHashMap<>();
    for (String file : canary.files()) {
      texts.put(
          files.project().folder().fromRoot(file),
          canary.edit().apply(files.read(file).orElseThrow(), value));
    }
    return TreeChange.writing(texts);
  }

  /**
   * Run only steps, as a plan's last phase would. The guard is no part of this, so it never catches
   * a canary.
   */
  private GateResult run(List<GateStep> steps, List<String> planned) {
    return new GateRunner(config, tree.files().root())
        .logsIn(logs)
        .run(new Gate(List.copyOf(steps), true), request(planned));
  }

  private GateRequest request(List<String> planned) {
    return new GateRequest(PHASE, tree.base(), true, List.of(new PlannedPhase(PHASE, planned)));
  }

  private String log(int index) {
    try (InputStream input = Files.newInputStream(logs.resolve("step-" + (index + 1) + ".log"))) {
      return new String(input.readNBytes(MOST_LOG_BYTES), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

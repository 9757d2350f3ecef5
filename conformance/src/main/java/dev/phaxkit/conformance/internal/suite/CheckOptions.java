package dev.phaxkit.conformance.internal.suite;

import dev.phaxkit.conformance.internal.provider.checks.CallBudget;
import dev.phaxkit.conformance.internal.provider.generated.Generation;
import dev.phaxkit.conformance.internal.provider.scenarios.ScenarioOptions;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to check providers.
 *
 * @param timeout a wait that is shorter than phax's own, or null
 * @param plan the plan to make requests from, or null
 * @param cases the folder of recorded cases, or null
 * @param update whether to rewrite their goldens
 * @param jobs how many generated requests are sent at once
 * @param quick whether to call each provider only twice
 */
public record CheckOptions(
    @Nullable Duration timeout,
    @Nullable Path plan,
    @Nullable Path cases,
    boolean update,
    Generation generation,
    int jobs,
    boolean quick,
    ScenarioOptions scenarios) {
  CallBudget budget() {
    return new CallBudget(quick, generation.count());
  }

  /**
   * Return the arguments that give {@code check} these options again, apart from those that write.
   */
  List<String> arguments() {
    List<String> words = new ArrayList<>(quick ? List.of("--quick") : List.of());
    words.addAll(scenarios.rehearse() ? List.of("--rehearse") : List.of());
    add(words, "--scenarios", scenarios.folder());
    add(words, "--timeout", timeout == null ? null : timeout.toMillis() + "ms");
    add(words, "--plan", plan);
    add(words, "--cases", cases);
    if (generation.count() > 0) {
      add(words, "--generate", generation.count());
      add(words, "--seed", generation.seed());
    }
    return words;
  }

  private static void add(List<String> words, String option, @Nullable Object value) {
    if (value != null) {
      words.addAll(List.of(option, value.toString()));
    }
  }
}

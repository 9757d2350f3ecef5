package dev.phaxkit.conformance.internal.provider.generated;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.conformance.internal.cli.ScratchRepository;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenerateTest {
  private static final List<String> REAL =
      List.of("README.md", "src/core/totals.ts", "docs/🧾/é.md");

  @ParameterizedTest
  @CsvSource({
    "architecture, 1",
    "architecture, 2",
    "orient, 3",
    "brief, 4",
    "scopes, 5",
    "plan-auditor, 6",
    "gate-report, 7"
  })
  void aProviderThatBreaksOnASpaceIsCaughtAndShrunkToOneShortPath(
      String hook, String seed, @TempDir Path temporary) throws IOException {
    ScratchRepository repository =
        new ScratchRepository(temporary).provider("take; garbage_if has ' '");

    String out =
        repository
            .check(hook, "--generate", "200", "--seed", seed, "--save", "cases")
            .exits(1)
            .out();

    assertThat(repository.idsThat("failed")).containsExactly(hook + "/generated");
    assertThat(out)
        .contains("\"files\":[\"a a\"]", "of seed " + seed + ", shrunk.", "Saved as ")
        .doesNotContain("phase-02");
    repository.check(hook, "--cases", "cases", "--only", "*/recorded/*").exits(1);
    repository
        .provider("take; sound")
        .check(hook, "--cases", "cases", "--only", "*/recorded/*")
        .exits(0);
  }

  @Property(tries = 50, seed = "1")
  void everyGeneratedRequestIsOneThatPhaxCouldSend(
      @ForAll long seed, @ForAll boolean takesArguments) {
    Generator generator = new Generator(seed, REAL, List.of(REAL, List.of()));
    Generator twin = new Generator(seed, REAL, List.of(REAL, List.of()));
    for (int i = 0; i < 20; i++) {
      PlanPosition scenario = generator.next(takesArguments);

      assertThat(scenario).isEqualTo(twin.next(takesArguments));
      assertThat(scenario.phases())
          .allSatisfy(
              files ->
                  assertThat(files)
                      .doesNotHaveDuplicates()
                      .noneMatch(path -> ("/" + path + "/").matches("(?s).*/\\.{0,2}/.*"))
                      .allMatch(path -> takesArguments || !path.contains("\\"))
                      .allMatch(path -> UTF_8.newEncoder().canEncode(path)));
    }
  }

  @Test
  void shrinkingKeepsEverythingThatTheFailureNeeds() {
    PlanPosition large =
        new PlanPosition(
            List.of(REAL, List.of("x/y.ts", "z#1.ts"), REAL, List.of("q/[id].ts")),
            2,
            PlanPosition.Asking.PHASE);

    PlanPosition small =
        Shrinker.shrink(
            large, scenario -> scenario.phases().toString().matches(".*#.*\\], \\[.*\\[.*"));

    assertThat(small.phases()).containsExactly(List.of("#"), List.of("["));
  }
}

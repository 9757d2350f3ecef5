package dev.phaxkit.conformance.internal.provider.checks;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.cli.ScratchRepository;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * A real provider wraps a linter that takes seconds, so the number of calls is part of the
 * contract.
 */
class CallBudgetTest {
  private static final String COUNT = "echo >>.git/calls; ";

  private ScratchRepository repository;

  @BeforeEach
  void create(@TempDir Path temporary) throws IOException {
    repository = new ScratchRepository(temporary).write(".git/calls", "");
  }

  @ParameterizedTest
  @EnumSource(Hook.class)
  void aCorrectProviderStaysWithinTheBudgetEvenWithALongPlan(Hook hook) throws IOException {
    repository.write("plan.md", plan(20)).provider(COUNT + "take; sound");

    repository
        .check(hook.toString(), "--strict", "--plan", "plan.md", "--skip", "*/sandbox/*")
        .exits(0);

    assertThat(calls()).isBetween(2L, budget(hook));
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "architecture, decline",
    "orient, decline",
    "scopes, decline",
    "plan-auditor, decline",
    "brief, decline",
    "gate-report, refuse"
  })
  void soDoesOneThatTurnsAwayPathsThatDoNotExist(String hook, String how) throws IOException {
    repository
        .write("plan.md", plan(20))
        .provider(COUNT + "take; has not-yet/ && " + how + " 'no such file'; sound");

    repository.check(hook, "--strict", "--plan", "plan.md", "--skip", "*/sandbox/*").exits(0);

    assertThat(calls()).isLessThanOrEqualTo(hook.equals("gate-report") ? 6 : 12);
  }

  @Test
  void orientExpandsSomeOfManyRowsAndTheRestOnRequest() throws IOException {
    repository.provider(
        COUNT
            + """
            take
            row() { printf '{"id":"%s","title":"T","severity":"warn","trigger":"t"%s}' "$1" "${2-}"; }
            id=$(echo "$request" | sed -n 's/.*"expand":"\\(r[0-9]*\\)".*/\\1/p')
            if [ -n "$id" ] && [ "$id" != r2 ]; then echo "{\\"row\\":$(row "$id" ',"body":"B"')}"
            elif has '"expand"'; then echo '{"row":null}'
            else echo "{\\"rows\\":[$(for n in 1 2 3 4 5 6 7 8 9; do row r$n; printf ,; done; row r10)]}"; fi""");

    assertThat(repository.check("orient", "--strict", "--skip", "*/sandbox/*").exits(0).out())
        .contains("4 of the 10 rows were expanded");
    assertThat(calls()).isEqualTo(12);
    assertThat(
            repository
                .check(
                    "orient",
                    "--strict",
                    "--generate",
                    "6",
                    "--seed",
                    "1",
                    "--only",
                    "*/rows-expand")
                .exits(1)
                .out())
        .contains("\"r2\" expands to null");
  }

  @ParameterizedTest
  @EnumSource(Hook.class)
  void aQuickCheckMakesTwoCallsAndSaysThatItIsPartial(Hook hook) throws IOException {
    repository.provider(COUNT + "take; sound");

    assertThat(repository.check(hook.toString(), "--strict", "--quick").exits(0).out())
        .contains("This run is partial: --quick", "Conforms, as far as this partial run shows");
    assertThat(calls()).isEqualTo(2);
  }

  @Test
  void aQuickCheckCatchesAStepThatReadsOneLineWithoutAThirdCall() throws IOException {
    repository.provider(COUNT + "request=$(head -n 1); has phases && sound");

    repository.check("gate-report", "--quick").exits(1);

    assertThat(repository.idsThat("failed")).containsExactly("gate-report/request/indented");
    assertThat(calls()).isEqualTo(2);
  }

  @Test
  void aQuickCheckSpendsItsSecondCallOnAnotherRequestIfTheFirstIsDeclined() throws IOException {
    repository.provider(COUNT + "take; has '\"files\":null' && decline 'too large'; sound");

    repository.check("architecture", "--quick", "--strict").exits(0);

    assertThat(repository.idsThat("passed")).contains("architecture/answers");
    assertThat(calls()).isEqualTo(2);
  }

  @Test
  void aFoldedRequestIsSplitToBlameOnlyThePathsThatBreakIt() throws IOException {
    repository.provider("take; garbage_if has é").check("gate-report").exits(1);

    assertThat(repository.idsThat("failed"))
        .containsExactly(
            "gate-report/request/non-ascii", "gate-report/request/non-ascii-no-newline");
  }

  @Test
  void aFailureThatNeedsTheWholeFoldedRequestIsStillReported() throws IOException {
    repository
        .provider("take; has é && has not-yet/ && echo garbage || sound")
        .check("scopes")
        .exits(1);

    assertThat(repository.idsThat("failed")).contains("scopes/request/many-paths");
  }

  @Test
  void aTimeoutIsBlamedOnThePathsThatCauseIt() throws IOException {
    repository
        .provider("take; has é && exec sleep 30; sound")
        .check("scopes", "--timeout", "1500ms", "--jobs", "8")
        .exits(1);

    assertThat(repository.idsThat("failed")).containsExactly("scopes/request/non-ascii");
  }

  private long calls() throws IOException {
    return repository.read(".git/calls").lines().count();
  }

  private static long budget(Hook hook) {
    return hook == Hook.GATE_REPORT || hook == Hook.DIAGNOSTICS ? 6 : 12;
  }

  private static String plan(int phases) {
    String phase =
        """
        ## phase-%1$02d — Step
        Recommended model: claude-sonnet-5-5
        Recommended effort: low
        ### Planned files to create
        - `src/new%1$d.txt`
        ### Planned files to edit
        - `src/a.txt`
        ### Commit subject
        feat: step
        """;
    return IntStream.rangeClosed(1, phases)
        .mapToObj(phase::formatted)
        .collect(joining("", "# Plan\n", ""));
  }
}

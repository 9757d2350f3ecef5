package dev.phaxkit.phax.lint;

import static dev.phaxkit.core.plan.Plans.phase;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.config.Bound;
import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.config.Effort;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.plan.Plans;
import dev.phaxkit.core.provider.Answer;
import dev.phaxkit.core.provider.DeclaredProvider;
import dev.phaxkit.core.render.LintFinding;
import dev.phaxkit.core.render.LintRenderer;
import dev.phaxkit.core.render.ResolvedBound;
import dev.phaxkit.schemas.Glob;
import dev.phaxkit.schemas.architecture.Part;
import dev.phaxkit.schemas.audit.AuditFinding;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LintTest {
  private static final List<Bound> BOUNDS =
      List.of(
          new Bound(new Bound.NamedPart("core"), "claude-opus-5-5", Effort.MEDIUM, Effort.HIGH),
          new Bound(new Bound.Globs(List.of("**")), "gpt-5", Effort.LOW, Effort.LOW));
  private static final Answer<List<Part>> PARTS =
      new Answer.Given<>(List.of(Part.of("core", "core", "Core.", "src/core/**")));

  private static List<String> rows(List<LintFinding> findings) {
    return findings.stream().map(LintRenderer::row).toList();
  }

  @Test
  void filesAreCheckedAsTheyWillStandAtEachPhase() {
    Plan plan =
        Plans.of(
            phase(1, "gpt-5 low", "new both old maybe", "both late kept", "maybe"),
            phase(2, "gpt-5 low", "new late", "maybe", "unknown"));

    assertThat(rows(FileCheck.check(plan, Set.of("old", "kept")::contains)))
        .containsExactly(
            "error    files      phase-01  both is listed both to create and to edit: keep one",
            "error    files      phase-01  old is listed to create, but it exists: list it to edit",
            "warning  files      phase-01  maybe is listed both to create and as optional",
            "error    files      phase-01  late is listed to edit, but it does not exist and no earlier phase creates it",
            "error    files      phase-02  new is already created by phase-01: list it to edit");
  }

  @Test
  void aGrantedCommandCoversEveryCommandThatStartsWithItsWords() {
    Plan plan =
        Plans.of(
            "## Required commands\n- mvn  verify\n- git log\n- npm run x\n- gitk\n- npm\n- npm ci\n",
            phase(1, "gpt-5 low", "", "", ""));

    assertThat(CommandCheck.check(plan, List.of("mvn verify", "git", "npm run")))
        .extracting(finding -> finding.message().split("\"", -1)[1])
        .containsExactly("gitk", "npm", "npm ci");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      claude-opus-5-5 medium | src/core/a | |
      claude-opus-5-5 high | src/core/a | |
      claude-opus-5-5 xhigh | src/core/a | error | assignments[0]
      claude-opus-5-5 low | src/core/a | error | medium–high
      gpt-5 low | src/core/a | error | governs src/core/a
      gpt-5 low | docs/b | |
      gpt-5 low it is routine | src/core/a | warning | "it is routine"
      gpt-5 low it is routine | docs/b | warning | within assignments[1]
      """)
  void theFirstBoundOverAnyFileGovernsThePhase(
      String assignment, String optional, String severity, String words) {
    List<String> rows =
        rows(
            ModelCheck.checkBounds(
                Plans.of(phase(1, assignment, "docs/a", "", optional)).phases(), BOUNDS, PARTS));

    if (severity == null) {
      assertThat(rows).isEmpty();
    } else {
      assertThat(rows).singleElement().asString().startsWith(severity).contains("phase-01", words);
    }
  }

  @Test
  void anUnresolvedBoundIsAnErrorAndNoPhaseIsCompared() {
    Plan plan = Plans.of(phase(1, "llama low", "docs/a", "", ""));

    assertThat(rows(ModelCheck.checkBounds(plan.phases(), BOUNDS, new Answer.Given<>(List.of()))))
        .containsExactly(
            "error    models     -         assignments[0] part core is unresolved: the report has no part core");
    assertThat(rows(ModelCheck.check(plan.phases(), BOUNDS, Optional.empty())))
        .satisfiesExactly(
            row -> assertThat(row).contains("phase-01", "\"llama\" belongs to no known agent"),
            row -> assertThat(row).endsWith("unresolved: no architecture provider is configured"));
  }

  @Test
  void anAuditorsFindingIsOneWarningForEachPhaseOnOneLine() {
    List<LintFinding> warnings =
        LintFinding.ofAudit(
            List.of(
                AuditFinding.of("too\n\u001b[31mbig", "phase-01", "phase-02"),
                AuditFinding.of("long")));

    assertThat(LintRenderer.text("p.md", warnings))
        .isEqualTo(
            """
        p.md: 0 errors, 3 warnings
        warning  advisory   phase-01  too big
        warning  advisory   phase-02  too big
        warning  advisory   -         long
        """);
  }

  @Test
  void aLateAuditorIsOneWarning(@TempDir Path root) {
    DeclaredProvider late =
        new DeclaredProvider("plan auditor", new Command("sleep 60"), root, Duration.ofMillis(50));

    assertThat(rows(AuditCheck.check(Plans.of(phase(1, "gpt-5 low", "", "", "")), late)))
        .containsExactly(
            "warning  advisory   -         plan auditor timed out after 50ms: sleep 60");
  }

  @Property(seed = "33", tries = 500)
  void theIndexFindsTheBoundThatTryingEveryGlobFinds(@ForAll long seed) {
    Random random = new Random(seed);
    List<Bound> bounds =
        Stream.generate(
                () ->
                    new Bound(
                        new Bound.Globs(paths(random, "a", "b", "c", "ab", "*", "**", "?b")),
                        "gpt-5",
                        Effort.LOW,
                        Effort.LOW))
            .limit(6)
            .toList();
    List<ResolvedBound> resolved = ResolvedBound.resolve(bounds, List.of());
    List<String> files = paths(random, "a", "b", "c", "ab");

    assertThat(new BoundIndex(resolved).governing(files).map(BoundIndex.Match::bound))
        .isEqualTo(
            resolved.stream()
                .filter(
                    bound ->
                        bound.globs().stream()
                            .anyMatch(glob -> files.stream().anyMatch(Glob.of(glob)::matches)))
                .findFirst());
  }

  private static List<String> paths(Random random, String... names) {
    return Stream.generate(
            () ->
                random
                    .ints(1 + random.nextInt(3), 0, names.length)
                    .mapToObj(i -> names[i])
                    .collect(joining("/")))
        .limit(2)
        .toList();
  }
}

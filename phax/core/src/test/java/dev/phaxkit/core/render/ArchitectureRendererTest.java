package dev.phaxkit.core.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.config.Bound;
import dev.phaxkit.core.config.Effort;
import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.ArchitectureRequest;
import dev.phaxkit.schemas.architecture.Part;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureRendererTest {
  private static final Part CORE =
      Part.of("core", "the\ncore", "\033[1mLogic.", "src/**", "a`b", "\t");
  private static final List<Bound> BOUNDS =
      List.of(
          new Bound(new Bound.NamedPart("core"), "gpt-5", Effort.MEDIUM, Effort.HIGH),
          new Bound(new Bound.Globs(List.of("docs/**", "*.md")), "gpt-5", Effort.LOW, Effort.LOW),
          new Bound(new Bound.NamedPart("gone"), "gpt-5", Effort.HIGH, Effort.HIGH));

  @Test
  void partsAndBoundsFollowTheBodyWithOneBlankLineBetweenBlocks() {
    assertThat(
            ArchitectureRenderer.render(
                ArchitectureRequest.of(), ArchitectureReport.of("# A\n\n\n", CORE), BOUNDS))
        .isEqualTo(
            """
            # A

            ## Parts

            ### the core (`core`)
            Logic.
            - `src/**`
            - ``a`b``
            - `\\t`

            ## Bounds (phax.json `assignments`; the first match governs)
            - assignments[0] part core — the core (`src/**`, ``a`b``, `\\t`): gpt-5, medium–high
            - assignments[1] globs `docs/**`, `*.md`: gpt-5, low
            - assignments[2] part gone — (unresolved: the report has no part gone): gpt-5, high
            """);
  }

  @Test
  void theBodyLosesOnlyItsTrailingLineFeeds() {
    assertThat(
            ArchitectureRenderer.render(
                ArchitectureRequest.of(), ArchitectureReport.of("\n\033[1ma \r\n\n"), List.of()))
        .isEqualTo("\n\033[1ma \r\n");
  }

  @Test
  void aMissingPartIsMarkedByWhyItIsMissing() {
    assertThat(
            ArchitectureRenderer.render(
                ArchitectureRequest.of("a"), ArchitectureReport.of("b"), BOUNDS))
        .contains(
            "part core — (not in this report: run `phax architecture` with no path for its globs)");
    assertThat(ArchitectureRenderer.renderNoProvider(BOUNDS))
        .contains("repository.\n\n## Bounds", "part core — (unresolved: no architecture provider)");
  }
}

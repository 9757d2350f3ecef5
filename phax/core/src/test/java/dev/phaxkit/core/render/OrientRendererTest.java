package dev.phaxkit.core.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.orient.OrientRow;
import dev.phaxkit.schemas.orient.Severity;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class OrientRendererTest {
  private static final OrientRow ROW =
      new OrientRow("no-io", "No\nI/O", Severity.WARN, "editing core");

  @Test
  void aRowIsOneLineAndABodyIsPrintedAsItIs() {
    assertThat(OrientRenderer.index(List.of(ROW))).isEqualTo("[warn] no-io — No I/O\n");
    assertThat(OrientRenderer.expansion(Optional.of(ROW.withBody("a\r\n\n b\n\n"))))
        .isEqualTo("a\r\n\n b\n");
  }

  @Test
  void nothingToShowIsSaidOnTheCommandLineAndLeftOutOfAPrompt() {
    assertThat(OrientRenderer.index(List.of())).isEqualTo("No orientation available.\n");
    assertThat(OrientRenderer.expansion(Optional.empty())).isEqualTo("No orientation available.\n");
    assertThat(OrientRenderer.promptSection(List.of())).isEmpty();
  }

  @Test
  void aPromptTakesFiftyRowsAndCountsTheRest() {
    assertThat(OrientRenderer.promptSection(Collections.nCopies(53, ROW)))
        .endsWith(
            "\n\n"
                + "- [warn] no-io — No I/O (when: editing core)\n".repeat(50)
                + "- … and 3 more\n");
    assertThat(OrientRenderer.promptSection(Collections.nCopies(50, ROW))).doesNotContain("more");
  }
}

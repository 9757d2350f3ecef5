package dev.phaxkit.phax.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.plan.PlanReader;
import dev.phaxkit.core.render.LintFinding;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.phax.lint.Lint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlanFileTest {
  private static final String FRONT = "---\nstatus: Draft\nsource-spec: null\n---\n";

  @TempDir Path root;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# T\ntext",
        "\r\n# T\r\ntext\r\n\r\n",
        "```markdown\n# T\ntext\n```",
        "---\nstatus: Approved\n---\n\n# T\ntext",
        "````\n---\nstatus: Approved\n---\n# T\ntext\n````"
      })
  void anAnswerBecomesADraftHoweverItIsWrapped(String answer) {
    assertThat(PlanFile.draft(answer)).isEqualTo(FRONT + "# T\ntext\n");
  }

  @Test
  void theSkeletonIsAPlanAndIsNeverOverwritten() throws IOException {
    Workspace workspace = new Workspace(root, root, root);
    Instant now = Instant.parse("2031-02-03T04:05:59Z");
    Files.writeString(
        root.resolve("phax.json"), "{\"gateProfiles\":{\"full\":[{\"command\":\"t\"}]}}");
    Config config = ConfigFiles.load(workspace, null);
    PlanFile.named(workspace, "add-invoices", now).writeSkeleton(config);

    Plan plan = PlanReader.load(root.resolve("docs/plans/3102030405-add-invoices-plan.md"), "plan");
    assertThat(plan.title()).isEqualTo("Add invoices");
    assertThat(plan.status()).contains(Plan.Status.DRAFT);
    assertThat(plan.gateProfile()).contains("full");
    assertThat(Lint.preflight(plan, plan.phases(), config, root))
        .noneMatch(LintFinding::isError)
        .extracting(
            finding -> finding.message().split(" is still the skeleton's placeholder", -1)[0])
        .containsExactly("the title", "the task", "the commit subject", "the commit body");
    assertThatThrownBy(() -> PlanFile.named(workspace, "add-invoices", now))
        .hasMessageContaining("already exists");
  }
}

package dev.phaxkit.phax.prompt;

import static dev.phaxkit.core.plan.Plans.phase;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.TestTree;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.plan.Plans;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PromptsTest {
  private static final Plan PLAN =
      Plans.of(
          phase(1, "gpt-5 low", "t", "", "")
              .replace(
                  "low\n", "low\nAcceptance phase: passed by phase-03\nAcceptance test files: t\n"),
          phase(2, "gpt-5 low", "", "", ""),
          phase(3, "gpt-5 low", "", "", ""));

  private static String prompt(int index, Config config) {
    return Prompts.phase(
        PLAN,
        PLAN.phases().get(index),
        false,
        config.gateSteps(),
        List.of(Prompts.protectedSection(config)));
  }

  private static Config config(Path folder, String json) throws IOException {
    return ConfigFiles.load(
        TestTree.in(folder).write("phax.json", json.replace('\'', '"')).workspace(), null);
  }

  @Test
  void eachEndOfAnAcceptancePairIsToldItsOwnPartAndNoOtherPhaseIs(@TempDir Path folder)
      throws IOException {
    Config config = config(folder, "{}");

    assertThat(prompt(0, config))
        .contains("writes acceptance tests, in `t`", "phase-03 will make them pass");
    assertThat(prompt(1, config)).doesNotContain("## Acceptance tests", "## Protected paths");
    assertThat(prompt(2, config)).contains("that phase-01 wrote, in `t`", "Only the marks may go");
  }

  @Test
  void protectedPathsAreListedAndPartialCommandsComeUnderTheirStep(@TempDir Path folder)
      throws IOException {
    Config config =
        config(
            folder,
            "{'protectedPaths':['ci/**'],'gateProfiles':{'f':[{'command':'a','partial':{'files':'a <files>'}},{'command':'b'}]}}");

    assertThat(prompt(1, config))
        .containsSubsequence("## Protected paths\n", "\n- `ci/**`\n- `phax.json`\n")
        .containsSubsequence("## The gate\n", "\n- `a`\n  - ", "`a <files>`\n- `b`\n");
  }
}

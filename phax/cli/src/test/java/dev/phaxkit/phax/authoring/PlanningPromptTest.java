package dev.phaxkit.phax.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.TestTree;
import dev.phaxkit.core.config.ConfigFiles;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanningPromptTest {
  @ParameterizedTest
  @CsvSource({"true,false", "true,true", "false,true", "false,false"})
  void eachPromptSaysOnlyWhatHoldsForItsRepository(boolean provider, boolean bounds) {
    PlanningPrompt prompt = new PlanningPrompt(provider, bounds);
    String text = prompt.text("The brief.", "", "# Shape\n").replace('\n', ' ');

    assertThat(text.contains("No architecture provider is configured")).isEqualTo(!provider);
    assertThat(text.contains("Before cutting phases, run")).isEqualTo(provider || bounds);
    assertThat(text.contains("do not run `phax architecture`")).isEqualTo(!provider && !bounds);
    assertThat(text.contains("bounds after the parts")).isEqualTo(provider && bounds);
    assertThat(text.contains("it exits 1")).isEqualTo(!provider && bounds);
    assertThat(text.contains("against those bounds")).isEqualTo(bounds);
    assertThat(prompt.access().commands().isEmpty()).isEqualTo(!provider && !bounds);
  }

  @Test
  void thePlannerIsToldOnlyOfWhatTheConfigHas(@TempDir Path folder) throws IOException {
    TestTree tree = TestTree.in(folder);
    assertThat(PlanningRules.text(ConfigFiles.load(tree.workspace(), null)))
        .contains("**Mode:** interactive")
        .doesNotContain("Gate profile", "Acceptance", "Protected");

    tree.write(
        "phax.json",
        """
        {"gateProfiles": {"fast": [{"command": "a"}], "full": [{"command": "a"}, {"command": "b"}]},
         "acceptance": {"command": "judge"}, "protectedPaths": ["ci/**"]}""");

    assertThat(PlanningRules.text(ConfigFiles.load(tree.workspace(), null)))
        .contains(
            "- `fast` runs `a`\n- `full` runs `a`, `b`\n",
            "`ci/**`, `phax.json`",
            "**Acceptance phase:**")
        .doesNotContain("judge");
  }
}

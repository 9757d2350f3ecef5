package dev.phaxkit.phax.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SkillTest {
  @Test
  void anOlderVersionThatNobodyEditedIsUpdatedWhateverItsLineEnds(@TempDir Path folder)
      throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("SKILL.md"), Skill.stamped("Older.\n").replace("\n", "\r\n"));

    assertThat(new Skill("phax-plan").installAt(file)).contains("updated");
    assertThat(Files.readString(file)).startsWith("---\nname: phax-plan\n");
  }
}

package dev.phaxkit.layers;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phaxkit.layers.init.LayersInit;
import dev.phaxkit.layers.rules.RulesFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.yaml.YAMLMapper;

class InitTest {
  private Project project;
  private Path config;

  @BeforeEach
  void start(@TempDir Path folder) throws Exception {
    project = new Project(folder).type("app.core.Order").type("app.web.Page", "app.core.Order");
    config = folder.resolve("phax.json");
  }

  private JsonNode config() throws IOException {
    return new JsonMapper().readTree(Files.readAllBytes(config));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "{}", "{\"gateProfiles\":{}}", "{\"gateProfiles\":{\"layers\":[]}}"})
  void writeAddsEveryHookAndTheGateReportStep(String before) throws Exception {
    if (!before.isEmpty()) {
      project.write("phax.json", before);
    }

    LayersInit.run(project.root, true);

    assertThat(config().at("/brief/command").asString()).isEqualTo("phax-layers brief");
    assertThat(config().at("/gateProfiles/layers/0/output").asString()).isEqualTo("gate-report");
    assertThat(config().at("/gateProfiles/layers/0/input").asString()).isEqualTo("gate-request");
  }

  @Test
  void writeKeepsWhatTheConfigHasAndChangesNothingASecondTime() throws Exception {
    String start =
        "\uFEFF{\r\n\t\"orient\":{\"command\":\"é\"},\r\n\t\"gateProfiles\":{\"a\":[{\"command\":\"t\"}";
    project.write("phax.json", start + "],\"b\":[{\"command\":\"u\"}]}\r\n}\r\n");

    assertThat(LayersInit.run(project.root, true))
        .contains("a step in the gate profile a", "for: orient.");

    String merged = Files.readString(config);
    assertThat(merged).startsWith(start).doesNotContainPattern("[^\r]\n");
    assertThat(config().at("/gateProfiles/a/1/command").asString())
        .isEqualTo("phax-layers gate-report");
    assertThat(config().at("/gateProfiles/b").size()).isOne();
    assertThat(LayersInit.run(project.root, true))
        .contains("Kept phax-layers.json", "no new entry");
    assertThat(Files.readString(config)).isEqualTo(merged);
  }

  @Test
  void aConfigThatCannotBeReadStopsItBeforeAnythingIsWritten() throws Exception {
    project.write("phax.json", "{\n\"a\": 1,}");

    assertThatThrownBy(() -> LayersInit.run(project.root, true)).hasMessageContaining("line 2");
    Files.writeString(config, "{}", UTF_16);
    assertThatThrownBy(() -> LayersInit.run(project.root, true)).hasMessageContaining("UTF-8");
    assertThat(project.root.resolve(RulesFile.NAME)).doesNotExist();
  }

  @Test
  void rulesThatNameAPartAreNeverReplacedAndEmptyOnesAreFilled() throws Exception {
    LayersInit.run(project.tolerantRules("").root, false);
    assertThat(project.repository().rules().tolerateExisting()).isTrue();
    assertThat(project.repository().rules().parts()).hasSize(2);
    assertThat(project.repository().rules().version()).isEqualTo(2);

    assertThatThrownBy(() -> LayersInit.run(project.root, false))
        .hasMessageContaining("phax-layers.json exists");
  }

  @ParameterizedTest
  @CsvSource({"true, may-use", "false, may-not-import"})
  void theScenarioDrawsJustTheFindingThatItExpects(boolean twoParts, String rule) throws Exception {
    if (!twoParts) {
      project.delete(Project.ROOT + "app/web/Page.java");
    }
    LayersInit.run(project.root, false);

    assertThat(applyTheScenario()).contains("phax-expect: " + rule);
    assertThat(project.breaches()).containsExactly(rule + " PhaxScenarioUser.java:2");
  }

  @ParameterizedTest
  @CsvSource({"true, may-use", "false, may-not-import"})
  void theScenarioBreaksARuleInEachLanguage(boolean twoParts, String rule) throws Exception {
    project
        .delete(Project.ROOT + "app/web/Page.java")
        .delete(Project.ROOT + "app/core/Order.java")
        .write("go.mod", "module example.com/a");
    for (String part : twoParts ? List.of("a", "b") : List.of("a")) {
      project.touch(part + "/a.ts", part + "/a.py").write(part + "/a.go", "package " + part);
    }
    LayersInit.run(project.root, false);
    applyTheScenario();

    assertThat(project.breaches())
        .containsExactly(
            rule + " phaxScenarioUser.ts:1",
            rule + " phax_scenario_user.go:2",
            rule + " phax_scenario_user.py:1");
  }

  private String applyTheScenario() throws IOException {
    JsonNode files =
        new YAMLMapper().readTree(project.root.resolve("phax-scenarios/layers.yaml")).get("files");
    for (Map.Entry<String, JsonNode> file : files.properties()) {
      project.write(file.getKey(), file.getValue().asString());
    }
    return files.toString();
  }
}

package dev.phaxkit.conformance.internal.init;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phaxkit.schemas.internal.hook.Hooks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigEntryTest {
  private static final ConfigEntry AUDITOR = new ConfigEntry(Hooks.PLAN_AUDITOR, "sh \"a\".sh");
  private static final String AUDITOR_JSON =
      "\"planAuditor\": { \"command\": \"sh \\\"a\\\".sh\" }";
  private static final ConfigEntry STEP = new ConfigEntry(Hooks.DIAGNOSTICS, "sh d.sh");
  private static final String STEP_JSON =
      "{ \"command\": \"sh d.sh\", \"surface\": \"structural\", \"firing\": \"every-phase\","
          + " \"output\": \"diagnostics\" }";

  @Test
  void aHookGoesLastAndEveryOtherByteStays() {
    String head = "\uFEFF{\r\n\t\"name\" :  \"é😀 }\",\r\n\t\"version\": 1";

    assertThat(AUDITOR.addTo(head + "\r\n}\r\n\r\n"))
        .isEqualTo(head + ",\r\n\t" + AUDITOR_JSON + "\r\n}\r\n\r\n");
  }

  @Test
  void aHookGetsTheKeysThatItsStarterWants() {
    assertThat(new ConfigEntry(Hooks.BRIEF, "b").addTo("{}"))
        .contains("\"brief\": { \"command\": \"b\", \"push\": \"findings-and-rules\" }");
  }

  @Test
  void anEmptyConfigGetsNoComma() {
    assertThat(AUDITOR.addTo("{}")).isEqualTo("{\n  " + AUDITOR_JSON + "\n}");
  }

  @Test
  void aStepGoesLastInTheFirstProfile() {
    String config =
        """
        {
            "publish": { "gateProfiles": { "fast": [] } },
            "gateProfiles": {
                "fast": [
                    { "command": "make" }%s
                ],
                "full": [{ "command": "sh d.sh" }]
            }
        }
        """;

    assertThat(STEP.addTo(config.replace("%s", "")))
        .isEqualTo(config.replace("%s", ",\n            " + STEP_JSON));
  }

  @ParameterizedTest
  @ValueSource(strings = {"{}", "{\n  \"gateProfiles\": {}\n}"})
  void theFirstStepGetsAProfile(String config) {
    assertThat(STEP.addTo(config))
        .isEqualTo(
            "{\n  \"gateProfiles\": {\n    \"default\": [\n      " + STEP_JSON + "\n    ]\n  }\n}");
  }

  @Test
  void whatIsAlreadyDeclaredIsRefused() {
    assertThatThrownBy(() -> AUDITOR.addTo("{\"planAuditor\":{\"command\":\"mine\"}}"))
        .hasMessageStartingWith("phax.json already declares \"planAuditor\"");
    assertThatThrownBy(() -> STEP.addTo(STEP.addTo("{}")))
        .hasMessage("phax.json already has the gate step \"sh d.sh\"");
  }
}

package dev.phaxkit.schemas.internal.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.internal.hook.Formats;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Problem;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StampTest {
  private static final String BASE = "https://docs.phax.run/schemas/";

  private static List<String> problems(Object stamp, Release running) {
    Object report = Json.object("$schema", stamp, "rules", List.of(), "findings", List.of());
    return BriefFormat.REPORT.read(report, running).problems().stream()
        .map(Problem::toString)
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.21.0", "0.21.100", "0.26.0"})
  void aStampIsAcceptedFromItsShapeToTheRunningRelease(String release) {
    assertThat(problems(BASE + "brief-report/" + release + ".json", Release.CURRENT)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      brief-report/0.43.1.json  | release 0.43.1 is newer than this phax, 0.43.0
      brief-report/0.100.0.json | release 0.100.0 is newer than this phax, 0.43.0
      brief-report/99999999999999999999999.0.0.json | is newer than this phax
      brief-report/0.3.0.json   | release 0.3.0 is an older shape than 0.21.0
      brief-answer/9.0.0.json   | names another format, "brief-answer"
      brief-report/0.21.json    | is not a phax schema URL
      brief-report/0.21.0-rc.json | is not a phax schema URL
      brief-report/0.21.0.json# | is not a phax schema URL
      brief-report/0.٢١.0.json  | is not a phax schema URL
      """)
  void aRefusedStampSaysWhy(String rest, String reason) {
    assertThat(problems(BASE + rest, Release.CURRENT))
        .singleElement()
        .asString()
        .startsWith("$schema: ")
        .contains(reason);
  }

  @Test
  void anOlderPhaxRefusesWhatTheCurrentOneReads() {
    assertThat(problems(BASE + "brief-report/0.22.0.json", new Release(0, 21, 0)))
        .containsExactly("$schema: release 0.22.0 is newer than this phax, 0.21.0");
  }

  @Test
  void aReleaseKnowsNoFormatThatCameAfterIt() {
    assertThat(Formats.find("brief-report", new Release(0, 20, 9))).isEmpty();
    assertThat(Formats.find("brief-report", new Release(0, 21, 0))).contains(BriefFormat.REPORT);
  }
}

package dev.phaxkit.schemas.internal.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Problem;
import dev.phaxkit.schemas.internal.json.Reading;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProblemsTest {
  private static Object report(Object parts) {
    return Json.object(
        "$schema", ArchitectureFormat.REPORT.url().orElseThrow(), "body", "b", "parts", parts);
  }

  @Test
  void everyProblemIsReportedWithItsFieldPath() {
    Object part =
        Json.object("id", "a", "name", 3L, "descripton", "d", "globs", List.of("a", "/b"));

    assertThat(ArchitectureFormat.REPORT.read(report(List.of(part))).problems())
        .extracting(Problem::toString)
        .containsExactly(
            "parts[0].name: must be a string, not 3",
            "parts[0].description: is missing",
            "parts[0].globs[1]: \"/b\" starts with /: write it relative to the working tree's root",
            "parts[0].descripton: is not a known key (did you mean \"description\"?)");
  }

  @Test
  void aHugeWrongDocumentKeepsAThousandProblems() {
    assertThat(
            ArchitectureFormat.REPORT
                .read(report(Collections.nCopies(100_000, Map.of())))
                .problems())
        .hasSize(1000);
  }

  @Test
  void anUnstampedAnswerNotesAnUnknownKeyAndIsAccepted() {
    Reading<List<String>> reading =
        ScopesFormat.ANSWER.read(Json.object("closed", List.of("a"), "open", 1L));

    assertThat(reading.value()).contains(List.of("a"));
    assertThat(reading.ignoredKeys()).extracting(Problem::path).containsExactly("open");
  }
}

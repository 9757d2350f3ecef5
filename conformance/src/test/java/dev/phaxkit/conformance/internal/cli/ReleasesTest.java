package dev.phaxkit.conformance.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.internal.hook.Era;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReleasesTest {
  private static final String BRIEF_ANSWER =
      "{\"$schema\":\"https://docs.phax.run/schemas/brief-answer/0.20.0.json\",\"guarantees\":[]}";
  private ScratchRepository repository;

  @BeforeEach
  void create(@TempDir Path temporary) throws IOException {
    repository = new ScratchRepository(temporary).provider("take; sound");
  }

  @Test
  void aBriefAnswerPassesOnlyTheReleaseThatReadIt() throws IOException {
    repository.provider("take; echo '" + BRIEF_ANSWER + "'");

    repository.check("brief", "--release", "0.20.0", "--strict").exits(0);
    assertThat(repository.check("brief", "--release", "0.26.0").exits(1).out())
        .contains("https://docs.phax.run/schemas/brief-report/0.21.0.json", "brief-answer");
  }

  @Test
  void aStampIsNewerThanTheReleasesBeforeIt() throws IOException {
    repository
        .provider("take; sound | sed s/0.21.0/0.23.0/")
        .check(
            "brief", "--release", "0.22.0", "--release", "0.23.0", "--only", "*/request/real-paths")
        .exits(1);

    assertThat(repository.idsThat("failed")).containsExactly("brief/request/real-paths@0.22.0");
    assertThat(repository.idsThat("passed")).containsExactly("brief/request/real-paths@0.23.0");
  }

  @Test
  void theMatrixComesFromCalls() throws IOException {
    repository
        .provider("take; has expand && echo '{}' || sound")
        .write(
            "phax.json",
            """
        {"architecture": {"command": "./p.sh architecture"}, "orient": {"command": "./p.sh orient"}, "brief": {"command": "./p.sh brief"}}""");

    assertThat(repository.kit("matrix", "--json", "matrix.json").exits(1).out())
        .startsWith(
            """
        hook          0.17.0   0.20.0   0.21.0    0.26.0    0.33.0
        architecture  absent   absent   absent    accepted  accepted
        orient        refused  absent   absent    absent    absent
        brief         absent   refused  accepted  accepted  accepted
        """)
        .contains(
            "row: is missing",
            "orient was dropped in 0.20.0: move to brief",
            "brief-answer/0.20.0.json");
    assertThat(repository.read("matrix.json"))
        .contains("\"status\": \"refused\"", "\"0.19.0\"", "\"0.43.0\"");
  }

  @Test
  void theMatrixGainsAColumnWhereAProvidersStampBecomesAcceptableAndCallsItOnce()
      throws IOException {
    Path calls = repository.outside("calls");
    repository
        .provider("echo >>'" + calls + "'; take; sound | sed s/0.21.0/0.30.0/")
        .write("phax.json", "{\"brief\": {\"command\": \"./p.sh brief\"}}");

    assertThat(repository.kit("matrix").exits(0).out())
        .startsWith(
            """
            hook   0.17.0  0.20.0   0.21.0   0.26.0   0.30.0    0.33.0
            brief  absent  refused  refused  refused  accepted  accepted
            """);
    assertThat(Files.readAllLines(calls)).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "gate-report, 0.29.0, 1",
    "gate-report, 0.30.0, 0",
    "gate-report, 0.43.0, 0",
    "acceptance, 0.25.0, 1",
    "acceptance, 0.30.0, 0",
    "acceptance, 0.43.0, 0",
    "gate-report, 0.17.0, 1",
    "gate-report, 0.16.0, 2",
    "gate-report, 0.44.0, 2",
    "gate-report, 0.43, 2"
  })
  void aStampIsAcceptedFromItsOwnReleaseToTheNewestKnown(String hook, String release, int exit) {
    String report =
        """
        {"$schema": "https://docs.phax.run/schemas/gate-report/0.30.0.json",
         "outcome": "checked", "findings": [], "review": []}""";
    repository
        .kitReading(report, "validate", "--hook", hook, "--release", release, "-")
        .exits(exit);
  }

  @Test
  void validateShowsEveryProblemOfASavedAnswer() throws IOException {
    repository.write("rows.json", "{\"rows\":[{\"id\":\"\",\"severity\":\"fatal\"}]}");

    assertThat(repository.kit("validate", "--hook", "orient", "rows.json").exits(1).out())
        .contains(
            "rows[0].id:",
            "rows[0].title: is missing",
            "rows[0].severity:",
            "rows[0].trigger: is missing");
    assertThat(
            repository
                .kitReading("{\"row\":null}\r\n", "validate", "--hook", "orient", "-")
                .exits(0)
                .out())
        .isEqualTo("✓ Accepted\n");
    assertThat(
            repository
                .kitReading("\uFEFF{\"row\":null}", "validate", "--hook", "orient", "-")
                .exits(1)
                .out())
        .contains("byte order mark");
    repository
        .kitReading(BRIEF_ANSWER, "validate", "--hook", "brief", "--release", "0.20.0", "-")
        .exits(0);
    assertThat(
            repository
                .kitReading(
                    "{\"closed\":[]}", "validate", "--hook", "scopes", "--release", "0.21.0", "-")
                .exits(1)
                .out())
        .contains("dropped in 0.20.0");
  }

  @Test
  void schemaPrintsTheShapeThatAReleaseKnows() {
    assertThat(repository.kit("schema", "brief-report", "0.24.0").exits(0).out())
        .contains("\"$id\": \"https://docs.phax.run/schemas/brief-report/0.21.0.json\"");
    assertThat(repository.kit("schema", "brief-report", "0.20.0").exits(2).err())
        .contains("came in 0.21.0");
    assertThat(repository.kit("schema", "brief").exits(2).err()).contains("brief-request");
    assertThat(repository.kit("schema").exits(0).out().lines())
        .isNotEmpty()
        .allSatisfy(
            line ->
                assertThat(repository.kit(("schema " + line).split(" ")).exits(0).out())
                    .contains("json-schema.org"));
  }

  @Test
  void schemaHasEveryFormatFromTheFirstReleaseThatUsedIt() {
    for (HookSpec hook : Hooks.ALL) {
      for (Era era : hook.eras()) {
        String release = era.from().toString();
        era.exchanges()
            .forEach(
                exchange -> {
                  repository.kit("schema", exchange.answer().name(), release).exits(0);
                  if (hook.requestUse() != HookSpec.RequestUse.NOT_DEFINED) {
                    repository.kit("schema", exchange.request().name(), release).exits(0);
                  }
                });
      }
    }
  }
}

package dev.phaxkit.conformance.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.releases.ReleaseTable;
import dev.phaxkit.schemas.internal.format.Formats;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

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
        hook          0.19.0   0.20.0   0.21.0    0.26.0
        architecture  absent   absent   absent    accepted
        orient        refused  absent   absent    absent
        brief         absent   refused  accepted  accepted
        """)
        .contains(
            "row: is missing",
            "orient was dropped in 0.20.0: move to brief",
            "brief-answer/0.20.0.json");
    assertThat(repository.read("matrix.json")).contains("\"status\": \"refused\"");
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

  @ParameterizedTest
  @EnumSource(Hook.class)
  void everyEraOfTheTableNamesAFormatOfItsTime(Hook hook) {
    assertThat(ReleaseTable.eras(hook))
        .allSatisfy(era -> assertThat(Formats.find(era.answer(), era.from())).isPresent());
  }
}

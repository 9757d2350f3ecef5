package dev.phaxkit.conformance.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.conformance.internal.UpstreamReleases;
import dev.phaxkit.core.Version;
import dev.phaxkit.core.tree.Git;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.hook.Era;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Reading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

  @Test
  void aRangeRunsOnceForEachStretchAndSkipsTheReleasesWithoutTheHook() throws IOException {
    repository
        .check("brief", "--release", "all", "--only", "*/release", "--only", "*/request/real-paths")
        .exits(1);

    assertThat(repository.idsThat("skipped")).containsExactly("brief/release@0.17.0");
    assertThat(repository.idsThat("failed")).containsExactly("brief/request/real-paths@0.20.0");
    assertThat(repository.idsThat("passed"))
        .containsExactly(
            "brief/release@0.20.0", "brief/release@0.21.0", "brief/request/real-paths@0.21.0");
  }

  @ParameterizedTest
  @CsvSource({
    "latest, 0",
    "0.30.0.., 0",
    "0.29.0.., 1",
    "0.21.0..0.33.0, 1",
    "..0.20.0, 2",
    "0.20.0, 1",
    "0.33.0..0.21.0, 2",
    "0.21.0...0.33.0, 2"
  })
  void aRangeIsHeldToItsOldestRelease(String releases, int exit) throws IOException {
    repository
        .provider("take; sound | sed s/0.21.0/0.30.0/")
        .check("gate-report", "--quick", "--release", releases)
        .exits(exit);
  }

  @Test
  void reportsNameTheCommitTheKitAndTheReleases() throws IOException {
    repository.git(
        "-c",
        "user.name=a",
        "-c",
        "user.email=a@example.invalid",
        "commit",
        "--allow-empty",
        "-qm",
        "Start");
    String head = new Git(repository.root()).run("rev-parse", "HEAD");

    repository
        .check(
            "brief",
            "--quick",
            "--release",
            "0.42.0..",
            "--markdown",
            "../r.md",
            "--html",
            "../r.html",
            "--junit-xml",
            "../r.xml")
        .exits(0);

    for (String report : List.of("../r.md", "../r.html", "../r.xml")) {
      assertThat(repository.read(report))
          .contains(
              "commit %s with uncommitted changes, by phax-conformance %s, as upstream 0.42.0..0.43.0."
                  .formatted(head, Version.number()));
    }
    assertThat(repository.read("../r.md")).contains("| brief | absent | refused | accepted |");
    assertThat(repository.read("../last.json"))
        .containsIgnoringWhitespaces(
            "\"commit\":\"" + head, "\"releases\":[\"0.42.0\",\"0.43.0\"]");
  }

  @Test
  void theMatrixFailsWhenANewStampLosesARequiredRelease() throws IOException {
    repository
        .provider("take; sound | sed s/0.21.0/0.43.0/")
        .write("phax.json", "{\"brief\": {\"command\": \"./p.sh brief\"}}");

    assertThat(
            repository.kit("matrix", "--require", "0.21.0..", "--json", "../m.json").exits(1).out())
        .contains("✗ brief is refused by 22 releases in 0.21.0..0.43.0, from 0.21.0 to 0.42.0");
    repository.kit("matrix", "--require", "latest").exits(0);
    repository.kit("matrix", "--require", "..0.19.0").exits(2);

    assertThat(OwnSchemas.problems("matrix", repository.read("../m.json"))).isEmpty();
    assertThat(
            OwnSchemas.problems(
                "matrix", repository.read("../m.json").replace("\"refused\"", "\"no\"")))
        .isNotEmpty();
  }

  @Test
  void theMatrixReadsScenariosAndRecordingsAndSaysWhenItSawNoFinding() throws IOException {
    repository
        .provider("take; findings=; [ ! -e bad.txt ] || findings='{\"id\":\"a\"}'; sound")
        .write(
            "phax.json",
            "{\"gateProfiles\": {\"p\": [{\"command\": \"./p.sh gate-report\", \"output\": \"gate-report\"}]}}")
        .write("bad.txt", "")
        .write("some/bad.yaml", "version: 1\nfiles: {bad.txt: 'x # phax-expect: r'}\n");
    repository
        .kit("record", "--hook", "gate-report", "--to", "cases", "--", "./p.sh", "gate-report")
        .exits(0);
    Files.delete(repository.root().resolve("bad.txt"));

    assertThat(repository.kit("matrix").exits(0).out()).contains("gate-report reported no finding");
    assertThat(repository.kit("matrix", "--scenarios", "some").exits(1).out())
        .contains("in a scenario's worktree", "findings[0].rule");
    assertThat(repository.kit("matrix", "--cases", "cases").exits(1).out())
        .contains("in the recorded case", "findings[0].rule");
  }

  @Test
  void validateTakesSeveralFilesAndFindsTheirHooks() throws IOException {
    repository
        .write("old.json", BRIEF_ANSWER)
        .write("bare.json", "{}")
        .write(
            "gate.json",
            "{\"$schema\":\"https://docs.phax.run/schemas/gate-report/0.21.0.json\",\"outcome\":\"checked\",\"findings\":[],\"review\":[]}");

    assertThat(
            repository.kit("validate", "--release", "all", "old.json", "gate.json").exits(1).out())
        .contains(
            "old.json: 0.20.0: ✓ Accepted",
            "old.json: 0.21.0..0.43.0: ✗ Refused",
            "gate.json: ✓ Accepted");
    ScratchRepository.Ran ran = repository.kit("validate", "bare.json", "gate.json").exits(2);
    assertThat(ran.err()).contains("bare.json has no $schema");
    assertThat(ran.out()).isEqualTo("gate.json: ✓ Accepted\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      value = {
        "gate-report | take; sound | s/0.21.0/0.021.0/ | 0 | 1",
        "architecture | take; sound | s/\"globs\":\\[/&\"a`b\",/ | 0 | 1",
        "architecture | take; sound | s/\"globs\":\\[/&\"a\\\\nb\",/ | 0 | 1",
        "gate-report | take; lines=[1,99999999999]; sound | n | 1 | 0",
        "gate-report | take; lines=[99999999999,99999999998]; sound | n | 1 | 1"
      })
  void aReleaseJudgesAsUpstreamsSchemasDo(
      String hook, String script, String edit, int here, int upstream) throws IOException {
    repository.provider("{ " + script + "; } | sed '" + edit + "'");

    repository.check(hook, "--quick").exits(here);
    repository.check(hook, "--quick", "--release", "latest").exits(upstream);
  }

  @ParameterizedTest
  @CsvSource({
    "gate-report, 0.21.0",
    "brief, 0.21.0",
    "architecture, 0.26.0",
    "acceptance, 0.26.0",
    "acceptance, 0.33.0"
  })
  void everyRequestFitsUpstreamsClosedSchema(String hook, String release) throws Exception {
    Path log = repository.outside("requests");
    repository
        .provider("take; printf '%s\\n' \"$request\" >>'" + log + "'; sound")
        .write(
            "phax-scenarios/a.yaml",
            "version: 1\nfiles: {t.txt: a}\n"
                + (hook.equals("acceptance") ? "acceptance: {verdict: authored}\n" : ""));
    Format<?> format =
        Hooks.withId(hook)
            .orElseThrow()
            .era(new Dialect.Upstream(UpstreamReleases.parse(release)))
            .orElseThrow()
            .exchanges()
            .get(0)
            .request();

    repository.check(
        hook, "--release", release, "--generate", "10", "--seed", "1", "--skip", "*/sandbox/*");

    assertThat(Files.readAllLines(log))
        .hasSizeGreaterThan(10)
        .allSatisfy(
            request -> {
              Reading<?> reading = format.read(Json.parse(request.getBytes(UTF_8)));
              assertThat(reading.problems()).isEmpty();
              assertThat(reading.ignoredKeys()).isEmpty();
              assertThat(request)
                  .doesNotContainPattern("\"(id|phase)\":\"(?!phase-\\d\\d\")")
                  .doesNotContainPattern("\"base\":\"(?![0-9a-f]{40}\")");
            });
  }

  @Test
  void schemaDiffSaysWhatCameWentAndChanged() {
    assertThat(repository.kit("schema", "diff", "0.19.0", "0.20.0").exits(0).out().lines())
        .contains(
            "scopes answer: scopes-answer/0.19.0 went",
            "  - closed",
            "brief answer: brief-answer/0.20.0 came",
            "  + guarantees[].id: string")
        .containsSubsequence(
            "diagnostics answer: diagnostics/0.19.0 changed to gate-diagnostics/0.20.0",
            "  - diagnostics[].scopes",
            "  + $schema: string");
    assertThat(repository.kit("schema", "diff", "0.33.0", "latest").exits(0).out())
        .startsWith("No format differs");
    repository.kit("schema", "diff", "0.33.0").exits(2);
  }
}

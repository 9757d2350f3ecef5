package dev.phaxkit.conformance.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.process.Launch;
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

class CheckCommandTest {
  private static final String WHOLE = "architecture/request/whole-repository";
  private ScratchRepository repository;

  @BeforeEach
  void create(@TempDir Path temporary) throws IOException {
    repository = new ScratchRepository(temporary).provider("take; sound");
  }

  @Test
  void findsEveryHookInTheConfigWithItsGateSteps() throws IOException {
    repository.write(
        "phax.json",
        """
        {"orient": {"command": "./p.sh orient"}, "planAuditor": {"command": "./p.sh plan-auditor"},
         "gateProfiles": {"ci": [{"command": "false"}, {"command": "./p.sh diagnostics", "output": "diagnostics"},
                                 {"command": "cat", "output": "diagnostics", "input": "gate-request"}]}}""");

    String out = repository.kit("check").exits(1).out();

    assertThat(out)
        .startsWith("Provider checks: orient, plan-auditor, diagnostics, diagnostics-2\n")
        .contains(
            "✗ diagnostics-2/request/planned",
            "printed the request back",
            "Note: Upstream, orient was dropped in 0.20.0")
        .doesNotContain("✗ diagnostics/", "✗ orient");
  }

  @Test
  void aDeclineWithAReasonConformsWhileSomethingIsAnswered() throws IOException {
    repository.provider("take; has not-yet && echo 'no such file' >&2 && exit 3; sound");

    assertThat(repository.check("architecture", "--strict").exits(0).out())
        .contains("Declined: architecture provider exited with code 3: no such file");
  }

  @Test
  void aProviderThatNeverReadsALargeRequestIsJudgedOnItsAnswer() throws IOException {
    repository
        .provider("sound")
        .check("architecture", "--strict", "--only", "*/request/many-paths*")
        .exits(0);

    assertThat(repository.idsThat("passed")).hasSize(2);
  }

  @Test
  void aStepThatReportsFindingsAndExitsNonZeroConforms() throws IOException {
    repository.provider("sound; exit 1").check("diagnostics", "--strict").exits(0);
  }

  @Test
  void aGateStepMayWriteWhatGitIgnores() throws IOException {
    repository.write(".gitignore", "build/\n").provider("mkdir -p build; date >build/log; sound");

    repository.check("diagnostics", "--strict").exits(0);
  }

  @Test
  void gateStepsRunOneAtATime() throws IOException {
    repository.provider("take; mkdir .git/busy || exit 1; sleep 0.05; rmdir .git/busy; sound");

    repository.check("gate-report", "--strict", "--jobs", "8").exits(0);
  }

  @Test
  void afterOneTimeoutTheHooksOtherChecksAreSkipped() throws IOException {
    repository
        .provider("echo called >>.git/calls; sleep 30")
        .check("architecture", "--timeout", "1")
        .exits(1);

    assertThat(repository.idsThat("failed")).containsExactly("architecture/time-limit");
    assertThat(repository.idsThat("passed")).containsExactly("architecture/command");
    assertThat(repository.read(".git/calls")).isEqualTo("called\n");
  }

  @Test
  void aWarningPassesUnlessStrict() throws IOException {
    repository.provider("take; glob=src; sound");

    assertThat(repository.check("architecture", "--only", "*/glob-matches").exits(0).out())
        .contains("⚠ architecture/glob-matches");
    assertThat(
            repository.check("architecture", "--only", "*/glob-matches", "--strict").exits(1).out())
        .contains("✗ architecture/glob-matches");
  }

  @Test
  void everyProblemOfAnAnswerIsShownWithItsPath() throws IOException {
    repository.provider("take; id=Core glob=/src; sound | sed s/body/text/");

    assertThat(repository.check("architecture", "--only", WHOLE).exits(1).out())
        .contains(
            "body: is missing",
            "parts[0].id:",
            "parts[0].globs[0]:",
            "text:",
            "rule:    provider/shape",
            "fix: ",
            "replay: ");
  }

  @Test
  void theReplayLineRepeatsTheCall() throws IOException {
    repository
        .provider("take; echo \"got $LC_ALL $request\"")
        .check("architecture", "--only", "*/request/non-ascii")
        .exits(1);
    Map<String, String> failure = repository.cases().get(0);
    Path script = Files.writeString(repository.outside("replay.sh"), failure.get("replay"));

    assertThat(
            Launch.of(List.of("sh", script.toString()), repository.outside("")).run().stdoutText())
        .startsWith("got C {")
        .contains("請求書")
        .isEqualTo(failure.get("answer"));
  }

  @Test
  void aCommandWithASpaceOrQuotesSaysHowPhaxSplitsIt() throws IOException {
    repository.write("phax.json", "{\"architecture\": {\"command\": \"\\\"./my tools/p.sh\\\"\"}}");
    Files.move(
        repository.root().resolve("p.sh"),
        Files.createDirectory(repository.root().resolve("my tools")).resolve("p.sh"));

    assertThat(repository.kit("check").exits(1).out())
        .contains("quotes are taken literally", "1 failed");
    assertThat(
            repository
                .kit("check", "--hook", "architecture", "--", "./my tools/p.sh", "architecture")
                .exits(1)
                .out())
        .contains("splits a command on spaces", "1 failed");
  }

  @Test
  void aCommandPastedAsOneWordIsSplit() {
    repository
        .kit("check", "--hook", "architecture", "--only", WHOLE, "--", "sh  p.sh architecture")
        .exits(0);
  }

  @Test
  void oneMistakeIsShownOnceHoweverManyRequestsMeetIt() throws IOException {
    assertThat(
            repository
                .provider("take; echo \"got $request\"; sound")
                .check("scopes")
                .exits(1)
                .out())
        .containsOnlyOnce("invalid JSON");
  }

  @Test
  void aStepThatDiesWithoutARequestIsToldHowToGetOne() throws IOException {
    assertThat(repository.provider("read -r request || exit 3").check("diagnostics").exits(1).out())
        .contains("exited with code 3", "\"input\": \"gate-request\"");
  }

  @Test
  void aNonAsciiArgumentArrivesWholeUnderAnyLocale() throws IOException {
    repository.provider("take; [ \"$2\" = größe ] && sound");

    repository
        .kit(
            "check",
            "--hook",
            "architecture",
            "--only",
            WHOLE,
            "--",
            "./p.sh",
            "architecture",
            "größe")
        .exits(0);
  }

  @Test
  void aPlanMakesTheRequests() throws IOException {
    String phase =
        """
        ## phase-0%1$d — Step
        Recommended model: claude-sonnet-5-5
        Recommended effort: low
        ### Planned files to create
        - `src/new%1$d.txt`
        ### Planned files to edit
        - (none)
        ### Optional files that may be edited
        - `docs/b.md`
        ### Commit subject
        feat: step
        """;
    repository
        .write("plan.md", "# Plan\n" + phase.formatted(1) + phase.formatted(2))
        .provider("take; echo \"$request\" >>.git/$hook; sound");

    repository.check("scopes", "--plan", "plan.md", "--only", "*/request/planned").exits(0);
    repository.check("orient", "--plan", "plan.md", "--only", "*/request/planned").exits(0);

    String phases =
        "\"phases\":[{\"id\":\"phase-01\",\"files\":[\"src/new1.txt\"]},{\"id\":\"phase-02\",\"files\":[\"src/new2.txt\"]}]}";
    assertThat(repository.read(".git/scopes").lines())
        .containsExactly("{\"phase\":\"phase-01\"," + phases, "{\"phase\":\"phase-02\"," + phases);
    assertThat(repository.read(".git/orient"))
        .contains("\"src/new1.txt\",\"docs/b.md\",\"src/new2.txt\"");
  }

  @Test
  void aFilteredRunSaysThatItIsPartial() throws IOException {
    assertThat(
            repository
                .check("architecture", "--only", "*/request/**", "--skip", "**/*-no-newline")
                .exits(0)
                .out())
        .contains("This run is partial", "7 passed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      check                                                      | declares no provider
      check --hook orient                                        | Declare "orient" in phax.json
      check -- cat                                               | needs exactly one --hook
      check --hook arch -- cat                                   | is not one of architecture, orient
      check --hook orient --only request -- cat                  | matches no case
      check --hook orient --skip ** -- cat                       | Nothing was tested
      check --hook orient --only */repeatable -- cat             | Nothing was tested
      check --hook orient --timeout soon -- cat                  | is not a time above zero
      check --hook orient --release 0.16.0 -- cat                | is not a release
      check --hook orient --plan README.md -- cat                | README.md
      check --hook orient --cases nowhere -- cat                 | holds no recorded case for orient
      check --hook orient --update -- cat                        | --update needs --cases
      check --hook orient --seed 1 -- cat                        | --generate
      check --hook orient --jobs 0 -- cat                        | --jobs must be from 1
      check --hook orient --baseline nowhere -- cat              | no such file
      check --hook orient --only */command --json src -- cat     | cannot write
      host -- ./no-such-phax                                     | no-such-phax
      chek                                                       | chek
      """)
  void whatCannotBeTestedExitsTwoAndSaysWhy(String arguments, String reason) {
    ScratchRepository.Ran ran = repository.kit(arguments.split(" ")).exits(2);

    assertThat(ran.out() + ran.err()).contains(reason).doesNotContain("Exception", "has a bug");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
  check            | "orient": {"command": "cat"}, "gateProfiles": {"p": [{"command": "true && false"}]}
  check            | "orient": {"command": "cat"}, "commands": {"setup": ["true && false"]}
  check --rehearse | "gateProfiles": {"p": [{"command": "true && false"}]}
  """)
  void aCommandThatWouldBeHalfRunIsAConfigError(String arguments, String keys) throws IOException {
    repository.write("phax.json", "{" + keys + "}");

    assertThat(repository.kit(arguments.split(" ")).exits(2).err())
        .contains("true && false")
        .doesNotContain("has a bug");
  }
}

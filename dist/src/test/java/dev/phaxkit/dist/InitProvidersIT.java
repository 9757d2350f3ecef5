package dev.phaxkit.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each provider that init writes conforms, and does the same job in every language. */
class InitProvidersIT {
  private static final String CONFLICTED = "a/x: \"b\" é.txt";
  private static final String CONFLICTED_JSON = Json.compact(CONFLICTED);
  private static final String MARK = "# expected-failure\n";
  private static final String PLAN =
      """
      "phases": [{"id": "phase-01", "files": ["a/x", "b/x", "é.md"]},
      {"id": "phase-02", "files": ["b/0", "b/1", "b/2", "b/3", "b/4", "b/5", "b/6", "b/7", "b/8",
      "b/9", "c/x"]}]\
      """;

  private final Map<HookSpec, String> commands = new LinkedHashMap<>();
  private Sandbox box;

  @BeforeEach
  void openSandbox(@TempDir Path temporary) throws IOException {
    box =
        Sandbox.in(temporary)
            .write(".gitignore", "*.jar\n")
            .write("src/a.txt", "a\n")
            .write(CONFLICTED, "<<<<<<< ours\n\n<<<<<<< ours\n<<<<<<< mine\n")
            .commit();
  }

  @ParameterizedTest
  @CsvSource({"sh, sh", "node, node", "python, python3"})
  void aGateStepPassesAStrictCheckWithItsScenario(String language, String program)
      throws Exception {
    assumeTrue(box.sh(program + " </dev/null").exit() == 0, program + " is not installed");
    init(language, Hooks.GATE_REPORT);

    assertStrictCheckPasses("", "gate-report");
    assertTheGateStepGivesEachConflictItsOwnId();
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"sh, sh", "node, node", "python, python3"})
  void everyScriptPassesAStrictCheckAndDoesItsJob(String language, String program)
      throws Exception {
    assumeTrue(box.sh(program + " </dev/null").exit() == 0, program + " is not installed");
    for (HookSpec hook : Hooks.ALL) {
      init(language, hook);
    }

    assertStrictCheckPasses("", "gate-report", "diagnostics", "brief", "acceptance");
    assertEveryHookWorks();
  }

  @Tag("slow")
  @Test
  void aJavaProjectTakesEveryHookAndBuildsInAnotherClone() throws Exception {
    for (HookSpec hook : Hooks.ALL) {
      init("java", hook);
    }
    String config = box.read("phax.json");
    String setup = matches("\"(mvn [^\"]+)\"", config).get(0);
    // Each test class rehearses, and one build in a worktree, below, is enough.
    box.write("phax.json", config.replace(setup, "true"));
    assertThat(box.sh("ls tools/kit-repository/dev/phaxkit/provider-sdk/*").out())
        .contains("-sources.jar");
    // Only what git keeps reaches a teammate.
    box.commit().sh("git clean -qdfx").ok();

    assertThat(OfflineMaven.verify(box, "tools").ok().out())
        .containsPattern("Tests run: [1-9]\\d\\d+, Failures: 0, Errors: 0")
        .doesNotContain(Checkout.ROOT.resolve(".build").toString());
    assertThat(box.repo().resolve("tools/target/provider.jsa")).isNotEmptyFile();
    assertThat(box.sh("git status --short").out()).isEmpty();
    // The build has checked every hook. This checks the launcher, in a worktree with no build too.
    assertStrictCheckPasses("--hook gate-report", "gate-report");
    assertEveryHookWorks();

    Ran stale =
        box.sh("echo >>tools/src/main/java/provider/Main.java && tools/run scopes").exits(1);
    assertThat(stale.err()).contains("provider.jar is older than its sources");
    box.sh("git worktree add -q ../other && touch tools/target/provider.jar").ok();
    assertThat(box.sh("../other/tools/run scopes").exits(1).err())
        .contains("provider.jar is missing");
    OfflineMaven.run(
            box, setup.replace("mvn ", "").replace("=tools", "=../other/tools").split(" ", -1))
        .ok();
    assertThat(box.sh("../other/tools/run scopes <tools/requests/scopes.json").ok().out())
        .contains("closed");

    Ran missing = box.sh("rm -rf tools/target && tools/run scopes").exits(1);
    assertThat(missing.err()).contains("provider.jar is missing: build the provider first");
  }

  private void init(String language, HookSpec hook) throws IOException {
    String init = "phax-conformance init --hook " + hook + " --language " + language + " tools";
    String out = box.sh(init).ok().out();
    commands.put(hook, matches("Declared in phax.json: (.+)", out).get(0));
  }

  private void assertStrictCheckPasses(String options, String... hooksWithAScenario)
      throws IOException {
    box.sh("phax-conformance check --strict --json ../report.json " + options).ok();
    for (String hook : hooksWithAScenario) {
      assertThat(box.read("../report.json"))
          .containsPattern(
              "\"scenario/" + hook + "-starter/(findings|brief)\",\\s+\"status\": \"passed\"");
    }
  }

  private void assertEveryHookWorks() throws Exception {
    assertThat(
            ask(Hooks.ARCHITECTURE, stamped("architecture-request/0.26.0", "\"files\": [\"src\"]")))
        .contains("\"parts\":[{\"id\":\"repository\"");
    assertThat(ask(Hooks.ORIENT, "{\"files\": [" + CONFLICTED_JSON + "]}"))
        .startsWith("{\"rows\":[{\"id\":\"small-steps\"");
    assertThat(ask(Hooks.SCOPES, "{\"phase\": \"phase-01\", " + PLAN + "}"))
        .isEqualTo("{\"closed\":[\"a\",\"é.md\"]}");
    assertThat(ask(Hooks.PLAN_AUDITOR, "{" + PLAN + "}"))
        .contains("[{\"message\":\"plans 11 files: split it\",\"phases\":[\"phase-02\"]}]");
    assertThat(ask(Hooks.DIAGNOSTICS, ""))
        .contains("\"location\":{\"file\":" + CONFLICTED_JSON + ",\"line\":3}");
    assertTheGateStepGivesEachConflictItsOwnId();
    assertTheBriefAnswersForThePathsAsked();
    assertAcceptanceJudgesBothEnds();
  }

  private void assertTheGateStepGivesEachConflictItsOwnId() throws Exception {
    String before = ask(Hooks.GATE_REPORT, "");
    box.write(CONFLICTED, "\n\n<<<<<<< mine\n");
    String after = ask(Hooks.GATE_REPORT, "");

    assertThat(before).contains("\"location\":{\"file\":" + CONFLICTED_JSON + ",\"lines\":[4,4]}");
    assertThat(ids(before)).hasSize(3).doesNotHaveDuplicates();
    assertThat(ids(after)).containsExactly(ids(before).get(2));
  }

  private void assertTheBriefAnswersForThePathsAsked() throws Exception {
    String format = "brief-request/0.20.0";
    String phase =
        "\"phase\": \"phase-01\", \"base\": \"%s\", \"terminal\": false, %s, \"files\": "
            .formatted(head(), PLAN);

    assertThat(ask(Hooks.BRIEF, stamped(format, phase + "null")))
        .contains("\"files\":[\"a/x\",\"b/x\",\"é.md\"]", "\"findings\":[]");
    assertThat(ask(Hooks.BRIEF, stamped(format, phase + "[" + CONFLICTED_JSON + "]")))
        .contains("\"due\":\"this-phase\"");
    assertThat(ask(Hooks.BRIEF, stamped(format, "\"files\": [\"a\"]"))).contains("\"due\":null");
  }

  private void assertAcceptanceJudgesBothEnds() throws Exception {
    String base = head();
    box.write("t/honest \"é\".sh", MARK + "echo noise; test -f built\n")
        .write("t/green.sh", MARK + "true\n")
        .write("t/unmarked.sh", "touch was-run\n")
        .write("t/weakened.sh", MARK + "false\n")
        .write("t/failing.sh", MARK + "false\n");
    String keys =
        """
        "phase": "phase-01", "acceptancePhase": "phase-01", "base": "%s",
        "files": ["t/honest \\"é\\".sh", "t/green.sh", "t/unmarked.sh", "t/weakened.sh",
          "t/failing.sh", "t/absent.sh"],
        "verdict": \
        """
            .formatted(base);
    String format = "acceptance-request/0.33.0";
    String passed = keys + "\"passed\", \"acceptanceCommit\": \"%s\"";

    assertThat(ids(ask(Hooks.ACCEPTANCE, stamped(format, keys + "\"authored\""))))
        .containsExactly(
            "test-passes-already:t/green.sh",
            "mark-missing:t/unmarked.sh",
            "test-missing:t/absent.sh");

    box.commit()
        .write("built", "")
        .write("t/honest \"é\".sh", "echo noise; test -f built\n")
        .write("t/weakened.sh", "true\n")
        .write("t/failing.sh", "false\n");
    assertThat(ids(ask(Hooks.ACCEPTANCE, stamped(format, passed.formatted(head())))))
        .containsExactly(
            "mark-left:t/green.sh",
            "mark-missing:t/unmarked.sh",
            "test-changed:t/weakened.sh",
            "test-fails:t/failing.sh",
            "test-missing:t/absent.sh");
    assertThat(ask(Hooks.ACCEPTANCE, stamped(format, passed.formatted("1".repeat(40)))))
        .contains("\"outcome\":\"refused\"");
    assertThat(box.repo().resolve("was-run")).doesNotExist();
  }

  private String ask(HookSpec hook, String request) throws Exception {
    Ran answer = box.sh("printf %s " + Sandbox.quote(request) + " | " + commands.get(hook)).ok();
    return Json.compact(Json.parse(answer.out().getBytes(UTF_8)));
  }

  private String head() throws IOException {
    return box.sh("git rev-parse HEAD").ok().out().strip();
  }

  private static String stamped(String format, String keys) {
    return "{\"$schema\": \"https://docs.phax.run/schemas/" + format + ".json\",\n" + keys + "}";
  }

  private static List<String> ids(String report) {
    return matches("\"id\":\"(.+?)\",\"rule\"", report);
  }

  private static List<String> matches(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(found -> found.group(1)).toList();
  }
}

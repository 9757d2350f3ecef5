package dev.phaxkit.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Each provider that init writes conforms, and does the same job in every language. */
class InitProvidersIT {
  private static final String MARKED = "a \"b\" é.txt";
  private static final String MARKED_JSON = "\"a \\\"b\\\" é.txt\"";
  private static final String PLAN =
      """
      "phases": [{"id": "phase-01", "files": ["a/x", "b/x", "é.md"]},
      {"id": "phase-02", "files": ["b/0", "b/1", "b/2", "b/3", "b/4", "b/5", "b/6", "b/7", "b/8",
      "b/9", "c/x"]}]\
      """;

  private Sandbox box;

  @BeforeEach
  void openSandbox(@TempDir Path temporary) throws IOException {
    box = Sandbox.in(temporary).write("src/a.txt", "a\n").write(MARKED, "<<<<<<< ours\n").commit();
  }

  @ParameterizedTest
  @CsvSource({"sh, sh", "node, node", "python, python3"})
  void aScriptPassesAStrictCheck(String language, String program) throws Exception {
    assumeTrue(box.sh(program + " </dev/null").exit() == 0, program + " is not installed");

    verify(language, Hook.SCOPES);
  }

  @Slow
  @ParameterizedTest
  @CsvSource({"sh, sh", "node, node", "python, python3"})
  void everyScriptPassesAStrictCheck(String language, String program) throws Exception {
    assumeTrue(box.sh(program + " </dev/null").exit() == 0, program + " is not installed");

    for (Hook hook : Hook.values()) {
      verify(language, hook);
    }
  }

  @Test
  void aJavaProjectRunsTheEngineAndServesAWorktreeThatHasNoBuild() throws Exception {
    verify("java", Hook.SCOPES);

    box.commit().sh("git worktree add -q ../linked").ok();
    Ran borrowed = box.sh("cd ../linked && echo '{}' | tools/scopes/run").exits(1);
    assertThat(borrowed.err()).startsWith("cannot read the scopes-request");

    Ran missing = box.sh("rm -rf tools/scopes/target && tools/scopes/run").exits(1);
    assertThat(missing.err()).contains("provider.jar is missing: build the provider first");
  }

  @Slow
  @ParameterizedTest
  @EnumSource(value = Hook.class, names = "SCOPES", mode = EnumSource.Mode.EXCLUDE)
  void everyOtherJavaProjectPassesAStrictCheck(Hook hook) throws Exception {
    verify("java", hook);
  }

  private void verify(String language, Hook hook) throws Exception {
    String folder = language.equals("java") ? "tools/" + hook : "tools";
    String init = "phax-conformance init --hook " + hook + " --language " + language + " " + folder;
    String command = box.sh(init + " | sed -n 's/^Declared in phax.json: //p'").ok().out().strip();
    if (language.equals("java")) {
      assertThat(OfflineMaven.verify(box, folder).ok().out())
          .containsPattern("Tests run: [1-9]\\d*, Failures: 0, Errors: 0");
      assertThat(box.repo().resolve(folder + "/target/provider.jsa")).isNotEmptyFile();
    }
    box.sh("phax-conformance check --strict --hook " + hook).ok();

    Ran answer = box.sh("printf %s " + Sandbox.quote(request(hook)) + " | " + command).ok();
    assertThat(Json.compact(Json.parse(answer.out().getBytes(UTF_8)))).contains(expected(hook));
  }

  private static String request(Hook hook) {
    String stamp = "{\"$schema\": \"https://docs.phax.run/schemas/";
    return switch (hook) {
      case ARCHITECTURE -> stamp + "architecture-request/0.26.0.json\", \"files\": [\"src\"]}";
      case ORIENT -> "{\"files\": [" + MARKED_JSON + "]}";
      case SCOPES -> "{\"phase\": \"phase-01\", " + PLAN + "}";
      case PLAN_AUDITOR -> "{" + PLAN + "}";
      case BRIEF ->
          stamp
              + "brief-request/0.20.0.json\", \"phase\": \"phase-01\", \"base\": \""
              + "0".repeat(40)
              + "\", \"terminal\": false, \"files\": null, "
              + PLAN
              + "}";
      case DIAGNOSTICS, GATE_REPORT -> "";
    };
  }

  private static String expected(Hook hook) {
    return switch (hook) {
      case ARCHITECTURE -> "\"parts\":[{\"id\":\"repository\"";
      case ORIENT -> "{\"rows\":[{\"id\":\"small-steps\"";
      case SCOPES -> "{\"closed\":[\"a\",\"é.md\"]}";
      case PLAN_AUDITOR -> "[{\"message\":\"plans 11 files: split it\",\"phases\":[\"phase-02\"]}]";
      case BRIEF -> "\"files\":[\"a/x\",\"b/x\",\"é.md\"]";
      case DIAGNOSTICS, GATE_REPORT -> "\"location\":{\"file\":" + MARKED_JSON;
    };
  }
}

package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** phax-sarif and phax-junit around real tools, with the lines that the docs give. */
@Tag("slow")
@EnabledIfEnvironmentVariable(
    named = RealToolsIT.NODE_MODULES,
    matches = ".+",
    disabledReason = "needs the node_modules that .ci/run installs")
class RealToolsIT {
  static final String NODE_MODULES = "PHAX_TEST_NODE_MODULES";

  private static final String TEST =
      """
      import { expect, test } from "vitest"
      import { add } from "../src/add.js"
      test.fails("adds", () => expect(add(1, 2)).toBe(3))
      """;

  private Sandbox box;

  @BeforeEach
  void makeAProject(@TempDir Path temporary) throws IOException {
    box = Sandbox.in(temporary);
    box.write(".gitignore", "node_modules\n")
        .write("package.json", "{\"type\": \"module\"}")
        .write("eslint.config.js", "export default [{ rules: { 'no-var': 'error' } }]\n")
        .write("src/add.js", "export const add = (a, b) => 0\n")
        .script("install", "ln -s " + Sandbox.quote(System.getenv(NODE_MODULES)) + " node_modules")
        .run("./install")
        .ok();
  }

  // JUnit logs a warning for each link that leads out of a temporary folder.
  @AfterEach
  void removeTheLink() throws IOException {
    Files.deleteIfExists(box.repo().resolve("node_modules"));
  }

  /**
   * A source that the tool accepts, one that it faults on the rule, and a config that it refuses.
   */
  record RealTool(
      String command,
      String suffix,
      String good,
      String bad,
      String rule,
      String config,
      String broken) {}

  static List<RealTool> oneToolForEachFormat() throws IOException {
    String shellcheck =
        documented("sarif.md", "phax-sarif gate-report --format gnu --only **/*.sh");
    String script = "#!/bin/sh\necho \"$1\"\n";
    String unquoted = script.replace("\"", "");
    String test = "import { test } from 'vitest'\ntest('t', () => { %s })\n";
    return List.of(
        new RealTool(
            documented("sarif.md", "phax-sarif gate-report -- node_modules/.bin/eslint"),
            ".js",
            "let a\n",
            "var a\n",
            "no-var",
            "eslint.config.js",
            "export default [{ rules: { nope: 2 } }]"),
        new RealTool(
            documented("sarif.md", "phax-sarif gate-report --format tsc"),
            ".ts",
            "export const a = 1\n",
            "export const a: string = 1\n",
            "TS2322",
            "tsconfig.json",
            "{\"compilerOptions\": {\"nope\": 1}}"),
        new RealTool(
            documented("sarif.md", "phax-sarif gate-report --format files -- node_modules")
                .replaceFirst("\\.$", "lib"),
            ".js",
            "let a;\n",
            "let   a\n",
            "prettier",
            ".prettierrc",
            "{\"semi\": \"nope\"}"),
        new RealTool(shellcheck, ".sh", script, unquoted, "SC2086", ".shellcheckrc", "nope \""),
        new RealTool(
            shellcheck.replaceAll("gnu|gcc", "checkstyle"),
            ".sh",
            script,
            unquoted,
            "ShellCheck.SC2086",
            ".shellcheckrc",
            "nope \""),
        new RealTool(
            documented("sarif.md", "phax-junit gate-report -- node_modules/.bin/vitest"),
            ".test.js",
            test.formatted(""),
            test.formatted("null.x"),
            "test-failed",
            "vitest.config.js",
            "throw new Error('nope')"));
  }

  @ParameterizedTest
  @MethodSource("oneToolForEachFormat")
  void cleanWithAnOldFindingWithANewOneAndWithABrokenConfig(RealTool tool) throws IOException {
    String changed = tool.command().startsWith("phax-sarif") ? "--changed lines" : "--changed";
    String step = tool.command().replace("gate-report", "gate-report " + changed);
    box.standIn(
            "shellcheck",
            "exec " + Sandbox.quote(Sandbox.onMachine("shellcheck").orElseThrow()) + " \"$@\"")
        .write("tsconfig.json", "{\"compilerOptions\": {\"types\": []}}")
        .write(
            "phax.json",
            "{\"gateProfiles\": {\"p\": [{\"command\": \"%s\", \"output\": \"gate-report\"}]}}"
                .formatted(step));
    box.write("lib/a" + tool.suffix(), tool.good()).commit().run("phax", "gate").ok();

    box.write("lib/old" + tool.suffix(), tool.bad()).commit();
    box.run("git", "mv", "lib/old" + tool.suffix(), "lib/moved" + tool.suffix()).ok();
    assertThat(box.run(step.split(" ", -1)).ok().out())
        .contains("\"findings\":[]")
        .containsPattern("left out 1 result|1 at the base too");

    assertThat(
            box.commit()
                .write("lib/a" + tool.suffix(), tool.bad())
                .run("phax", "gate")
                .exits(4)
                .out())
        .contains(tool.rule() + " at lib/a" + tool.suffix())
        .doesNotContain("lib/moved");

    box.write("lib/a" + tool.suffix(), tool.good()).write(tool.config(), tool.broken());
    assertThat(box.run("phax", "gate").exits(4).out()).containsPattern("nope|\\.shellcheckrc");
  }

  @Test
  void eslintGivesItsHelpUrlAndASyntaxError() throws IOException {
    box.write("phax.json", eslintConfig()).commit().run("phax", "gate").ok();

    assertThat(box.write("src/a b.js", "let a\nvar b\n").run("phax", "gate").exits(4).out())
        .contains("no-var at src/a b.js:2", "https://eslint.org/docs/latest/rules/no-var");
    assertThat(box.write("src/a b.js", "let = = (\n").run("phax", "gate").exits(4).out())
        .contains("at src/a b.js:1", "Parsing error");
  }

  @Test
  void phaxSarifConformsStrictlyWithAScenario() throws IOException {
    box.write("phax.json", eslintConfig())
        .write(
            "phax-scenarios/two-vars.yaml",
            """
            version: 1
            verdict: fail
            files:
              src/new.js: |
                var a = 1 // phax-expect: no-var
                let b = 2
                var c = 3 // phax-expect: no-var
            """)
        .commit();

    box.run("phax-conformance", "check", "--strict").ok();
  }

  @Test
  void vitestOnACleanProjectWithFindingsWithASyntaxErrorAndWithABrokenConfig() throws IOException {
    String base = head();
    box.write("test/add.test.js", TEST);
    assertThat(judge("\"verdict\":\"authored\"", base).ok().out()).contains("\"findings\":[]");
    String passed = "\"verdict\":\"passed\",\"acceptanceCommit\":\"" + head() + "\"";

    box.write("test/add.test.js", TEST.replace(".fails", ""));
    assertThat(judge(passed, base).ok().out()).contains("test-failed", "\"lines\":[3,3]");
    box.write("src/add.js", "let = = (\n");
    assertThat(judge(passed, base).ok().out()).contains("test-failed", "\"lines\":null");
    box.write("src/add.js", "export const add = (a, b) => a + b\n");
    assertThat(judge(passed, base).ok().out()).contains("\"findings\":[]");
    box.write("vitest.config.js", "export default {{\n");
    assertThat(judge(passed, base).exits(1).err()).contains("wrote no JUnit XML", "vitest.config");
  }

  @Test
  void phaxJunitConformsStrictlyWithScenarios() throws IOException {
    String weakened =
        TEST.replace(".fails", "").replace("toBe(3))", "toBe(0)) // phax-expect: test-changed");
    box.write(
            "phax.json",
            """
            {"commands": {"setup": ["./install"]}, "acceptance": {"command": "%s"}}
            """
                .formatted(vitestLine()))
        .write("test/zero.test.js", "import { test } from 'vitest'\ntest('zero', () => {})\n")
        .write(
            "phax-scenarios/authored.yaml",
            "version: 1\nverdict: pass\nacceptance: {verdict: authored}\n" + asFiles(TEST))
        .write(
            "phax-scenarios/weakened.yaml",
            "version: 1\nverdict: fail\nacceptance: {verdict: passed}\nbefore:\n"
                + asFiles(TEST).indent(2)
                + asFiles(weakened))
        .commit();

    box.run("phax-conformance", "check", "--strict").ok();
  }

  private static String asFiles(String test) {
    return "files:\n  test/add.test.js: |\n" + test.indent(4);
  }

  private String head() throws IOException {
    return box.commit().run("git", "rev-parse", "HEAD").ok().out().strip();
  }

  private Ran judge(String question, String base) throws IOException {
    box.write(
        "../request",
        """
        {"$schema":"https://docs.phax.run/schemas/acceptance-request/0.33.0.json",%s,"base":"%s",
         "phase":"phase-01","acceptancePhase":"phase-01","files":["test/add.test.js"]}
        """
            .formatted(question, base));
    return box.sh(vitestLine() + " <../request");
  }

  private static String eslintConfig() throws IOException {
    return """
    {"commands": {"setup": ["./install"]},
     "brief": {"command": "%s", "push": "findings"},
     "gateProfiles": {"default": [{"command": "%s", "surface": "structural", "firing": "every-phase",
       "input": "gate-request", "output": "gate-report"}]}}
    """
        .formatted(
            documented("sarif.md", "phax-sarif brief -- node_modules/.bin/eslint"),
            documented("sarif.md", "phax-sarif gate-report -- node_modules/.bin/eslint"));
  }

  private static String vitestLine() throws IOException {
    return documented("phax-junit.md", "phax-junit acceptance --mark vitest");
  }

  private static String documented(String page, String start) throws IOException {
    Matcher line =
        Pattern.compile("`(" + Pattern.quote(start) + "[^`]*)`")
            .matcher(Files.readString(Checkout.ROOT.resolve("docs").resolve(page)));
    assertThat(line.find()).as("%s has a line that starts %s", page, start).isTrue();
    return line.group(1);
  }
}

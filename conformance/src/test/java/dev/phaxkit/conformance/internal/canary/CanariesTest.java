package dev.phaxkit.conformance.internal.canary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.phaxkit.conformance.internal.cli.ScratchRepository;
import dev.phaxkit.core.process.Programs;
import dev.phaxkit.core.tree.Git;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the canaries on a small project with real tools, behind gates that can and cannot fail. */
class CanariesTest {
  private static final String TEST = "canary/package.json/test";
  private static final String LOAD = "canary/package.json/load";

  private ScratchRepository repository;

  @BeforeEach
  void writeAProject(@TempDir Path temporary) throws IOException {
    repository = new ScratchRepository(temporary);
    assumeTrue(Programs.from(repository.root()).find("node").isPresent(), "needs node");
    writeProject("");
    repository.write(".gitignore", "copy\n");
  }

  private void writeProject(String folder) throws IOException {
    repository
        .write(folder + "package.json", "{}")
        .write(folder + "src/total.js", "module.exports = 1;\n")
        .write(
            folder + "test/total.test.js",
            """
            const test = require('node:test');
            const total = require(process.env.FROM || '../src/total.js');
            test('is one', () => require('node:assert').equal(total, 1));
            """);
  }

  /**
   * Run the canaries behind a gate with one script for each step. RUN stands for the project's
   * tests.
   */
  private ScratchRepository.Ran check(String setup, String scripts, String... options)
      throws IOException {
    List<Object> steps = new ArrayList<>();
    for (String script : scripts.split(" THEN ", -1)) {
      String file = "step" + steps.size() + ".sh";
      repository.write(
          file, script.replace("RUN", "node test/total.test.js").replace("~", "\n") + "\n");
      steps.add(Json.object("command", "sh " + file));
    }
    repository.write("setup.sh", setup);
    repository.write(
        "phax.json",
        Json.pretty(
            Json.object(
                "commands",
                Json.object("setup", List.of("sh setup.sh")),
                "gateProfiles",
                Json.object("all", steps))));
    repository.git("add", "-A");
    repository.git(
        "-c",
        "user.name=a",
        "-c",
        "user.email=a@example.invalid",
        "commit",
        "--allow-empty",
        "-qm",
        "Base");
    List<String> arguments =
        new ArrayList<>(List.of("check", "--canaries", "--json", "../last.json"));
    arguments.addAll(List.of(options));
    return repository.kit(arguments.toArray(String[]::new));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
      '' # true                                   # test load # no step runs the project's tests
      '' # RUN | cat                              # test load # printed the failure and still passed: a pipe swallows
      '' # RUN 2>&1 | tail -0                     # test load # in `sh step0.sh`, a pipe swallows
      '' # RUN || true                            # test load # `||` hides the exit code
      '' # RUN~echo done                          # test load # a later command's exit code replaces
      '' # RUN; exit 0                            # test load # it ends with `exit 0`
      '' # RUN >/dev/null 2>&1 &~wait             # test load # in the background
      '' # node --check test/total.test.js        # test load # skips or filters them
      '' # git diff --quiet HEAD THEN RUN || true # test load # does not count, since it fails on a harmless edit too
      '' # node --test-name-pattern=one test/total.test.js # test # skips or filters them
      cp -R src copy # FROM=../copy/total.js RUN  # load      # import an installed or built copy
      '' # test -e copy || RUN || exit 1; : >copy # test load # skips or filters them
      """)
  void aGateThatCannotFailIsAWarningWithItsLikelyCause(
      String setup, String gate, String survivors, String cause) throws IOException {
    String out = check(setup, gate).exits(0).out();

    assertThat(repository.idsThat("warned"))
        .map(id -> id.replace("canary/package.json/", ""))
        .containsExactly(survivors.split(" ", -1));
    assertThat(out).contains("In the project package.json", cause, "SURVIVED");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "RUN",
        "RUN >/dev/null 2>&1",
        "RUN >copy 2>&1; ! grep -qE 'not ok|Error' copy",
        "if RUN; then echo fine | cat; else exit 3; fi",
        "git diff --quiet HEAD || RUN",
        "rm -rf copy; cp -R src copy THEN FROM=../copy/total.js RUN",
        "! grep -rq JSON.parse src test THEN RUN"
      })
  void aRightButUnusualGateDrawsNoWarning(String gate) throws IOException {
    assertThat(check("", gate, "--strict").exits(0).out())
        .endsWith("package.json  caught        caught       -\n");

    assertThat(repository.idsThat("passed")).containsExactly("canary/clean-gate", TEST, LOAD);
  }

  @Test
  void aStepThatRejectsAnyEditBeforeItsTestsShowsNothing() throws IOException {
    assertThat(check("", "git diff --quiet HEAD && RUN").exits(2).out())
        .contains("on a harmless edit there too", "not shown");

    assertThat(repository.idsThat("skipped")).containsExactly(TEST, LOAD);
  }

  @Test
  void aCanaryCostsOneRunOfTheGateAndLeavesNoTrace() throws IOException {
    ScratchRepository.Ran ran =
        check("", "echo run >>" + repository.outside("runs") + "; RUN").exits(0);

    assertThat(repository.outside("runs")).hasContent("run\nrun\nrun\n");
    assertThat(ran.err())
        .contains("Canary 2 of 2: code that cannot load or compile in package.json");
    assertThat(new Git(repository.root()).run("status", "--short")).isEmpty();
    assertThat(repository.root().resolve(".git/worktrees")).doesNotExist();
  }

  @Test
  void aProjectThatNoStepCoversAndAnUncheckedTypeAreNamed() throws IOException {
    writeProject("web/");
    repository.write("tsconfig.json", "{}").write("src/types.ts", "export const a = 1;\n");

    assertThat(check("", "RUN", "--strict").exits(1).out())
        .contains("no step covers the folder web", "no step runs the project's type checker");

    assertThat(repository.idsThat("failed"))
        .containsExactly(
            "canary/package.json/types",
            "canary/web/package.json/test",
            "canary/web/package.json/load");
  }

  @Test
  void aGateThatIsRedBeforeAnyCanaryIsReportedAsThat() throws IOException {
    assertThat(check("", "echo no such tool; exit 1").exits(1).out())
        .contains("The gate is red before any canary", "no such tool", "not tried");

    assertThat(repository.idsThat("skipped")).containsExactly(TEST, LOAD);
    check("", "exit 1", "--only", TEST).exits(2);
  }

  @Test
  void nothingIsWrittenThroughALinkIntoTheUsersTree() throws IOException {
    String setup = "rm -r src && ln -s " + repository.root() + "/src src";

    check(
            setup,
            "cat " + repository.root() + "/src/total.js >>" + repository.outside("seen") + "; RUN")
        .exits(0);

    assertThat(repository.idsThat("skipped")).containsExactly(LOAD);
    assertThat(repository.outside("seen")).content().doesNotContain("canary");
  }

  @Test
  void manyProjectsAreSampledAndAnyOneCanBeChosen() throws IOException {
    for (int i = 10; i < 40; i++) {
      repository.write("p" + i + "/package.json", "{}").write("p" + i + "/a.js", "");
    }

    assertThat(check("", "true").exits(0).out())
        .contains("a sample of 12 of the 31 projects", "partial run");
    assertThat(repository.idsThat("warned"))
        .hasSize(13)
        .doesNotContain("canary/p39/package.json/load");

    check("", "true", "--only", "canary/p39/**").exits(0);
    assertThat(repository.idsThat("warned")).containsExactly("canary/p39/package.json/load");
  }

  @Test
  void aBaselineHoldsAKnownSurvivorUntilItIsCaught() throws IOException {
    repository.write("known.txt", "canary/package.json/*\n");

    check("", "true", "--strict", "--baseline", "known.txt").exits(0);
    assertThat(check("", "RUN", "--strict", "--baseline", "known.txt").exits(1).out())
        .contains("It passes now");
  }

  @Test
  void whatCannotBeProvedIsRefused() throws IOException {
    assertThat(repository.kit("check", "--canaries").exits(2).err()).contains("no gate step");
    assertThat(check("", "RUN", "--hook", "orient").exits(2).err())
        .contains("checks the gate and no provider");
    Files.delete(repository.root().resolve("package.json"));
    assertThat(check("", "RUN").exits(2).err()).contains("found no JavaScript");
  }
}

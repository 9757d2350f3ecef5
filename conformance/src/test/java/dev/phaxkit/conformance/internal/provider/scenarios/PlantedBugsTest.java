package dev.phaxkit.conformance.internal.provider.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.phaxkit.conformance.internal.OutputFiles;
import dev.phaxkit.conformance.internal.Resources;
import dev.phaxkit.conformance.internal.cli.ScratchRepository;
import dev.phaxkit.core.process.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Three providers around ESLint, with one scenario on a clean tree. They run against a stand-in for
 * ESLint, unless {@code -Dphax.eslint=DIR} names a {@code node_modules} that holds ESLint 9.
 */
class PlantedBugsTest {
  private static final List<String> FILES =
      List.of(
          "tools/lint.cjs",
          "tools/gate.cjs",
          "tools/brief.cjs",
          "tools/architecture.cjs",
          "eslint.config.js",
          "package.json",
          "src/core/total.js",
          "src/cli/main.js",
          "phax-scenarios/sloppy.yaml");
  private static final String CONFIG =
      """
      {"commands": {"setup": ["ln -s MODULES node_modules"]},
       "architecture": {"command": "node tools/architecture.cjs"},
       "brief": {"command": "node tools/brief.cjs"},
       "gateProfiles": {"lint": [
         {"command": "node tools/gate.cjs", "output": "gate-report", "input": "gate-request"}]}}""";
  private static final Set<String> SAMPLE =
      Set.of("Counts lines from zero", "Lints the main checkout");

  private ScratchRepository repository;
  private Path modules;

  static Stream<PlantedBug> sample() {
    return PlantedBug.all().stream().filter(bug -> SAMPLE.contains(bug.bug()));
  }

  static Stream<PlantedBug> rest() {
    return PlantedBug.all().stream().filter(bug -> !SAMPLE.contains(bug.bug()));
  }

  @BeforeEach
  void create(@TempDir Path temporary) throws IOException {
    repository = new ScratchRepository(temporary);
    modules = repository.outside("modules");
    for (String file : List.of("eslint/config.js", "eslint/bin/eslint.js")) {
      OutputFiles.write(
          modules.resolve(file), Resources.text(PlantedBug.FOLDER + "stand-in/" + file));
    }
    modules = Path.of(System.getProperty("phax.eslint", modules.toString()));
    Files.createSymbolicLink(repository.root().resolve("node_modules"), modules);
    Files.delete(repository.root().resolve("src/a.txt"));
    for (String file : FILES) {
      repository.write(file, Resources.text(PlantedBug.FOLDER + "repository/" + file));
    }
    repository
        .write("phax.json", CONFIG)
        .write(".gitignore", "node_modules\ngenerated\n.cache\n")
        .write("generated/parts.json", "{}");
  }

  @Test
  @Tag("slow")
  void theCorrectProvidersPassEveryScenarioCase() throws IOException {
    check().exits(0);

    assertThat(repository.idsThat("passed"))
        .filteredOn(id -> id.startsWith("scenario/") || id.contains("rehearsal"))
        .hasSize(23);
  }

  @ParameterizedTest
  @MethodSource("sample")
  void aBugIsCaughtWithAMessageThatNamesIt(PlantedBug bug) throws IOException {
    String text = repository.read(bug.file());
    assertThat(text).containsOnlyOnce(bug.old());
    repository.write(bug.file(), text.replace(bug.old(), bug.replacement()));

    ScratchRepository.Ran ran =
        check("--hook", bug.hook().toString(), "--only", bug.cases()).exits(1);

    assertThat(repository.cases())
        .as(ran.out())
        .anyMatch(
            test ->
                test.get("status").equals("failed") && test.get("message").contains(bug.says()));
  }

  @ParameterizedTest
  @MethodSource("rest")
  @Tag("slow")
  void everyOtherBugIsCaughtToo(PlantedBug bug) throws IOException {
    aBugIsCaughtWithAMessageThatNamesIt(bug);
  }

  @Test
  void everyScenarioRuleHasABugThatBreaksIt() {
    List<String> cases = PlantedBug.all().stream().map(PlantedBug::listedCase).toList();

    assertThat(ScenarioRule.values())
        .filteredOn(rule -> !ScenarioRule.variations().contains(rule))
        .allSatisfy(rule -> assertThat(rule.listedCases()).containsAnyElementsOf(cases));
  }

  private ScratchRepository.Ran check(String... options) throws IOException {
    assumeTrue(Programs.from(repository.root()).find("node").isPresent(), "Node is not installed");
    repository.write(
        "phax.json", repository.read("phax.json").replace("MODULES", modules.toString()));
    repository.git("add", "--all");
    repository.git(
        "-c",
        "user.name=a",
        "-c",
        "user.email=a@example.invalid",
        "commit",
        "--quiet",
        "-m",
        "Start");
    return repository.kit(
        Stream.concat(Stream.of("check", "--strict", "--json", "../last.json"), Stream.of(options))
            .toArray(String[]::new));
  }
}

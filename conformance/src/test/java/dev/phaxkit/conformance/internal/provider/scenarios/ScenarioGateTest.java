package dev.phaxkit.conformance.internal.provider.scenarios;

import static dev.phaxkit.conformance.internal.provider.scenarios.TodoRepository.GATE;
import static dev.phaxkit.conformance.internal.provider.scenarios.TodoRepository.NEW_TODO;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A scenario's verdict is that of the gate which phax would run. */
class ScenarioGateTest {
  private static final String VERDICT = "scenario/*/verdict";

  private TodoRepository repository;

  @BeforeEach
  void create(@TempDir Path temporary) throws IOException {
    repository = new TodoRepository(temporary);
    repository.commit();
  }

  @Test
  void aStepThatFiresOnlyInTheLastPhaseDoesNotFailAnEarlierOne() throws IOException {
    repository.config("", GATE.replace("}", ", \"firing\": \"terminal\"}"));
    repository.scenario("early", NEW_TODO + "plan: [[src/new.txt], []]\nverdict: fail\n");

    assertThat(repository.check(VERDICT).exits(1).out())
        .contains("The verdict is pass, not fail", "phax would not run gate-report here");
  }

  @Test
  void aScenarioCanNameItsProfile() throws IOException {
    repository.tree.write(
        "phax.json",
        "{\"gateProfiles\": {\"a\": [{\"command\": \"true\"}], \"b\": [" + GATE + "]}}");
    repository.scenario("first", NEW_TODO + "verdict: pass\n");
    repository.scenario("named", NEW_TODO + "verdict: fail\nprofile: b\n");
    repository.check(VERDICT).exits(0);

    repository.scenario("unknown", NEW_TODO + "profile: c\n");
    assertThat(repository.check("gate-report/location-lines").exits(2).out())
        .contains("unknown.yaml:5: profile: the config has no gate profile \"c\"");
  }

  @Test
  void aStepReadsWhatTheLogStepBeforeItBuilt() throws IOException {
    repository.tree.write("build.sh", "[ ! -f docs/new.md ] || echo TODO >src/built.txt");
    repository.config("", "{\"command\": \"sh build.sh\"}," + GATE);
    repository.scenario("built", "files: {docs/new.md: a}\nverdict: fail\n");

    repository.check(VERDICT).exits(0);
  }

  @Test
  void aLogStepThatFailsAnywayShowsNothingAboutTheChange() throws IOException {
    repository.config("", "{\"command\": \"false\"}," + GATE);
    repository.scenario("a", "files: {docs/new.md: a}\nverdict: fail\n");

    assertThat(repository.check(VERDICT).exits(2).out())
        .contains("That step fails without the change too.");
  }

  @Test
  void findingsThatTheTreeHadAreNamedAndNotCounted() throws IOException {
    repository.tree.write("src/old.txt", "TODO\n").write("step.sh", TodoRepository.STEP + "exit 1");
    repository.scenario("a", "files: {docs/new.md: a}\nverdict: pass\n");

    assertThat(repository.check(VERDICT).exits(0).out()).contains("Not counted: 1 finding");
  }

  @Test
  void everyStepIsToldItsBaseUnlessUpstreamJudges() throws IOException {
    Path told = repository.tree.outside("told");
    repository
        .tree
        .write(
            "log.sh",
            "[ \"${PHAX_BASE-none}\" = \"$(git rev-parse HEAD)\" ] && echo base >>%s || echo \"${PHAX_BASE-none}\" >>%1$s\n"
                .formatted(told))
        .write("step.sh", ". ./log.sh\n" + TodoRepository.STEP);
    repository.config(
        "", "{\"command\": \"sh log.sh\"}," + GATE.replace(", \"input\": \"gate-request\"", ""));
    repository.scenario("a", "before: {files: {b: b}}\nfiles: {c: c}\nverdict: pass\n");

    repository.check(VERDICT + " */rehearsal */answers").exits(0);
    assertThat(Files.readAllLines(told)).hasSizeGreaterThan(4).containsOnly("base");

    Files.delete(told);
    repository.check(VERDICT + " */rehearsal */answers", "--release", "0.43.0").exits(0);
    assertThat(Files.readAllLines(told)).containsOnly("none");
  }
}

package dev.phaxkit.conformance.internal.provider.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.conformance.internal.cli.ScratchRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvidenceTest {
  private ScratchRepository repository;

  @BeforeEach
  void create(@TempDir Path temporary) throws IOException {
    repository = new ScratchRepository(temporary);
  }

  @Test
  void aStepThatNeverFindsAnythingPassesNoCheckOfFindings() throws IOException {
    String out = repository.provider("take; findings=; sound").check("gate-report").exits(0).out();

    assertThat(out)
        .contains(
            "Seen from gate-report: 5 answers, 0 findings, 0 locations. It never reported a finding");
    assertThat(repository.idsThat("skipped"))
        .contains(
            "gate-report/relative-location",
            "gate-report/location-exists",
            "gate-report/location-lines");
    assertThat(Files.readString(repository.outside("last.json")))
        .contains("\"gate-report: 5 answers");
  }

  @Test
  void aFindingThatEveryAnswerRepeatsCountsOnce() throws IOException {
    String out =
        repository.provider("take; related=README.md; sound").check("gate-report").exits(0).out();

    assertThat(out).contains("Seen from gate-report: 5 answers, 1 finding, 2 locations\n");
  }

  @Test
  void aBriefIsHeldToTheGateWhenBothAreChecked() throws IOException {
    repository.write(
        "phax.json",
        """
        {"brief": {"command": "./p.sh brief"},
         "gateProfiles": {"fast": [{"command": "true"}], "full": [{"command": "./p.sh gate-report", "output": "gate-report"}]}}""");
    String[] check = {"check", "--strict", "--only", "*/agrees-with-gate"};

    assertThat(repository.provider("take; sound").kit(check).exits(0).out()).contains("1 passed");
    // A brief may answer for files, and not for the folders above them.
    repository
        .provider("take; [ $hook = brief ] && ! has src/a.txt && findings=; sound")
        .kit(check)
        .exits(0);
    repository.provider("take; [ $hook = brief ] && sound || sound | sed s/no-io/other/");
    assertThat(repository.kit(check).exits(2).out()).contains("named no common rule");
  }

  @Test
  void whatOnlyAGeneratedRequestCausesIsFoundByTheOtherChecksEvenAlone() throws IOException {
    repository.provider("take; has ' ' && touch spaced && phase=phase-9; sound");

    repository
        .check(
            "plan-auditor",
            "--generate",
            "12",
            "--seed",
            "6",
            "--only",
            "*/known-phases",
            "--only",
            "*/side-effects/tree")
        .exits(0);

    assertThat(repository.idsThat("warned"))
        .containsExactly("plan-auditor/known-phases", "plan-auditor/side-effects/tree");
  }

  @Test
  void aWriteInANestedRepositoryIsNoticed() throws IOException {
    repository.git("init", "--quiet", "vendor");
    repository.write("vendor/lib.txt", "a\n").provider("echo b >>vendor/lib.txt; sound");

    assertThat(repository.check("diagnostics", "--strict").exits(1).out())
        .contains("vendor/lib.txt (changed)");
  }

  @Test
  void aSubmoduleThatGitCannotOpenIsLeftOut() throws IOException {
    repository.git("update-index", "--add", "--cacheinfo", "160000," + "1".repeat(40) + ",vendor");
    repository.write("vendor/.git", "gitdir: ../gone\n").provider("sound");

    repository.check("diagnostics", "--strict").exits(0);
  }

  @Test
  void shellSyntaxInAConfiguredCommandIsWarnedOfAndNamedWhenItFails() throws IOException {
    repository.write("phax.json", "{\"scopes\": {\"command\": \"true && ./p.sh scopes\"}}");

    ScratchRepository.Ran ran = repository.kit("check", "--quick").exits(1);

    assertThat(ran.err()).contains("the operator &&", "there is no shell", "sh scripts/");
    assertThat(ran.out()).contains("there is no shell");
  }
}

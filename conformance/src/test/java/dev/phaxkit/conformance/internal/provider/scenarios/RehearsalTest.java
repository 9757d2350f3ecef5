package dev.phaxkit.conformance.internal.provider.scenarios;

import static dev.phaxkit.conformance.internal.provider.scenarios.TodoRepository.GATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.conformance.internal.provider.rehearsal.UncommittedChanges;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.schemas.internal.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RehearsalTest {
  private static final String REHEARSAL = "*/rehearsal";

  private TodoRepository repository;

  @BeforeEach
  void create(@TempDir Path temporary) throws IOException {
    repository = new TodoRepository(temporary);
  }

  @Test
  void aMissingIgnoredFileIsNamedWithASetupLineThatMendsIt() throws IOException {
    repository
        .tree
        .write(".gitignore", ".idea\n.env\n")
        .write(".idea/a", "")
        .write(".env", "A=1\n")
        .write("step.sh", "cat .env >/dev/null || exit 1\n" + TodoRepository.STEP);
    repository.commit();
    String setup =
        "\"commands\": {\"setup\": [\"cp -R " + repository.tree.root() + "/.env .env\"]}";

    assertThat(repository.check(REHEARSAL, "--rehearse").exits(1).out())
        .contains("Likely missing: .env,", setup);
    repository.config(setup + ",", GATE);
    repository.check(REHEARSAL, "--rehearse").exits(0);
  }

  @Test
  void aStepThatPassesWithoutItsToolIsWarnedOfEvenWithNoScenario() throws IOException {
    repository
        .tree
        .write(".gitignore", "node_modules\n")
        .write("package-lock.json", "{}")
        .write("node_modules/lint", "")
        .write("step.sh", "cat node_modules/lint\n" + TodoRepository.STEP);
    repository.commit();

    assertThat(repository.check(REHEARSAL, "--rehearse").exits(1).out())
        .contains(
            "complain of a missing file", "Likely missing: node_modules/", "installs or builds it");
  }

  @Test
  void uncommittedChangesAreCarriedInAndSetupRunsOnce() throws IOException {
    repository.commit();
    Files.delete(repository.tree.root().resolve("docs/b.md"));
    repository.tree.git("mv", "README.md", "READ ME.md");
    Path seen = repository.tree.outside("seen");
    repository
        .tree
        .write("src/a.txt", "edited\n")
        .write(
            "setup.sh", "{ cat src/a.txt; ls . .phax-context; git ls-files 'READ*'; } >>" + seen);
    repository.config("\"commands\": {\"setup\": [\"sh setup.sh\"]},", GATE);
    repository.scenario("a", TodoRepository.NEW_TODO);
    repository.scenario("b", TodoRepository.NEW_TODO);

    repository.check("*/rehearsal scenario/*/findings").exits(0);

    assertThat(Files.readAllLines(seen))
        .containsOnlyOnce("edited", "request")
        .contains("READ ME.md", "setup.sh")
        .doesNotContain("docs");
  }

  @Test
  void changesInsideAnotherRepositoryAreNamedAsNotCarriedIn() throws IOException {
    repository.commit();
    assertThat(repository.check(REHEARSAL, "--rehearse").exits(0).out())
        .doesNotContain("another repository");

    repository.tree.git("init", "--quiet", "vendor");
    repository.tree.write("vendor/lib.txt", "new\n");

    assertThat(repository.check(REHEARSAL, "--rehearse").exits(0).out())
        .contains("Changes inside another repository are not copied into the worktree: vendor");
  }

  @Test
  void aRepositoryWithNoCommitIsRehearsedToo() throws IOException {
    repository.scenario("new", TodoRepository.NEW_TODO);

    repository.check("*/rehearsal scenario/*/findings").exits(0);

    assertThat(repository.tree.idsThat("passed")).hasSize(2);
  }

  @Test
  void aFailedSetupIsReportedOnceWithWhatItPrinted() throws IOException {
    repository.tree.write("setup.sh", "echo no lock file; exit 3");
    repository.config("\"commands\": {\"setup\": [\"sh setup.sh\"]},", GATE);
    repository.commit();

    assertThat(repository.check("rehearsal/* */rehearsal", "--rehearse").exits(1).out())
        .contains("no lock file");
    assertThat(repository.tree.idsThat("skipped")).containsExactly("gate-report/rehearsal");
  }

  @Test
  void aLaterCheckClearsAnAbandonedWorktreeAndNoOther() throws IOException {
    repository.commit();
    Path abandoned = repository.tree.outside("phax-rehearsal-12");
    Path own = repository.tree.outside("work/phax-rehearsal-34");
    repository.tree.git("worktree", "add", "--detach", abandoned + "/phax-rehearsal-12");
    repository.tree.git("worktree", "add", "--detach", own.toString());

    repository.check("*/command").exits(0);

    assertThat(abandoned).doesNotExist();
    assertThat(own).exists();
    assertThat(Disk.list(repository.tree.root().resolve(".git/worktrees")))
        .singleElement()
        .matches(record -> record.endsWith("phax-rehearsal-34"));
  }

  @Test
  void aFileThatWasJustUntrackedAndIgnoredIsNotCarriedIn() throws IOException {
    repository.tree.write(".env", "KEY=made-up\n");
    repository.commit();
    repository.tree.write(".gitignore", ".env\n").git("rm", "--quiet", "--cached", ".env");

    UncommittedChanges changes = UncommittedChanges.in(Workspace.locate(repository.tree.root()));

    assertThat(changes.written()).containsExactly(".gitignore");
    assertThat(changes.deleted()).containsExactly(".env");
  }
}

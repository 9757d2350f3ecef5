package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.conformance.internal.provider.rehearsal.TreeFiles;
import dev.phaxkit.conformance.internal.provider.rehearsal.UncommittedChanges;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScenarioRecorderTest {
  private TodoRepository repository;

  @BeforeEach
  void create(@TempDir Path temporary) throws IOException {
    repository = new TodoRepository(temporary);
    repository.tree.write("src/old.txt", "one\nTODO old\nsame\nsame\nend\n");
    repository.commit();
  }

  @Test
  void theSavedScenarioPassesBeforeAndAfterTheChangeIsUndone() throws IOException {
    repository
        .tree
        .write("src/new.txt", "a\nTODO new\n")
        .write("src/old.txt", "one\nTODO old\nsame\nTODO edited\nend\n");
    Files.delete(repository.tree.root().resolve("docs/b.md"));

    assertThat(repository.tree.kit("scenario", "todo").exits(0).out())
        .contains("no-todo at src/new.txt:2: Finish it", "no-todo at src/old.txt:4")
        .contains("Left out: docs/b.md.")
        .doesNotContain("src/old.txt:2");

    assertThat(repository.tree.read("phax-scenarios/todo.yaml"))
        .contains("files:\n  src/new.txt: |\n    a\n    TODO new\n", "at: TODO edited", "line: 2")
        .doesNotContain("one\n");
    repository.check("scenario/todo/findings scenario/todo/removed").exits(0);
    assertThat(repository.tree.idsThat("passed")).hasSize(2);
    repository.tree.git("checkout", "--", ".");
    Files.delete(repository.tree.root().resolve("src/new.txt"));
    repository.check("scenario/todo/findings").exits(0);
  }

  @Test
  void nothingIsSavedWithoutAChangeOrAFindingOrOverAnotherScenario() throws IOException {
    assertThat(repository.tree.kit("scenario", "a").exits(2).err())
        .contains("no uncommitted change");
    repository.tree.write("src/new.txt", "fine\n");
    assertThat(repository.tree.kit("scenario", "a").exits(2).err()).contains("draws no finding");
    assertThat(repository.tree.kit("scenario", "../a").exits(2).err()).contains("use only letters");
    assertThat(repository.tree.root().resolve("phax-scenarios")).doesNotExist();
    repository.scenario("a", "kept");
    assertThat(repository.tree.kit("scenario", "a").exits(2).err()).contains("a.yaml exists");
  }

  @Test
  void anyTextSurvivesBeingSavedAndReadBack(@TempDir Path temporary) throws IOException {
    List<String> pieces =
        List.of(
            "a", "a\n", "b\n", "\n", "\r\n", "\t", "  ", "# ", ": ", "- ", "null", "1", "é🧾",
            "\uFEFF", "\u0085", "\u2028", "'\"", "\\", "---\n");
    Random random = new Random(1);
    Supplier<String> text =
        () ->
            random
                .ints(random.nextInt(12), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(joining());
    TreeFiles old = new TreeFiles(Files.createDirectory(temporary.resolve("old")));
    TreeFiles now = new TreeFiles(Files.createDirectory(temporary.resolve("now")));
    for (int i = 0; i < 300; i++) {
      String shared = text.get();
      Files.writeString(old.resolve("f"), shared + text.get());
      Files.writeString(now.resolve("f"), text.get() + shared);
      Change change =
          ChangeDraft.of(
              new UncommittedChanges(List.of(), List.of("f"), List.of(), List.of()), old, now);

      ScenarioSource source =
          new ScenarioSource("s", ScenarioWriter.text(change, List.of(), List.of(), path -> ""));

      assertThat(
              ResolvedChange.of(ScenarioReader.read("s", source).change(), old, source)
                  .files()
                  .texts())
          .isEqualTo(Map.of("f", Files.readString(now.resolve("f"))));
    }
  }

  @Test
  void onlyTheFilesThatTheFindingsNeedAreSaved() throws IOException {
    repository.tree.write(
        "step.sh",
        "grep() { [ -f on ] && [ ! -f docs/b.md ] && command grep \"$@\"; }\n"
            + TodoRepository.STEP);
    repository.commit();
    Files.delete(repository.tree.root().resolve("docs/b.md"));
    repository
        .tree
        .write("src/new.txt", "TODO\n")
        .write("on", "yes\n")
        .write(".env.local", "KEY=secret\n")
        .write("notes", "secret\n")
        .write("image", "\0");

    assertThat(repository.tree.kit("scenario", "a").exits(0).out())
        .contains("with on, src/new.txt, docs/b.md.", "Left out: .env.local, image, notes.");
    assertThat(repository.tree.read("phax-scenarios/a.yaml")).doesNotContain("secret");

    repository.tree.kit("scenario", "b", "--path", ".", "--path", "notes").exits(0);
    assertThat(repository.tree.read("phax-scenarios/b.yaml")).containsOnlyOnce("secret");
  }

  @Test
  void aFileThatTheStepNeedsInOrderToRunIsNotTakenForPartOfTheChange() throws IOException {
    repository.tree.write("step.sh", ". ./.env.local\n" + TodoRepository.STEP);
    repository.commit();
    repository.tree.write("src/new.txt", "TODO\n").write(".env.local", "KEY=secret\n");

    assertThat(repository.tree.kit("scenario", "a").exits(2).err()).contains("--path");
    repository.tree.kit("scenario", "a", "--path", "src").exits(0);
    assertThat(repository.tree.read("phax-scenarios/a.yaml")).doesNotContain("secret");
  }

  @Test
  void aPrivateFileWithAFindingIsSavedOnlyIfItIsNamed() throws IOException {
    Path key = repository.tree.write("src/key", "TODO secret\n").root().resolve("src/key");
    Files.setPosixFilePermissions(key, PosixFilePermissions.fromString("rw-------"));
    Files.setPosixFilePermissions(
        repository.tree.root(), PosixFilePermissions.fromString("rwxr-xr-x"));

    assertThat(repository.tree.kit("scenario", "a").exits(2).err())
        .contains("src/key, which only you can read");
    repository.tree.kit("scenario", "a", "--path", "src/key").exits(0);
  }
}

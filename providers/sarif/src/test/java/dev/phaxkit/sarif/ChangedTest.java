package dev.phaxkit.sarif;

import static dev.phaxkit.sarif.Linted.checked;
import static dev.phaxkit.sarif.Linted.places;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.format.BriefFormat;
import dev.phaxkit.schemas.internal.format.GateFormat;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.sdk.Reply;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --changed} leaves a result out only if the base has it. */
class ChangedTest {
  /**
   * A linter of files whose lines are "def NAME", "use NAME" or other text. It reports each use of
   * a name that no file defines.
   */
  private static final String LINTER =
      """
      awk '$1 == "def" { defined[$2] } $1 == "use" { uses[FILENAME ":" FNR] = $2 }
        END { for (at in uses) if (!(uses[at] in defined)) { print at ": no " uses[at] " [undefined]"; found = 1 }
              exit found }' /dev/null $(find . -name '*.t')
      """;

  private static final String GATE = "gate-report --format gnu --findings-exit 1 --changed ";

  private Linted project;

  @BeforeEach
  void makeAProject(@TempDir Path folder) throws Exception {
    project = Linted.in(folder);
  }

  @Test
  void aNewErrorOnAnUntouchedLineFailsAndAnOldOneDoesNot() throws Exception {
    project.write("a.t", "def x\nuse x\nuse old\n").write("b.t", "use x\nuse old\n").commit();
    project.write("a.t", "use x\nuse old\n");

    Reply reply = project.call(GATE + "lines", LINTER, "");

    assertThat(places(reply)).containsExactly("undefined a.t:1", "undefined b.t:1");
    assertThat(reply.stdout()).contains("--changed left out 2 results that HEAD has too.");
    assertThat(places(project.call(GATE + "files", LINTER, "")))
        .containsExactly("undefined a.t:1", "undefined a.t:2", "undefined b.t:1");
  }

  @Test
  void aMoveOrANewModeRevivesNothingInAGateOrABrief() throws Exception {
    project.write("a.t", "use old\n").write("b.t", "use older\n").commit();
    Files.move(project.root().resolve("a.t"), project.root().resolve("c.t"));
    assertThat(project.root().resolve("b.t").toFile().setExecutable(true)).isTrue();
    String brief = Json.compact(BriefFormat.REQUEST.write(BriefRequest.of("c.t")));

    assertThat(places(project.call(GATE + "files", LINTER, ""))).isEmpty();
    assertThat(project.call(GATE.replace("gate-report", "brief") + "lines", LINTER, brief).stdout())
        .contains("\"findings\":[]");
  }

  @Test
  void theBaseIsLintedOnlyWhenNeededAndOnceAndAPassingTreeIsTheNextBase() throws Exception {
    Path runs = project.root().resolveSibling("runs");
    String counted = "pwd >>" + runs + "\n" + LINTER;
    String base = project.write("a.t", "use old\n").commit();

    project.write("a.t", "use new\n").call(GATE + "lines", counted, "");
    assertThat(Files.readAllLines(runs)).hasSize(1);
    project.write("a.t", "text\nuse old\n").call(GATE + "lines", counted, "");
    project.commit();
    assertThat(places(project.call(GATE + "lines", counted, request(base)))).isEmpty();
    assertThat(places(project.write("b.t", "").call(GATE + "lines", counted, ""))).isEmpty();
    assertThat(Files.readAllLines(runs)).hasSize(5);
  }

  @Test
  void aBaseThatCannotBeLintedLeavesNothingOutAndTheReportSaysWhy() throws Exception {
    project.write("a.t", "use old\n").commit();
    project.write("config", "");

    Reply reply = project.call(GATE + "lines", "cat config || exit 2\n" + LINTER, "");

    assertThat(places(reply)).containsExactly("undefined a.t:1");
    assertThat(checked(reply).review().get(0).note())
        .contains("the base could not be linted", "config: No such file");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "gone.t:1: of no file",
        "a.t:1: no other linter ran [typecheck]",
        "vet: a.t:1: undefined: x",
        "# a/package\na.t:1: undefined: x",
        "a.t:1: error[E0425]: cannot find x",
        "a.t:1: warning: Parsing error: unexpected token",
        "a.t:1: error[TS5107]: a deprecated option"
      })
  void whatNamesNoFileOrHidesOtherResultsIsNeverOld(String line) throws Exception {
    project.write("a.t", "text\n").commit();

    assertThat(places(project.call(GATE + "lines", "echo 'a.t:1: old'; echo '" + line + "'", "")))
        .hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "a.go:3:2: package nope is not in std, 1",
    "a.go:5:12: pattern dist: no matching files found, 1",
    "go.mod:1: unknown directive: modul, 1",
    "a.go:7:12: unreachable code, 0"
  })
  void goVetChecksNothingAfterAPackageFailsToLoad(String line, int kept) throws Exception {
    project
        .write(
            "a.go",
            "package a\nimport (\n\t_ \"nope\"\n)\n//go:embed dist\nvar s string\nfunc f() {}\n")
        .write("go.mod", "modul a\n")
        .write("go", "#!/bin/sh\necho '" + line + "' >&2; exit 1\n");
    assertThat(project.root().resolve("go").toFile().setExecutable(true)).isTrue();
    project.commit();
    List<String> words =
        List.of("gate-report --format gnu --changed lines -- ./go vet".split(" ", -1));

    assertThat(places(Main.provider(words, project.root()).call(""))).hasSize(kept);
  }

  @Test
  void oldResultsDoNotExcuseAnUnknownExit() throws Exception {
    project.write("a.t", "use old\n").commit();

    Reply reply = project.call("gate-report --format gnu --changed lines", LINTER, "");

    assertThat(reply.exitCode()).isEqualTo(1);
    assertThat(reply.stderr()).contains("may have stopped early", "a.t:1: no old");
  }

  @Test
  void aFewRandomChangesFailExactlyWhereTheyShould() throws Exception {
    tryRandomChanges(1, 12);
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(longs = {2, 3, 4, 5})
  void manyRandomChangesFailExactlyWhereTheyShould(long seed) throws Exception {
    tryRandomChanges(seed, 50);
  }

  /**
   * Every line is unique, so its text says whether it is new, and whether it had a result at the
   * base. Some rounds are committed, so that cached and carried results are used too.
   */
  private void tryRandomChanges(long seed, int rounds) throws Exception {
    Model model = new Model(new Random(seed));
    model.save(project);
    project.commit();
    Set<Boolean> verdicts = new HashSet<>();
    for (int round = 0; round < rounds; round++) {
      Model changed = model.changed();
      changed.save(project);
      Map<String, String> expected = changed.results();
      expected.keySet().removeAll(model.results().keySet());

      assertThat(places(project.call(GATE + "lines", LINTER, "")))
          .as("seed %d, round %d", seed, round)
          .containsExactlyInAnyOrderElementsOf(expected.values());
      verdicts.add(expected.isEmpty());
      if (model.random.nextBoolean()) {
        project.write("round", "" + round).commit();
        model = changed;
      }
    }
    assertThat(verdicts).hasSize(2);
  }

  private static String request(String base) {
    return Json.compact(
        GateFormat.REQUEST.write(new GateRequest("p", base, true, List.of(PlannedPhase.of("p")))));
  }

  private static final class Model {
    private final Random random;
    private final Map<String, List<String>> files = new TreeMap<>();

    Model(Random random) {
      this.random = random;
      for (int i = 0; i < 4; i++) {
        files.put(newPath(), new ArrayList<>(Stream.generate(this::newLine).limit(30).toList()));
      }
    }

    Model(Model other) {
      random = other.random;
      other.files.forEach((path, lines) -> files.put(path, new ArrayList<>(lines)));
    }

    Model changed() {
      Model next = new Model(this);
      for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
        String path = next.anyPath();
        List<String> lines = next.files.get(path);
        int at = random.nextInt(lines.size());
        switch (random.nextInt(6)) {
          case 0 -> lines.add(at, newLine());
          case 1 -> lines.set(at, newLine());
          case 2 -> lines.remove(at);
          case 3 ->
              next.files
                  .values()
                  .forEach(all -> all.removeIf(line -> line.startsWith("def n" + at % 12 + " ")));
          // A line that moves to another file is a changed line there, so it gets a new identity.
          case 4 -> next.files.get(next.anyPath()).add(0, lines.remove(at) + random.nextInt(10));
          default -> next.files.put(newPath(), next.files.remove(path));
        }
      }
      return next;
    }

    /** Map each line that has a result to the finding that it would be. */
    Map<String, String> results() {
      List<String> all = files.values().stream().flatMap(List::stream).toList();
      Map<String, String> results = new TreeMap<>();
      files.forEach(
          (path, lines) -> {
            for (String line : lines) {
              String definition = "def " + line.split(" ", -1)[1] + " ";
              if (line.startsWith("use")
                  && all.stream().noneMatch(each -> each.startsWith(definition))) {
                results.put(line, "undefined " + path + ":" + (lines.indexOf(line) + 1));
              }
            }
          });
      return results;
    }

    void save(Linted project) throws Exception {
      try (Stream<Path> old = Files.walk(project.root())) {
        for (Path file : old.filter(each -> each.toString().endsWith(".t")).toList()) {
          Files.delete(file);
        }
      }
      for (Map.Entry<String, List<String>> file : files.entrySet()) {
        project.write(file.getKey(), file.getValue().stream().collect(joining("\n", "", "\n")));
      }
    }

    private String anyPath() {
      return List.copyOf(files.keySet()).get(random.nextInt(files.size()));
    }

    private String newPath() {
      return "d" + random.nextInt(3) + "/f" + random.nextInt(1_000_000) + ".t";
    }

    private String newLine() {
      String verb = List.of("def", "use", "use", "use", "say", "say").get(random.nextInt(6));
      return verb + " n" + random.nextInt(12) + " " + random.nextLong();
    }
  }
}

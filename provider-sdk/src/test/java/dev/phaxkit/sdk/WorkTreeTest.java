package dev.phaxkit.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phaxkit.schemas.gate.Span;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkTreeTest {
  private static final String COMMIT =
      "git init -q && git add -A && git -c user.name=t -c user.email=t@example.com commit -qm t";

  @TempDir Path folder;
  private Path root;

  @BeforeEach
  void makeTheRoot() throws Exception {
    root = Files.createDirectories(folder.toRealPath().resolve("repo"));
  }

  @ParameterizedTest
  @CsvSource({
    "a.js,                               web/a.js",
    "../lib/./b.js,                      lib/b.js",
    "ROOT/lib/b.js,                      lib/b.js",
    "file://ROOT/a%20b+c.js,             a b+c.js",
    "file:ROOT/a b.js,                   a b.js",
    "file://localhostROOT/a.js,          a.js",
    "file://ROOT/100%.js,                100%.js",
    "ROOT/web/x%20y.js,                  web/x%20y.js",
    "file://ROOT/web/x%20y.js,           web/x%20y.js",
    "p%20q.js,                           web/p q.js",
    "gone%20too.js,                      web/gone too.js",
    "ROOT/gone%20too.js,                 gone%20too.js",
    "ROOT/../link/new/c.js,              new/c.js",
    "ROOT,",
    "ROOT-other/a.js,",
    "../../a.js,"
  })
  void aToolsNameForAFileBecomesAPathFromTheRoot(String name, String path) throws Exception {
    Files.createDirectory(root.resolve(".git"));
    write("web/x%20y.js", "");
    write("web/p q.js", "");
    Files.createSymbolicLink(folder.resolve("link"), root);

    WorkTree tree = WorkTree.around(root.resolve("web"));

    assertThat(tree.pathOf(name.replace("ROOT", root.toString())).orElse(null)).isEqualTo(path);
  }

  @Test
  void changesAreEditedLinesAndNewFilesWhateverTheGitConfig() throws Exception {
    String odd = "a \"b\"\t\\a\007.txt";
    write(odd, "1\n2\n3\n4\n5\n6\n");
    write("same.txt", "same\n");
    write("gone.txt", "gone\n");
    write("old name.txt", "a\nb\nc\nd\ne\n");
    write(".gitignore", "ignored.txt\n");
    sh(COMMIT);
    sh("git config diff.noprefix true; git config color.ui always; git mv old* 'new name.txt'");
    Files.delete(root.resolve("gone.txt"));
    write(odd, "1\n++ b/same.txt\n3\n4\n6\n");
    write("new name.txt", "a\nb\nc\nd\nE\n");
    write("src/new.txt", "new\n");
    write("ignored.txt", "");

    Changes changes = WorkTree.around(root).changesSince("HEAD");

    assertThat(changes.files()).containsExactly(odd, "new name.txt", "src/new.txt");
    assertThat(touchedLines(changes, odd)).containsExactly(2);
    assertThat(touchedLines(changes, "new name.txt")).containsExactly(5);
    assertThat(touchedLines(changes, "src/new.txt")).hasSize(5);
    assertThat(changes.touches(Span.of(odd, 4, 5))).as("a span around a deleted line").isTrue();
    assertThat(changes.touches(Span.of(odd))).isTrue();
    assertThat(changes.touches(Span.of("same.txt"))).isFalse();
  }

  @Test
  void aPlainMoveIsARenameAndNeitherItNorANewModeChangesAText() throws Exception {
    write("a.txt", "a\nb\nc\nd\ne\n");
    write("b.txt", "1\n2\n3\n4\n5\n");
    write("run.sh", "true\n");
    sh(COMMIT + "; mkdir to; mv a.txt b.txt to; chmod +x run.sh");
    write("to/b.txt", "1\ntwo\n3\n4\n5\n");

    Changes changes = WorkTree.around(root).changesSince("HEAD");

    assertThat(changes.renames()).isEqualTo(Map.of("to/a.txt", "a.txt", "to/b.txt", "b.txt"));
    assertThat(changes.removed()).containsExactly("a.txt", "b.txt");
    assertThat(touchedLines(changes, "to/b.txt")).containsExactly(2);
    assertThat(changes.touches(Span.of("to/a.txt"))).isFalse();
    assertThat(changes.touches(Span.of("run.sh"))).isFalse();
    sh("test -z \"$(git ls-files to)\"");
  }

  @Test
  void aNewFileInASubmoduleIsAChangeWhateverTheGitConfig() throws Exception {
    write("lib/old.c", "");
    sh("(cd lib && " + COMMIT + ") && " + COMMIT + " && git config diff.ignoreSubmodules all");
    write("lib/new.c", "");

    assertThat(WorkTree.around(root).changesSince("HEAD").touches(Span.of("lib/new.c", 1)))
        .isTrue();
  }

  @Test
  void filesAreListedAndReadOnDiskAndAtACommit() throws Exception {
    write("a b.txt", "one\n");
    write("src/empty", "");
    write(".gitignore", "ignored\n");
    sh("ln -s src link && " + COMMIT + " && rm 'a b.txt' && touch new ignored");
    WorkTree tree = WorkTree.around(root.resolve("src"));

    assertThat(tree.files()).containsExactly(".gitignore", "link", "new", "src/empty");
    assertThat(tree.filesAt("HEAD")).containsExactly(".gitignore", "a b.txt", "src/empty");
    assertThat(tree.readAt("HEAD", List.of("src", "no such", "src/empty", "new", "a b.txt")))
        .containsOnlyKeys("src/empty", "a b.txt")
        .containsEntry("a b.txt", "one\n".getBytes(UTF_8));
    assertThat(tree.readAt("HEAD", "new")).isEmpty();
    assertThatThrownBy(() -> tree.readAt("f".repeat(40), "new")).hasMessageContaining("no commit");
  }

  @Test
  void beforeTheFirstCommitEveryFileIsNewAndAnUnknownBaseIsDeclined() throws Exception {
    write("a.txt", "a\n");
    write("b.txt", "b\n");
    sh("git init -q && git add a.txt");
    WorkTree tree = WorkTree.around(root);

    assertThat(tree.changesSince("HEAD").files()).containsExactly("a.txt", "b.txt");
    assertThatThrownBy(() -> tree.changesSince("f".repeat(40)))
        .isInstanceOf(DeclineException.class)
        .hasMessageContaining("has no commit");
  }

  @Test
  void anIdOutlastsAMoveAndTheMendingOfAnotherHitOfItsRule() throws Exception {
    write("a.js", "var a;\nvar b;\nvar b;\n");
    List<String> before = ids(1, 2, 3);
    write("a.js", "\r\n\r\nlet a;\r\n  var b;\r\n  var b;\r\n");

    assertThat(before).doesNotHaveDuplicates().allMatch(id -> id.startsWith("no-var:a.js:"));
    assertThat(ids(4, 5)).isEqualTo(before.subList(1, 3));
  }

  private List<String> ids(int... lines) throws Exception {
    FindingIds ids = FindingIds.in(WorkTree.around(root));
    return IntStream.of(lines)
        .mapToObj(line -> ids.next("no-var", Span.of("a.js", line), "var on line " + line))
        .toList();
  }

  private static List<Integer> touchedLines(Changes changes, String file) {
    return IntStream.rangeClosed(1, 5)
        .filter(line -> changes.touches(Span.of(file, line)))
        .boxed()
        .toList();
  }

  private void write(String file, String text) throws Exception {
    Files.createDirectories(root.resolve(file).getParent());
    Files.writeString(root.resolve(file), text);
  }

  private void sh(String script) throws Exception {
    ToolRun run =
        Tool.of("sh", "-c", script).in(root).withVariable("HOME", folder.toString()).run();
    assertThat(run.exitCode()).as(run.stderr()).isZero();
  }
}

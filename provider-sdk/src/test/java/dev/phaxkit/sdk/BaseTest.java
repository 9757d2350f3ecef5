package dev.phaxkit.sdk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.gate.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BaseTest {
  private static final String COMMIT =
      "git init -q && git add -A && git -c user.name=t -c user.email=t@example.com commit -qm t";

  /** A linter that prints FILE:LINE:TEXT for each line that says "bad". */
  private static final List<String> GREP = List.of("sh", "-c", "grep -rn bad -- src; true");

  private final List<Path> copies = new ArrayList<>();
  private Path root;

  @BeforeEach
  void makeARepository(@TempDir Path folder) throws Exception {
    root = Files.createDirectories(folder.toRealPath().resolve("repo"));
    sh(
        "mkdir src; printf 'a\\nbad\\nb\\nc\\nbad\\nd\\n' >src/a; printf 'node_modules\\ndist\\n' >.gitignore");
    sh(COMMIT);
  }

  @Test
  void theRequestNamesTheBase() throws Exception {
    GateRequest request = new GateRequest("p", "abc", true, List.of(PlannedPhase.of("p")));

    assertThat(Base.of(WorkTree.around(root), Optional.of(request)).commit()).isEqualTo("abc");
  }

  @Test
  void aResultIsFollowedThroughARenameAndShiftedLinesAndPairedOnce() throws Exception {
    sh("rm src/a; printf 'bad\\n0\\na\\nbad\\nc\\nbad\\nd\\n' >src/b");

    OldResults old = base().results(GREP, running(GREP));

    assertThat(List.of(1, 4, 4, 5, 6).stream().map(line -> old.pair(bad("src/b", line))))
        .containsExactly(false, true, false, false, true);
    assertThat(copies).singleElement().satisfies(copy -> assertThat(copy).doesNotExist());
  }

  @Test
  void aResultWithNoLineIsPairedByCountAndOnlyNumbersAndItsPathMayDiffer() throws Exception {
    sh("mv src/a src/b.x");
    Fingerprint then = Fingerprint.of("r", Span.of("src/a"), "p1 on line 3 of src/a");
    OldResults old = OldResults.of(List.of(then, then), base().changes());
    Span now = Span.of("src/b.x");

    assertThat(old.pair(Fingerprint.of("r", now, "p2 on line 3 of src/b.x"))).isFalse();
    assertThat(old.pair(Fingerprint.of("s", now, "p1 on line 3 of src/b.x"))).isFalse();
    assertThat(List.of(4, 55, 6))
        .map(line -> old.pair(Fingerprint.of("r", now, "p1 on line " + line + " of src/b.x")))
        .containsExactly(true, true, false);
  }

  @Test
  void aBaseIsCheckedOnceForEachCommandAndAPassingTreeIsTheNextBase() throws Exception {
    base().results(GREP, running(GREP));
    sh("echo more >>src/a; echo new >src/new");
    assertThat(base().results(GREP, running(GREP)).pair(bad("src/a", 2))).isTrue();
    base().carryOver(GREP, List.of(bad("src/a", 5)));
    sh(COMMIT + " && git worktree add -q ../next");
    root = root.resolveSibling("next");

    assertThat(base().results(GREP, running(GREP)).pair(bad("src/a", 5))).isTrue();
    assertThat(copies).hasSize(1);
    assertThat(base().results(List.of("true"), running(List.of("true"))).pair(bad("src/a", 5)))
        .isFalse();
  }

  @Test
  void theCopyHasThePackagesButNoBuildOutputAndCannotReachTheUsersTree() throws Exception {
    sh(
        "mkdir -p node_modules/p dist; touch node_modules/p/f dist/out; ln -s ../src node_modules/own");
    sh("echo now >src/a");
    String script =
        "test -f node_modules/p/f -a ! -e dist && grep -q bad node_modules/own/a && grep -q bad %s/src/a"
            + " && echo x >node_modules/p/f";
    List<String> command = List.of("sh", "-c", script.formatted(root));

    assertThat(base().results(command, running(command)).problem()).isEmpty();
    assertThat(root.resolve("node_modules/p/f")).isEmptyFile();
  }

  @Test
  void theCopyReachesItsOwnCopyOfAnArchiveInYarnsGlobalCache() throws Exception {
    sh("mkdir -p ../yarn/cache; echo package >../yarn/cache/p.zip");
    Files.writeString(
        root.resolve(".pnp.cjs"), "\"packageLocation\": \"../yarn/cache/p.zip/node_modules/p/\",");
    List<String> command =
        List.of("sh", "-c", "grep -q package ../yarn/cache/p.zip && : >../yarn/cache/p.zip");

    assertThat(base().results(command, running(command)).problem()).isEmpty();
    assertThat(root.resolveSibling("yarn/cache/p.zip")).hasContent("package");
  }

  @Test
  void aNewScriptIsBorrowedAndASavedReportIsNot() throws Exception {
    sh("echo 'grep -rn bad src' >lint.sh; grep -rn bad src >saved.txt");
    List<String> script = List.of("sh", "lint.sh");
    List<String> saved = List.of("cat", "saved.txt");

    assertThat(base().results(script, running(script)).pair(bad("src/a", 2))).isTrue();
    OldResults none = base().results(saved, running(saved));
    assertThat(none.pair(bad("src/a", 2))).isFalse();
    assertThat(none.problem().orElseThrow()).contains("`cat saved.txt` exited with code 1");
  }

  @Test
  void aSubmoduleIsAtTheCommitThatTheBaseGivesIt() throws Exception {
    sh("mkdir src/lib; (cd src/lib && echo bad >f && " + COMMIT + ") && " + COMMIT);
    sh("cd src/lib && echo good >f && " + COMMIT);
    List<String> command = List.of("grep", "-q", "bad", "src/lib/f");

    assertThat(base().results(command, running(command)).problem()).isEmpty();
  }

  @Test
  void packagesThatWereUpgradedAreNoEvidenceThoughAddedOnesDoNoHarm() throws Exception {
    sh("echo '\"integrity\": \"sha512-A\"' >package-lock.json; " + COMMIT);
    sh("echo '\"integrity\": \"sha512-B\"' >package-lock.json");
    assertThat(base().results(GREP, running(GREP)).problem().orElseThrow())
        .startsWith("package-lock.json has changed");

    sh("echo '\"integrity\": \"sha512-A\",' >>package-lock.json");
    assertThat(base().results(GREP, running(GREP)).problem()).isEmpty();
  }

  private Base base() throws IOException {
    GateRequest request = new GateRequest("p", "HEAD", true, List.of(PlannedPhase.of("p")));
    return Base.of(WorkTree.around(root), Optional.of(request));
  }

  private Base.Check running(List<String> command) {
    return copy -> {
      copies.add(copy.root());
      ToolRun run = copy.tool(command).run();
      if (run.exitCode() != 0) {
        throw run.failure("checked nothing");
      }
      return run.stdout()
          .lines()
          .map(line -> line.split(":", -1))
          .map(fields -> bad(fields[0], Integer.parseInt(fields[1])))
          .toList();
    };
  }

  private static Fingerprint bad(String file, int line) {
    return Fingerprint.of("bad", Span.of(file, line), "Bad.");
  }

  private void sh(String script) throws Exception {
    ToolRun run = Tool.of("sh", "-c", script).in(root).withVariable("HOME", root + "/..").run();
    assertThat(run.exitCode()).as(run.stderr()).isZero();
  }
}

package dev.phaxkit.core.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.process.Launch;
import dev.phaxkit.core.process.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A repository whose main branch holds notes.txt, and a linked worktree on the branch "work". */
final class TestWorktree {
  final Path checkout;
  final Worktree worktree;
  final String start;
  final List<String> warnings = new ArrayList<>();
  final BranchKeeper branch;
  Authors authors;
  List<String> planned = List.of("a.txt");
  WatchedPaths watched = WatchedPaths.NONE;

  private final Path folder;

  /** Make both. The sh text runs in the checkout before its first commit. */
  TestWorktree(Path temporary, String before) throws IOException {
    folder = temporary.toRealPath();
    checkout = Files.createDirectory(folder.resolve("checkout"));
    inCheckout(
        """
        git init -q -b main; git config user.name Test; git config user.email test@example.invalid
        echo first >notes.txt
        %s
        git add -A; git commit -qm Start; git branch work
        """
            .formatted(before));
    worktree =
        new Worktree(new Repository(checkout), folder.resolve("worktrees/phase-01"))
            .checkOut("work");
    branch = new BranchKeeper(worktree, "work", warnings::add);
    branch.takeOver();
    start = branch.head();
    authors = new Authors(folder.resolve("state/byproducts.json"));
  }

  /** Return sh text that adds a submodule called lib, whose remote lies beside the checkout. */
  static String submodule() {
    return """
        git init -q ../lib; echo lib >../lib/lib.txt; git -C ../lib add .; git -C ../lib commit -qm Start
        git submodule add -q "$PWD/../lib" lib
        """;
  }

  /** Run sh text in the worktree. Every command in it must succeed. */
  String sh(String text) {
    return run(text, worktree.path());
  }

  String inCheckout(String text) {
    return run(text, checkout);
  }

  TreeScan scan() throws IOException {
    return TreeScan.ofWorktree(worktree.path(), planned, watched);
  }

  /** Run sh text as a step, and record what it wrote. */
  void step(Authors.Source source, String text) throws IOException {
    Authors.Recording recording = authors.begin(scan(), source);
    sh(text);
    recording.finish(scan());
    reload();
  }

  /** Run sh text as a person does at a stop, and accept what it changed. */
  Set<String> person(String text) throws IOException {
    authors.handOver(scan(), start);
    reload();
    sh(text);
    Set<String> changed = authors.takeBack(scan(), start).orElseThrow();
    authors.accept(scan(), changed);
    reload();
    return changed;
  }

  Staging staging() {
    return new Staging(worktree, authors, start, start, planned, planned);
  }

  /** Stage the work, and list the files in which it differs from the start. */
  List<String> stage() throws IOException {
    return sh("git diff --name-only " + start + " " + staging().stage(scan()).tree())
        .lines()
        .toList();
  }

  List<String> onlyCopies() throws IOException {
    List<String> losses =
        new ArrayList<>(
            OnlyCopies.files(
                TreeScan.ofWorktree(worktree.path(), planned, WatchedPaths.NONE),
                planned,
                authors,
                checkout));
    losses.addAll(OnlyCopies.history(worktree.gitDirectory(), checkout));
    return losses;
  }

  // Each later step reads the record from disk, as a resume does.
  private void reload() {
    authors = new Authors(folder.resolve("state/byproducts.json"));
  }

  private static String run(String text, Path directory) {
    Outcome outcome =
        Launch.of(List.of("sh", "-ec", text), directory)
            .environment(
                variables ->
                    variables.put(
                        "GIT_CONFIG_PARAMETERS",
                        "'protocol.file.allow=always' 'user.name=Test' 'user.email=test@example.invalid'"))
            .run();
    assertThat(outcome.succeeded()).as("%s%n%s", text, outcome.stderr()).isTrue();
    return outcome.stdoutText();
  }
}

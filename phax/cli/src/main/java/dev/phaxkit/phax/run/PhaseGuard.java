package dev.phaxkit.phax.run;

import static java.util.stream.Collectors.toSet;

import dev.phaxkit.core.Markdown;
import dev.phaxkit.core.gate.guard.CheckChange;
import dev.phaxkit.core.gate.guard.Guard;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.tree.FileChanges;
import dev.phaxkit.core.tree.TreePaths;
import dev.phaxkit.core.tree.TreeScan;
import dev.phaxkit.phax.store.PhaseState;
import dev.phaxkit.phax.store.PhaseStep;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Apply the {@link Guard} to what one phase's agent changed, and to nothing that a person did. */
record PhaseGuard(Run run, PhaseState state, PhaseTree tree) {
  /** Judge the worktree as a scan found it, and keep the findings in the phase's state. */
  List<CheckChange> check(TreeScan scan) throws IOException {
    Phase phase = run.phase(state);
    // An interactive phase has no agent.
    state.checkChanges =
        phase.interactive()
            ? List.of()
            : Guard.of(run.config(), Optional.of(phase))
                .judge(
                    tree.authors.agentsChanges(scan, tree.base(scan.head()), Guard::readsTextOf),
                    FileChanges.reader(scan.root));
    return state.checkChanges;
  }

  boolean fails(TreeScan scan) throws IOException {
    return check(scan).stream().anyMatch(CheckChange::fails);
  }

  /** Return the findings of the latest check that fail the gate. */
  List<CheckChange> failing() {
    return state.checkChanges.stream().filter(CheckChange::fails).toList();
  }

  /**
   * Say how to undo a change. The agent may not be allowed to run git, so it is left a copy of the
   * file.
   */
  String undo(CheckChange change) {
    if (!change.kind().isWholeFile() && change.kind() != CheckChange.Kind.TEST_REMOVED) {
      return "Take that out, and fix what it hides.";
    }
    String path = change.path();
    Optional<String> copy = copyOfOriginal(path);
    if (copy.isEmpty()) {
      return change.what().contains("was added")
          ? "Delete it."
          : "Restore it to what it was before your turn.";
    }
    return change.kind().isWholeFile()
        ? "Restore it by copying " + Markdown.code(copy.get()) + " over it."
        : "Put the tests back as they are in "
            + Markdown.code(copy.get())
            + ", a copy of the original file.";
  }

  /**
   * Accept all that a new worktree holds. A phase that starts again may have a person's commits.
   */
  void acceptAllSoFar() throws IOException {
    if (!tree.branch.head().equals(tree.start())) {
      TreeScan scan = tree.scan();
      check(scan);
      accept(
          scan,
          scan.since(tree.base(scan.head())).keySet(),
          "it was on the branch when the phase started again");
    }
  }

  /** Note how the files stand as the run stops, so that a person's edits can be told apart. */
  void handOver() throws IOException {
    TreeScan scan = tree.scan();
    tree.authors.settleUnfinishedGate(scan);
    check(scan);
    if (state.step != PhaseStep.PROOF) {
      tree.noteIgnoredWork(scan);
    }
    tree.authors.handOver(scan, tree.base(scan.head()));
  }

  /**
   * Accept what a person has changed since the stop.
   *
   * @param acceptsListed whether the person also accepts the changes that the stop listed
   * @return false if a check has changed and nobody knows by whom, as after a kill
   */
  boolean takeBack(boolean acceptsListed) throws IOException {
    TreeScan scan = tree.scan();
    tree.authors.settleUnfinishedGate(scan);
    Optional<SortedSet<String>> edited = tree.authors.takeBack(scan, tree.base(scan.head()));
    if (edited.isEmpty()) {
      return !fails(scan);
    }
    Set<String> listed = failing().stream().map(CheckChange::path).collect(toSet());
    // An edit elsewhere in a file of tests does not excuse the test that the agent skipped there.
    Set<String> stillTheAgents =
        failing().stream()
            .filter(change -> !change.kind().isWholeFile())
            .map(CheckChange::path)
            .collect(toSet());
    check(scan);
    if (acceptsListed) {
      accept(scan, listed, "you accepted that");
    }
    Set<String> stillFailing =
        failing().stream().map(CheckChange::path).filter(stillTheAgents::contains).collect(toSet());
    Set<String> persons = new TreeSet<>(edited.get());
    persons.removeAll(stillFailing);
    state.checkChanges =
        state.checkChanges.stream()
            .filter(change -> !change.fails() || listed.contains(change.path()))
            .toList();
    accept(scan, persons, "you edited that file at a stop");
    return true;
  }

  /** Make some files a person's. What the latest check found in them is kept, for the review. */
  void accept(TreeScan scan, Set<String> paths, String reason) throws IOException {
    tree.authors.accept(scan, paths);
    List<CheckChange> left = new ArrayList<>();
    for (CheckChange change : state.checkChanges) {
      if (paths.contains(change.path())) {
        state.acceptedChanges.add(
            new CheckChange(
                change.kind(),
                change.path(),
                change.line(),
                change.what() + " (" + reason + ")",
                false));
      } else {
        left.add(change);
      }
    }
    state.checkChanges = left;
  }

  /** Say how a person takes the changes that fail the gate, if any does. */
  List<String> advice() {
    return failing().isEmpty()
        ? List.of()
        : List.of(
            "To take the changes to "
                + TreePaths.some(failing().stream().map(CheckChange::path).distinct().toList())
                + " as they are: "
                + run.state().resumeCommand()
                + " --accept");
  }

  private Optional<String> copyOfOriginal(String path) {
    try {
      Optional<Path> accepted = tree.authors.acceptedCopy(path);
      Outcome committed =
          tree.worktree.git().attempt("cat-file", "--filters", tree.request().base() + ":" + path);
      if (accepted.isEmpty() && !committed.succeeded()) {
        return Optional.empty();
      }
      // With this ending, no test runner or linter takes the copy for one of the project's files.
      String name =
          Text.slug(path, 80, "file") + "-" + Integer.toHexString(path.hashCode()) + ".original";
      return Optional.of(
          tree.worktree.leave(
              name,
              accepted.isPresent() ? Files.readAllBytes(accepted.get()) : committed.stdout()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

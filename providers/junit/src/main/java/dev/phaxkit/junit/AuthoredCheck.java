package dev.phaxkit.junit;

import static java.util.stream.Collectors.toSet;

import dev.phaxkit.junit.runner.CaseResult;
import dev.phaxkit.junit.runner.CaseResult.Status;
import dev.phaxkit.junit.runner.FileResults;
import dev.phaxkit.junit.runner.FileResults.Traced;
import dev.phaxkit.junit.runner.TestRun;
import dev.phaxkit.junit.source.DeclaredTest;
import dev.phaxkit.junit.source.Mark;
import dev.phaxkit.junit.source.TestFile;
import dev.phaxkit.schemas.gate.Span;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Judges the writing phase: its tests are green with their marks, and fail without them. */
record AuthoredCheck(Inquiry inquiry, AcceptanceFindings verdict) {
  void judge() throws IOException, InterruptedException {
    List<TestFile> files = inquiry.files();
    if (files.stream().allMatch(file -> inquiry.newMarks(file).isEmpty())) {
      verdict.add(
          "no-mark",
          Span.of(files.get(0).path()),
          "No acceptance test file has a new test that is marked with `"
              + inquiry.markName()
              + "`. Write the tests that a later phase will make pass, and mark each one.");
      return;
    }
    TestRun marked = inquiry.runAsTheyAre();
    marked.resultsOf(files).forEach(this::requireGreen);
    if (!verdict.isClean()) {
      return;
    }
    if (marked.process().exitCode() != 0) {
      throw marked.unexplainedExit();
    }
    Set<String> known = marked.cases().stream().map(CaseResult::key).collect(toSet());
    TestRun unmarked = inquiry.runWithoutNewMarks();
    for (FileResults file : unmarked.resultsOf(files)) {
      // A file that does not load gives a failed case under a new name, which proves nothing.
      if (file.cases().stream()
          .noneMatch(
              traced -> traced.test().isPresent() || known.contains(traced.result().key()))) {
        throw unmarked
            .process()
            .failure("ran no test of " + file.file().path() + " in a scratch copy without marks");
      }
      requireFailures(file);
    }
  }

  private void requireGreen(FileResults file) {
    if (file.cases().isEmpty()) {
      verdict.addNoTests(file.file().path());
    }
    Set<DeclaredTest> marked = new HashSet<>();
    file.file().marks().forEach(mark -> marked.addAll(mark.tests()));
    for (Traced traced : file.cases()) {
      boolean isMarked = traced.test().filter(marked::contains).isPresent();
      if (traced.result().status() == Status.FAILED) {
        verdict.add(file, traced, adviceOnFailure(traced, isMarked));
      } else if (traced.result().status() == Status.SKIPPED
          && traced.test().isPresent()
          && !isMarked) {
        verdict.note(
            "\"%s\" in %s is skipped. The phase that passes these tests will fail on it."
                .formatted(traced.result().name(), file.file().path()));
      }
    }
  }

  private String adviceOnFailure(Traced traced, boolean isMarked) {
    if (isMarked) {
      return "A marked test fails if its body already passes. Make it check what is not built yet.";
    }
    return traced.test().isPresent()
        ? "If a later phase will make it pass, mark it with `" + inquiry.markName() + "`."
        : "The file must load and be green, so add a stub of anything it uses that is not built yet.";
  }

  private void requireFailures(FileResults file) {
    // A failure that cannot be traced to a test, such as one with a computed title, can stand for
    // one mark that has no case of its own.
    long untraced =
        file.cases().stream()
            .filter(traced -> traced.result().status() == Status.FAILED)
            .filter(traced -> traced.test().isEmpty() || hasUntracedMark(file.file()))
            .count();
    long failures =
        file.cases().stream().filter(traced -> traced.result().status() == Status.FAILED).count();
    for (Mark mark : inquiry.newMarks(file.file())) {
      List<Status> outcomes =
          mark.tests().stream()
              .flatMap(test -> file.casesOf(test).stream())
              .map(CaseResult::status)
              .toList();
      boolean fails = outcomes.contains(Status.FAILED) || (outcomes.isEmpty() && untraced-- > 0);
      if (!fails || failures-- <= 0) {
        verdict.add(
            "mark-not-failing",
            Span.of(file.file().path(), mark.line()),
            complaint(mark, outcomes));
      }
    }
  }

  private boolean hasUntracedMark(TestFile file) {
    return inquiry.newMarks(file).stream().anyMatch(mark -> mark.tests().isEmpty());
  }

  private static String complaint(Mark mark, List<Status> outcomes) {
    String test = mark.subject().isEmpty() ? "this test" : "\"" + mark.subject() + "\"";
    return "With its mark taken out, "
        + test
        + (outcomes.contains(Status.PASSED)
            ? " passes already. Make it check what is not built yet, or remove the mark."
            : outcomes.contains(Status.SKIPPED)
                ? " is skipped. It has to run and fail."
                : " does not run. It has to run and fail.");
  }
}

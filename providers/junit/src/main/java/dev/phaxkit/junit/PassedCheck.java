package dev.phaxkit.junit;

import dev.phaxkit.junit.runner.CaseResult.Status;
import dev.phaxkit.junit.runner.FileResults;
import dev.phaxkit.junit.runner.FileResults.Traced;
import dev.phaxkit.junit.runner.TestRun;
import dev.phaxkit.junit.source.DeclaredTest;
import dev.phaxkit.junit.source.Mark;
import dev.phaxkit.junit.source.TestFile;
import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.gate.Span;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** Judges the passing phase: only the marks have gone, and every test runs and passes. */
record PassedCheck(Inquiry inquiry, AcceptanceFindings verdict) {
  void judge(Versions versions, AcceptanceRequest.Passed request)
      throws IOException, InterruptedException {
    TestRun run;
    try {
      run = inquiry.runAsTheyAre();
    } finally {
      // After the run, since a runner that is set to update snapshots rewrites them to pass.
      requireOnlyMarksGone(versions, request);
      new SupportFiles(versions.tree(), request, verdict).judge(inquiry.files());
    }
    for (FileResults file : run.resultsOf(inquiry.files())) {
      requirePasses(file);
      verdict.addNotRun(file);
    }
    inquiry.requireNoneDeselected(run, verdict);
    if (run.process().exitCode() != 0 && verdict.isClean()) {
      throw run.unexplainedExit();
    }
  }

  private void requireOnlyMarksGone(Versions versions, AcceptanceRequest.Passed request)
      throws IOException, InterruptedException {
    for (TestFile file : inquiry.files()) {
      TestFile written = versions.at(request.acceptanceCommit(), file.path());
      OptionalInt difference = file.firstDifferenceFrom(written);
      if (difference.isEmpty()) {
        difference = versions.onDisk(file.path()).orElse(file).firstDifferenceFrom(written);
      }
      if (difference.isPresent()) {
        verdict.add(
            "test-changed",
            Span.of(file.path(), difference.getAsInt()),
            "From here on, the file differs from what %s wrote. Only the marks may go. `git show %s:%s` prints what it must be."
                .formatted(request.acceptancePhase(), request.acceptanceCommit(), file.path()));
      }
      for (Mark mark : inquiry.newMarks(file)) {
        verdict.add(
            "mark-left",
            Span.of(file.path(), mark.line()),
            "This test is still marked as an expected failure. Remove the mark, and make it pass.");
      }
    }
  }

  private void requirePasses(FileResults file) {
    if (file.cases().isEmpty()) {
      verdict.addNoTests(file.file().path());
    }
    // A test whose new mark was left has its finding. One marked before the base may stay marked,
    // and pytest and Pioneer then report it as skipped.
    Set<DeclaredTest> reported = testsUnder(inquiry.newMarks(file.file()));
    Set<DeclaredTest> marked = testsUnder(file.file().marks());
    for (Traced traced : file.cases()) {
      Status status = traced.result().status();
      if (traced.test().filter(reported::contains).isPresent()) {
        continue;
      }
      boolean isTodo = traced.test().filter(DeclaredTest::isTodo).isPresent();
      if (status == Status.FAILED) {
        verdict.add(file, traced, "Change the code, not the test, until it passes.");
      } else if ((status == Status.SKIPPED || isTodo)
          && traced.test().filter(marked::contains).isEmpty()) {
        verdict.add(file, traced, "Every acceptance test has to run and pass.");
      }
    }
  }

  static Set<DeclaredTest> testsUnder(List<Mark> marks) {
    Set<DeclaredTest> tests = new HashSet<>();
    marks.forEach(mark -> tests.addAll(mark.tests()));
    return tests;
  }
}

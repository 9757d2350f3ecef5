package dev.phaxkit.junit;

import dev.phaxkit.junit.runner.CaseResult;
import dev.phaxkit.junit.runner.CaseResult.Status;
import dev.phaxkit.junit.runner.FileResults;
import dev.phaxkit.junit.runner.FileResults.Traced;
import dev.phaxkit.junit.runner.StackFrames;
import dev.phaxkit.junit.runner.TestRun;
import dev.phaxkit.junit.source.DeclaredTest;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.sdk.FindingIds;
import dev.phaxkit.sdk.WorkTree;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Collects the findings and notes of one request, and words those that both questions share. */
final class AcceptanceFindings {
  private final WorkTree tree;
  private final FindingIds ids;
  private final StackFrames frames;
  private final List<Finding> findings = new ArrayList<>();
  private final List<GateReport.ReviewNote> notes = new ArrayList<>();

  AcceptanceFindings(WorkTree tree) {
    this.tree = tree;
    this.frames = new StackFrames(tree);
    this.ids = FindingIds.in(tree);
  }

  boolean isClean() {
    return findings.isEmpty();
  }

  GateReport report() {
    return new GateReport.Checked(findings, notes);
  }

  void add(String rule, Span place, String message) {
    findings.add(Finding.of(ids.next(rule, place, message), rule, place, message));
  }

  void note(String text) {
    notes.add(new GateReport.ReviewNote("phax-junit", text));
  }

  /** Report a case that failed or was skipped, at its test if that is known. */
  void add(FileResults file, Traced traced, String advice) {
    CaseResult result = traced.result();
    String path = file.file().path();
    Span place = traced.test().map(test -> Span.of(path, test.line())).orElse(Span.of(path));
    boolean failed = result.status() == Status.FAILED;
    String rule = failed ? "test-failed" : "test-skipped";
    String what =
        "\"" + result.name().strip() + "\" " + (failed ? "failed" : "was skipped") + ". " + advice;
    String detail = FailedCase.words(result, frames.ownFramesOf(result.trace()), tree);
    // The runner's words stay out of the id, since they change as the agent gets closer.
    findings.add(
        Finding.of(
            ids.next(rule, place, what),
            rule,
            place,
            detail.isBlank() ? what : what + " The runner says: " + detail));
  }

  /** Report the tests that the runner's report lacks. */
  void addNotRun(FileResults file) {
    if (file.cases().isEmpty() || file.didNotLoad()) {
      return;
    }
    for (DeclaredTest test : file.testsNotRun()) {
      add(
          "test-not-run",
          Span.of(file.file().path(), test.line()),
          "The runner did not run this test. Undo whatever in its config leaves the test out.");
    }
  }

  /** pytest leaves a deselected case out of its XML, and only counts it in its summary. */
  void addDeselected(TestRun run, String path) {
    Matcher count = Pattern.compile("\\b[1-9]\\d* deselected").matcher(run.process().stdout());
    if (count.find() && isClean()) {
      add(
          "test-not-run",
          Span.of(path),
          "Not every case of the acceptance test files ran: pytest says \""
              + count.group()
              + "\". Undo whatever in its config or in a conftest.py deselects them.");
    }
  }

  void addNoTests(String path) {
    add(
        "no-tests",
        Span.of(path),
        "The runner reported no test from this file. It must hold one, and the runner's config"
            + " must not leave it out.");
  }
}

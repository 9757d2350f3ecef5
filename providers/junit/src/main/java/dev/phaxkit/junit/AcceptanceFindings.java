package dev.phaxkit.junit;

import dev.phaxkit.junit.runner.CaseResult;
import dev.phaxkit.junit.runner.CaseResult.Status;
import dev.phaxkit.junit.runner.FileResults;
import dev.phaxkit.junit.runner.FileResults.Traced;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.sdk.FindingIds;
import dev.phaxkit.sdk.WorkTree;
import java.util.ArrayList;
import java.util.List;

/** Collects the findings and notes of one request, and words those that both questions share. */
final class AcceptanceFindings {
  private static final int MAX_DETAIL = 600;

  private final WorkTree tree;
  private final FindingIds ids;
  private final List<Finding> findings = new ArrayList<>();
  private final List<GateReport.ReviewNote> notes = new ArrayList<>();

  AcceptanceFindings(WorkTree tree) {
    this.tree = tree;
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
        "\"" + result.name() + "\" " + (failed ? "failed" : "was skipped") + ". " + advice;
    String detail = result.detail().replace(tree.root() + "/", "");
    if (detail.codePointCount(0, detail.length()) > MAX_DETAIL) {
      detail = detail.substring(0, detail.offsetByCodePoints(0, MAX_DETAIL)) + "…";
    }
    // The runner's words stay out of the id, since they change as the agent gets closer.
    findings.add(
        Finding.of(
            ids.next(rule, place, what),
            rule,
            place,
            detail.isBlank() ? what : what + " The runner says: " + detail));
  }

  void addNoTests(String path) {
    add(
        "no-tests",
        Span.of(path),
        "The runner reported no test from this file. It must hold one, and the runner's config"
            + " must not leave it out.");
  }
}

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
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Judges the writing phase: its tests are green with their marks, and fail without them. */
record AuthoredCheck(Inquiry inquiry, AcceptanceFindings verdict) {
  /** How pytest, Vitest, Jest and Pioneer say that a marked test passed. */
  private static final String UNEXPECTED_PASS =
      "XPASS|Expect test to fail|supposed to fail|marked as 'expected to fail'";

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
    inquiry.requireNoneDeselected(marked, verdict);
    if (!verdict.isClean()) {
      return;
    }
    if (marked.process().exitCode() != 0) {
      throw marked.unexplainedExit();
    }
    Set<String> known = marked.cases().stream().map(CaseResult::key).collect(toSet());
    Map<TestFile, List<Mark>> unproved = new LinkedHashMap<>();
    files.forEach(file -> unproved.put(file, new ArrayList<>(inquiry.newMarks(file))));
    while (true) {
      TestRun unmarked = inquiry.runWithout(unproved);
      Map<Span, String> complaints = new LinkedHashMap<>();
      int before = count(unproved);
      for (FileResults file : unmarked.resultsOf(files)) {
        requireLoaded(file, known, unmarked);
        keepUnproved(file, unproved.getOrDefault(file.file(), new ArrayList<>()), complaints);
      }
      // A runner may stop at a failure. So while some marks are proved, the rest get another run.
      if (complaints.isEmpty() || count(unproved) == before) {
        complaints.forEach((place, complaint) -> verdict.add("mark-not-failing", place, complaint));
        return;
      }
    }
  }

  private static int count(Map<TestFile, List<Mark>> marks) {
    return marks.values().stream().mapToInt(List::size).sum();
  }

  // A file that does not load gives a failed case under a new name, which proves nothing.
  private static void requireLoaded(FileResults file, Set<String> known, TestRun run) {
    if (!file.cases().isEmpty()
        && file.cases().stream()
            .noneMatch(
                traced -> traced.test().isPresent() || known.contains(traced.result().key()))) {
      throw run.process()
          .failure("ran no test of " + file.file().path() + " in a scratch copy without marks");
    }
  }

  private void requireGreen(FileResults file) {
    if (file.cases().isEmpty()) {
      verdict.addNoTests(file.file().path());
    }
    Set<DeclaredTest> marked = PassedCheck.testsUnder(file.file().marks());
    verdict.addNotRun(file);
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
    if (isMarked && traced.test().filter(DeclaredTest::hasCases).isPresent()) {
      return "Pioneer ignores its mark on a test with several cases. Write each case as a @Test.";
    }
    if (isMarked) {
      return Pattern.compile(UNEXPECTED_PASS).matcher(traced.result().detail()).find()
          ? "A marked test fails if its body already passes. Make it check what is not built yet."
          : "Its mark does not cover this failure, so mend the test or its setup.";
    }
    return traced.test().isPresent()
        ? "If a later phase will make it pass, mark it with `" + inquiry.markName() + "`."
        : "The file must load and be green, so add a stub of anything it uses that is not built yet.";
  }

  /** Take each mark whose tests all failed out of a list, and word a complaint about the others. */
  private void keepUnproved(FileResults file, List<Mark> marks, Map<Span, String> complaints) {
    // A failure that cannot be traced to a test can stand for one mark whose cases cannot be
    // either.
    long untraced =
        file.cases().stream()
            .filter(traced -> traced.result().status() == Status.FAILED)
            .filter(traced -> traced.test().isEmpty() || hasUntracedMark(file.file()))
            .count();
    long failures =
        file.cases().stream().filter(traced -> traced.result().status() == Status.FAILED).count();
    for (Mark mark : List.copyOf(marks)) {
      Optional<DeclaredTest> notFailing =
          mark.tests().stream()
              .filter(test -> !outcomes(file, test).contains(Status.FAILED))
              .findFirst();
      List<Status> outcomes = notFailing.map(test -> outcomes(file, test)).orElse(List.of());
      boolean isUntraced =
          mark.tests().isEmpty()
              || (outcomes.isEmpty() && notFailing.filter(file::hasComputedNames).isPresent());
      if ((isUntraced ? untraced-- > 0 : notFailing.isEmpty()) && failures-- > 0) {
        marks.remove(mark);
      } else {
        String name = notFailing.map(DeclaredTest::name).orElse(mark.subject());
        complaints.put(Span.of(file.file().path(), mark.line()), complaint(name, outcomes));
      }
    }
  }

  private static List<Status> outcomes(FileResults file, DeclaredTest test) {
    return file.casesOf(test).stream().map(CaseResult::status).toList();
  }

  private boolean hasUntracedMark(TestFile file) {
    return inquiry.newMarks(file).stream().anyMatch(mark -> mark.tests().isEmpty());
  }

  private static String complaint(String name, List<Status> outcomes) {
    String test = name.isEmpty() ? "this test" : "\"" + name + "\"";
    return "With its mark taken out, "
        + test
        + (outcomes.contains(Status.PASSED)
            ? " passes already. Make it check what is not built yet, or remove the mark."
            : outcomes.contains(Status.SKIPPED)
                ? " is skipped. It has to run and fail."
                : " does not run. It has to run and fail.");
  }
}

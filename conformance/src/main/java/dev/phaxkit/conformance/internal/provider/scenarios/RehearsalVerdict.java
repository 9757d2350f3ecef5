package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.Diffs;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.rehearsal.Rehearsal;
import dev.phaxkit.conformance.internal.provider.rehearsal.TreeFiles;
import dev.phaxkit.core.gate.GateResult;
import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Judge whether a provider works in a fresh worktree as it does in the user's checkout. */
final class RehearsalVerdict {
  private static final Pattern MISSING_FILE =
      Pattern.compile(
          "No such file|: not found|command not found|Cannot find (module|package)|No module named|ENOENT");

  private RehearsalVerdict() {}

  static Verdict ofPlainGate(GateResult result) {
    return result
        .failure()
        .map(
            step ->
                ScenarioRule.REHEARSAL.unless(Rehearsal.withEndOfLog(step.reason(), step.log())))
        .map(
            verdict ->
                verdict.withFix(
                    "If phax gate passes in your checkout, the step needs a file that git ignores. Commit it, or have commands.setup make it."))
        .orElse(Verdict.passed());
  }

  static Verdict of(RehearsalObservations seen) {
    SeenAnswer here = seen.here();
    SeenAnswer there = seen.there();
    if (!there.isAnswered() || (there.call().isFailure() && !here.call().isFailure())) {
      return failure(
          seen,
          List.of(
              "It works in your checkout, but not in a fresh worktree.", there.whyUnanswered()));
    }
    List<String> problems = new ArrayList<>();
    for (SeenFinding finding : onlyIn(there, here, seen)) {
      problems.add(
          "Only in a fresh worktree does it report %s: %s"
              .formatted(finding, Text.clip(Text.oneLine(finding.message()), 200)));
    }
    for (SeenFinding finding : onlyIn(here, there, seen)) {
      problems.add("It reports " + finding + " in your checkout, but not in a fresh worktree.");
    }
    if (!problems.isEmpty()) {
      return failure(seen, problems);
    }
    if (complainsOfAMissingFile(there) && !complainsOfAMissingFile(here)) {
      String stderr = "stderr: " + Text.clip(there.call().outcome().foldedStderr(), 300);
      return failure(
              seen,
              List.of(
                  "It answers in a fresh worktree, but only there does it complain of a missing file.",
                  stderr))
          .withStatus(Status.WARNED);
    }
    return compareTheRest(seen);
  }

  private static Verdict compareTheRest(RehearsalObservations seen) {
    if (!seen.pathsLeftOut().isEmpty()) {
      return Verdict.of(
          Status.PASSED,
          "It answers there. The answers were not compared, since the worktree starts without your changes to %s: a scenario makes those."
              .formatted(Text.firstFew(seen.pathsLeftOut().stream().sorted().toList(), 5)));
    }
    if (seen.expected().equals(seen.actual())) {
      return Verdict.passed();
    }
    if (!seen.repeats()) {
      return Verdict.of(
          Status.PASSED, "It answers there. Its answers vary, so they were not compared.");
    }
    Verdict differs =
        failure(
                seen,
                List.of("Its answer in a fresh worktree differs from the one in your checkout."))
            .withDiff(Diffs.unified("answer", seen.expected(), seen.actual()));
    return seen.likelyMissing().isEmpty() ? differs.withStatus(Status.WARNED) : differs;
  }

  private static boolean complainsOfAMissingFile(SeenAnswer answer) {
    return MISSING_FILE.matcher(answer.call().outcome().stderr()).find();
  }

  /** Return the findings that only one answer has, in files that are the same in both trees. */
  private static List<SeenFinding> onlyIn(
      SeenAnswer one, SeenAnswer other, RehearsalObservations seen) {
    return NewFindings.of(other.findings(), one.findings()).stream()
        .filter(
            finding ->
                seen.pathsLeftOut().isEmpty() && !seen.inOneTreeOnly().contains(finding.file()))
        // A wrong path is left to the location checks, which can say what it should be.
        .filter(finding -> TreeFiles.faultOf(finding.file()).isEmpty())
        .toList();
  }

  private static Verdict failure(RehearsalObservations seen, List<String> problems) {
    return seen.there()
        .about(
            ScenarioRule.REHEARSAL.unless(
                Stream.concat(problems.stream(), seen.likelyMissing().stream()).toList()));
  }
}

package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.internal.Diffs;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Ask a provider the same question in the user's checkout and in the worktree, and compare. */
final class RehearsalCase {
  private static final Pattern MISSING_FILE =
      Pattern.compile(
          "No such file|: not found|command not found|Cannot find (module|package)|No module named|ENOENT");

  private final Session session;
  private final Rehearsal rehearsal;

  RehearsalCase(Session session, Rehearsal rehearsal) {
    this.session = session;
    this.rehearsal = rehearsal;
  }

  Verdict verdict() {
    return rehearsal.namingChangedRepositories(compare());
  }

  private Verdict compare() {
    JudgedCall call = session.ask(session.requests().at(rehearsal.firstPhase()));
    SeenAnswer here =
        SeenAnswer.of(session, call.isAnswered() ? call : session.ordinary(), rehearsal.checkout());
    RehearsalTree tree = rehearsal.ready();
    tree.mark(rehearsal.firstPhase().gateRequest(rehearsal.repository()));
    SeenAnswer there = rehearsal.call(session, here.call().request(), true);
    if (!there.isAnswered() || (there.call().isFailure() && !here.call().isFailure())) {
      return failure(
          there,
          List.of(
              "It works in your checkout, but not in a fresh worktree.", there.whyUnanswered()));
    }
    List<String> problems = new ArrayList<>();
    for (SeenFinding finding : comparable(here, there, tree)) {
      problems.add(
          "Only in a fresh worktree does it report "
              + finding
              + ": "
              + Text.clip(Text.oneLine(finding.message()), 200));
    }
    for (SeenFinding finding : comparable(there, here, tree)) {
      problems.add("It reports " + finding + " in your checkout, but not in a fresh worktree.");
    }
    if (!problems.isEmpty()) {
      return failure(there, problems);
    }
    return complainsOfAMissingFile(there) && !complainsOfAMissingFile(here)
        ? failure(
                there,
                List.of(
                    "It answers in a fresh worktree, but only there does it complain of a missing file.",
                    "stderr: " + Text.clip(there.call().outcome().foldedStderr(), 300)))
            .withStatus(Status.WARNED)
        : compareTheRest(here, there, tree);
  }

  private static boolean complainsOfAMissingFile(SeenAnswer answer) {
    return MISSING_FILE.matcher(answer.call().outcome().stderr()).find();
  }

  /**
   * Return the findings that only the second answer has, in files that are the same in both trees.
   */
  private List<SeenFinding> comparable(SeenAnswer first, SeenAnswer second, RehearsalTree tree) {
    if (!rehearsal.pathsLeftOut().isEmpty()) {
      return List.of();
    }
    return NewFindings.of(first.findings(), second.findings()).stream()
        // A wrong path is left to the location checks, which can say what it should be.
        .filter(finding -> TreeFiles.faultOf(finding.file()).isEmpty())
        .filter(
            finding -> rehearsal.checkout().has(finding.file()) == tree.files().has(finding.file()))
        .toList();
  }

  private Verdict compareTheRest(SeenAnswer here, SeenAnswer there, RehearsalTree tree) {
    if (!rehearsal.pathsLeftOut().isEmpty()) {
      return Verdict.of(
          Status.PASSED,
          "It answers there. The answers were not compared, since the worktree starts without your changes to "
              + Text.firstFew(List.copyOf(new TreeSet<>(rehearsal.pathsLeftOut())), 5)
              + ": a scenario makes those.");
    }
    String expected = withoutFindings(here, rehearsal.checkout());
    String actual = withoutFindings(there, tree.files());
    if (session.subject().spec().answerDescribesTree() || expected.equals(actual)) {
      return Verdict.passed();
    }
    SeenAnswer again = rehearsal.call(session, here.call().request(), false);
    if (!again.isAnswered() || !withoutFindings(again, tree.files()).equals(actual)) {
      return Verdict.of(
          Status.PASSED, "It answers there. Its answers vary, so they were not compared.");
    }
    Verdict differs =
        failure(
                there,
                List.of("Its answer in a fresh worktree differs from the one in your checkout."))
            .withDiff(Diffs.unified("answer", expected, actual));
    boolean hasLostSomething =
        !rehearsal.likelyMissing(there, false).isEmpty() || (isEmpty(there) && !isEmpty(here));
    return hasLostSomething ? differs : differs.withStatus(Status.WARNED);
  }

  private boolean isEmpty(SeenAnswer answer) {
    return session.judge().readsAsThisPhax()
        && session.protocol().contents(answer.call()).stream()
            .allMatch(items -> items.values().isEmpty());
  }

  private String withoutFindings(SeenAnswer answer, TreeFiles tree) {
    Object json = requireNonNull(answer.call().answer());
    if (json instanceof Map<?, ?> fields) {
      Map<Object, Object> rest = new LinkedHashMap<>(fields);
      session.subject().spec().fieldAboutTheTree().ifPresent(rest::remove);
      json = rest;
    }
    return Json.pretty(json).replace(tree.root().toString(), "ROOT");
  }

  private Verdict failure(SeenAnswer there, List<String> problems) {
    return there.about(
        ScenarioRule.REHEARSAL.unless(
            Stream.concat(problems.stream(), rehearsal.likelyMissing(there, true).stream())
                .toList()));
  }
}

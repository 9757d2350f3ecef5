package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.stream.Collectors.toSet;

import dev.phaxkit.conformance.internal.provider.call.Halt;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.conformance.internal.provider.rehearsal.Rehearsal;
import dev.phaxkit.conformance.internal.provider.rehearsal.TreeFiles;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A provider's answers to one question in the user's checkout and in the worktree.
 *
 * @param expected its answer in the checkout as text, less what describes the files
 * @param actual the same for the worktree
 * @param repeats whether a second call there gave that again. It is made only if the two differ.
 * @param inOneTreeOnly the files of findings that one of the two trees lacks
 * @param pathsLeftOut the uncommitted changes that the worktree starts without
 */
record RehearsalObservations(
    SeenAnswer here,
    SeenAnswer there,
    String expected,
    String actual,
    boolean repeats,
    Set<String> inOneTreeOnly,
    Set<String> pathsLeftOut,
    List<String> likelyMissing) {

  static RehearsalObservations of(Session session, WorktreeCalls calls) {
    Rehearsal rehearsal = calls.rehearsal();
    TreeFiles checkout = rehearsal.checkout();
    TreeFiles worktree = rehearsal.tree().files();
    SeenAnswer here = SeenAnswer.of(session, askInCheckout(session, calls), checkout);
    Request request = here.call().request().withBase(rehearsal.tree().base());
    SeenAnswer there = calls.call(session, request, true);
    String expected = withoutFindings(session, here, checkout);
    String actual = withoutFindings(session, there, worktree);
    boolean repeats =
        there.isAnswered()
            && !expected.equals(actual)
            && withoutFindings(session, calls.probe(session, request), worktree).equals(actual);
    Set<String> inOneTreeOnly =
        Stream.concat(here.findings().stream(), there.findings().stream())
            .map(SeenFinding::file)
            .filter(file -> checkout.has(file) != worktree.has(file))
            .collect(toSet());
    boolean same =
        there.call().hasSameAnswerAs(here.call()) && there.call().outcome().stderr().isEmpty();
    List<String> missing = same ? List.of() : calls.likelyMissing(session.subject(), there);
    return new RehearsalObservations(
        here, there, expected, actual, repeats, inOneTreeOnly, rehearsal.pathsLeftOut(), missing);
  }

  /** Ask the first phase's question or, if that is turned away, an ordinary one. */
  private static JudgedCall askInCheckout(Session session, WorktreeCalls calls) {
    for (Request request :
        List.of(
            session.requests().first(), session.requests().at(session.repository().firstPhase()))) {
      // A provider that hangs or cannot start is left for its own checks to give up on.
      JudgedCall call = session.askAndGoOn(request);
      if (call.exitCode() < 0) {
        calls.stop(session.subject(), "gives no answer in your checkout");
        throw new Halt(call.verdict());
      }
    }
    JudgedCall call = session.ask(session.requests().at(session.repository().firstPhase()));
    return call.isAnswered() ? call : session.ordinary();
  }

  private static String withoutFindings(Session session, SeenAnswer answer, TreeFiles tree) {
    if (session.subject().isInGate() || !(answer.call().answer() instanceof Map<?, ?> fields)) {
      return "";
    }
    Map<Object, Object> rest = new LinkedHashMap<>(fields);
    session.subject().spec().fieldAboutTheTree().ifPresent(rest::remove);
    return Json.pretty(rest).replace(tree.root().toString(), "ROOT");
  }
}

package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.provider.call.Conditions;
import dev.phaxkit.conformance.internal.provider.call.Halt;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.call.Subject;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.conformance.internal.provider.rehearsal.Rehearsal;
import dev.phaxkit.conformance.internal.provider.rehearsal.TreeFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Calls providers in a rehearsal's worktree. One that has timed out gets no further call. */
final class WorktreeCalls {
  private final Rehearsal rehearsal;
  private final Map<Subject, String> stopped = new HashMap<>();

  WorktreeCalls(Rehearsal rehearsal) {
    this.rehearsal = rehearsal;
  }

  Rehearsal rehearsal() {
    return rehearsal;
  }

  /** Make a call only to learn from it. */
  SeenAnswer probe(Session session, Request request) {
    return probe(session, request, Conditions.USUAL);
  }

  SeenAnswer probe(Session session, Request request, Conditions conditions) {
    return call(session, root -> session.attemptIn(root, request, conditions));
  }

  List<String> likelyMissing(Subject subject, SeenAnswer answer) {
    return rehearsal.likelyMissing(subject.command(), answer.call().outcome());
  }

  void stop(Subject subject, String because) {
    stopped.put(subject, "Not tried: " + subject.name() + " " + because + ".");
  }

  /** Make a call. If it is evidence, the provider's own checks read its answer too. */
  SeenAnswer call(Session session, Request request, boolean isEvidence) {
    SeenAnswer answer =
        isEvidence ? call(session, root -> session.askIn(root, request)) : probe(session, request);
    if (isEvidence && answer.timedOut()) {
      stop(session.subject(), "timed out in the worktree");
    }
    return answer;
  }

  private SeenAnswer call(Session session, Function<Path, JudgedCall> call) {
    String reason = stopped.get(session.subject());
    if (reason != null) {
      throw Halt.skip(reason);
    }
    TreeFiles files = rehearsal.tree().files();
    return SeenAnswer.of(session, rehearsal.keepingHooks(() -> call.apply(files.root())), files);
  }
}

package dev.phaxkit.conformance.internal.provider.recorded;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.Diffs;
import dev.phaxkit.conformance.internal.OutputFiles;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.checks.Check;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import java.nio.file.Path;
import java.util.List;

/** Replay each recorded request, and compare what comes back with its golden. */
public final class RecordedChecks {
  private RecordedChecks() {}

  public static List<Check> of(CaseFolder folder, Hook hook, boolean update) {
    return folder.files(hook).stream().map(file -> of(file, update)).toList();
  }

  public static Check of(Path file, boolean update) {
    return Check.of(
        "recorded/" + CaseFolder.name(file),
        ProviderRule.RECORDED,
        session -> replay(file, session, update));
  }

  private static Verdict replay(Path file, Session session, boolean update) {
    RecordedCase saved = CaseFolder.read(file);
    if (saved.hook() != session.subject().hook()) {
      throw new CannotTestException(
          file + " is a case for " + saved.hook() + ": move it to that folder");
    }
    JudgedCall reply = session.ask(session.requests().areSent() ? saved.asRequest() : Request.NONE);
    if (reply.isFailure() || session.subject().spec().answerDescribesTree()) {
      return reply.verdict();
    }
    RecordedCase current = saved.updatedTo(saved.answered(reply, session));
    if (current.equals(saved)) {
      return reply.verdict();
    }
    String diff = Diffs.unified(CaseFolder.name(file), saved.text(), current.text());
    if (update) {
      OutputFiles.replace(file, current.text());
      return (reply.verdict().isFinding()
              ? reply.verdict()
              : Verdict.of(Status.PASSED, "The golden was updated."))
          .withDiff(diff);
    }
    if (saved.golden().isEmpty()) {
      return reply.isDeclined()
          ? reply.about(ProviderRule.AWKWARD_REQUEST.broken(reply.summary()))
          : reply.verdict();
    }
    return reply.about(
        ProviderRule.RECORDED
            .broken("The answer departs from its golden.\n" + reply.summary())
            .withDiff(diff));
  }
}

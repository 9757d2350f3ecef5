package dev.phaxkit.conformance.internal.provider.recorded;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.Diffs;
import dev.phaxkit.conformance.internal.OutputFiles;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.golden.ElisionSyntax;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.checks.Check;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.schemas.internal.json.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Replay each recorded request, and compare what comes back with its golden. */
public final class RecordedChecks {
  private RecordedChecks() {}

  public static List<Check> of(CaseFolder folder, Hook hook, boolean update) {
    return folder.files(hook).stream().map(file -> of(folder.name(file), file, update)).toList();
  }

  public static Check of(String name, Path file, boolean update) {
    return Check.of(
        "recorded/" + name, ProviderRule.RECORDED, session -> replay(name, file, session, update));
  }

  /**
   * Return each case's call, by the case's name. An answer that describes a tree cannot be had
   * again here, so it is the saved one.
   */
  public static Map<String, JudgedCall> calls(CaseFolder folder, Session session) {
    Map<String, JudgedCall> calls = new LinkedHashMap<>();
    for (Path file : folder.files(session.subject().hook())) {
      RecordedCase saved = CaseFolder.read(file);
      Request request = session.requests().areSent() ? saved.asRequest() : Request.NONE;
      Object answer = saved.golden().get(RecordedCase.ANSWER);
      calls.put(
          folder.name(file),
          answer != null
                  && session.subject().spec().answerDescribesTree()
                  && !ElisionSyntax.RECORDED.isIn(answer)
              ? session.judge().judgeSaved(Json.compact(answer).getBytes(UTF_8))
              : session.ask(request));
    }
    return calls;
  }

  private static Verdict replay(String name, Path file, Session session, boolean update) {
    RecordedCase saved = CaseFolder.read(file);
    if (saved.hook() != session.subject().hook()) {
      throw new CannotTestException(
          file + " is a case for " + saved.hook() + ": move it to that folder");
    }
    JudgedCall reply = session.ask(session.requests().areSent() ? saved.asRequest() : Request.NONE);
    if (reply.isFailure() || session.subject().spec().answerDescribesTree()) {
      return reply.verdict();
    }
    Map<String, Object> seen = RecordedCase.observe(reply, session);
    RecordedCase current = saved.updatedTo(seen);
    if (current.equals(saved)) {
      return reply.verdict();
    }
    String diff = Diffs.unified(name, saved.text(), current.text());
    if (saved.hasAnswer() && !reply.isAnswered()) {
      return reply.about(
          ProviderRule.RECORDED
              .broken(
                  "The provider declines a request that it used to answer."
                      + (update ? " The golden was kept." : "")
                      + "\n"
                      + reply.summary())
              .withFix(
                  "Get the provider to answer again: --update never replaces an answer with a decline. If it should now decline, delete the case and record it again.")
              .withDiff(diff));
    }
    if (update) {
      OutputFiles.replace(file, current.text());
      return updated(reply.verdict(), saved.elisionsLostTo(seen)).withDiff(diff);
    }
    if (saved.golden().isEmpty()) {
      return reply.isDeclined()
          ? reply.about(ProviderRule.AWKWARD_REQUEST.broken(reply.summary()))
          : reply.verdict();
    }
    return reply.about(
        ProviderRule.RECORDED
            .broken("The answer differs from its golden.\n" + reply.summary())
            .withDiff(diff));
  }

  private static Verdict updated(Verdict own, List<String> lostElisions) {
    List<String> lines = new ArrayList<>(own.isFinding() ? List.of(own.message()) : List.of());
    lines.add("The golden was updated.");
    if (!lostElisions.isEmpty()) {
      lines.add(
          "These elisions could not be kept, since their values are gone or no longer match:");
      lines.addAll(lostElisions);
    }
    return (own.isFinding() ? own : Verdict.passed()).withMessage(String.join("\n", lines));
  }
}

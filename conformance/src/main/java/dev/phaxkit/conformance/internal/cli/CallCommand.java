package dev.phaxkit.conformance.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.call.Caller;
import dev.phaxkit.conformance.internal.provider.call.Conditions;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.checks.DocumentChecks;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.conformance.internal.report.CallReport;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    description = "Call a provider once, and show all of it.",
    footer = {
      "",
      "Examples:",
      "  phax-conformance call --hook architecture",
      "  echo '{\"expand\":\"no-io\"}' | phax-conformance call --hook orient --request -"
    })
final class CallCommand implements KitCommand {
  @Mixin SubjectOptions subjects = new SubjectOptions();

  @Option(
      names = "--request",
      paramLabel = "FILE",
      description = "Send this request, or stdin for -. By default, an ordinary one.")
  @Nullable Path file;

  @Option(
      names = "--release",
      paramLabel = "X.Y.Z",
      description = "Judge the answer as this upstream release would.")
  Dialect dialect = Dialect.THIS_PHAX;

  @Override
  public int run(Console console) {
    if (subjects.hooks.size() != 1) {
      throw new CannotTestException("call needs one --hook, as in --hook architecture");
    }
    Optional<Request> given =
        Optional.ofNullable(file).map(console::read).map(CallCommand::request);
    boolean answered = true;
    for (Caller caller :
        subjects.callers(
            dialect instanceof Dialect.Upstream ? List.of(dialect.release()) : List.of(),
            console)) {
      Session session = Subjects.session(caller, dialect);
      JudgedCall reply =
          session.attempt(given.orElseGet(session.requests()::first), Conditions.USUAL);
      Verdict verdict = DocumentChecks.verdict(reply, session.judge());
      console.terminal().print(CallReport.render(session, reply, verdict));
      answered &= reply.isAccepted() && verdict.status() != Status.FAILED;
    }
    return answered ? 0 : 1;
  }

  // JSON goes on one line, as phax sends it. Anything else goes as it is, to try a provider's
  // guard.
  private static Request request(byte[] bytes) {
    try {
      return Request.of(Json.parseFile(bytes));
    } catch (InvalidJsonException e) {
      return Request.raw(new String(bytes, UTF_8));
    }
  }
}

package dev.phaxkit.conformance.internal.provider.checks;

import dev.phaxkit.conformance.internal.Shell;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.Check;
import dev.phaxkit.conformance.internal.provider.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.Conditions;
import dev.phaxkit.conformance.internal.provider.Judge;
import dev.phaxkit.conformance.internal.provider.JudgedCall;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.Request;
import dev.phaxkit.conformance.internal.provider.Session;
import dev.phaxkit.phax.facade.Phax;
import dev.phaxkit.phax.process.Programs;
import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What is checked of any provider, in the order that it is reported. */
public final class CommonChecks {
  public static final Check RELEASE =
      Check.of(ProviderRule.RELEASE, session -> release(session.judge()));

  private static final Request MALFORMED = new Request("this is not JSON\n", false);

  private CommonChecks() {}

  public static List<Check> of(Session session) {
    List<Check> checks =
        new ArrayList<>(List.of(Check.of(ProviderRule.COMMAND, CommonChecks::command).alone()));
    if (session.subject().declared()) {
      checks.add(Check.of(ProviderRule.NOT_IGNORED, CommonChecks::notIgnored));
    }
    checks.addAll(SideEffects.checks(session));
    checks.addAll(RequestChecks.of(session));
    checks.add(Check.of(ProviderRule.REPEATABLE, CommonChecks::repeatable));
    checks.add(Check.of(ProviderRule.UNKNOWN_KEYS, CommonChecks::unknownKeys));
    if (!session.subject().protocol().isGateStep()) {
      checks.add(Check.of(ProviderRule.ANSWERS, CommonChecks::answers));
      checks.add(Check.of(ProviderRule.MALFORMED_REQUEST, CommonChecks::malformed));
      checks.addAll(SessionLimits.CHECKS);
    }
    return checks;
  }

  /** Apply the checks that need no second call. */
  public static Verdict ofOneAnswer(JudgedCall reply, Judge judge) {
    return Stream.of(release(judge), reply.verdict(), unknownKeys(reply))
        .filter(Verdict::isFinding)
        .findFirst()
        .orElse(reply.verdict());
  }

  private static Verdict release(Judge judge) {
    return judge
        .absence()
        .map(why -> ProviderRule.RELEASE.broken("This release lacks the hook: " + why))
        .orElse(Verdict.passed());
  }

  private static Verdict command(Session session) {
    List<String> command = session.subject().command();
    Optional<String> problem =
        Programs.from(session.repository().root()).problem(Shell.inAnyLocale(command));
    if (problem.isPresent()) {
      throw session.giveUp(
          ProviderRule.COMMAND.broken(
              session.subject().protocol().noun() + " could not start: " + problem.get()),
          "cannot start");
    }
    return Phax.words(command.get(0)).size() == 1
        ? Verdict.passed()
        : ProviderRule.COMMAND
            .broken(
                "phax cannot run "
                    + Text.quote(command.get(0))
                    + ": it splits a command on spaces, and takes quotes literally")
            .withFix("Move the program to a path with no space.");
  }

  private static Verdict notIgnored(Session session) {
    CheckedRepository repository = session.repository();
    if (!repository.workspace().setupCommands().isEmpty()) {
      return Verdict.passed();
    }
    return ProviderRule.NOT_IGNORED.unless(
        "Git ignores these, so a run will not find them:",
        session.subject().command().stream()
            .filter(word -> !word.startsWith("/") && repository.isOnDisk(word))
            .filter(
                file ->
                    repository
                        .workspace()
                        .attemptGit("check-ignore", "--quiet", "--", file)
                        .succeeded())
            .toList());
  }

  private static Verdict answers(Session session) {
    JudgedCall reply = session.firstVerdict();
    if (reply.isDeclined()) {
      return reply.about(
          ProviderRule.ANSWERS.broken("It declined every request.\n" + reply.summary()));
    }
    session.accepted(session.samples());
    return Verdict.passed();
  }

  private static Verdict repeatable(Session session) {
    JudgedCall first = session.ordinary();
    JudgedCall second = session.askAfresh(first.request());
    if (!second.isAccepted()) {
      return second.isFailure()
          ? second.verdict()
          : second.about(
              ProviderRule.REPEATABLE.broken(
                  "It declined a request that it had answered.\n" + second.summary()));
    }
    return Objects.equals(first.answer(), second.answer())
        ? Verdict.passed()
        : second.about(
            ProviderRule.REPEATABLE
                .broken("The answer changed between two calls.")
                .withDiff(first.diff(second)));
  }

  private static Verdict unknownKeys(Session session) {
    return session.judgeEach(session.samples(), CommonChecks::unknownKeys);
  }

  public static Verdict unknownKeys(JudgedCall reply) {
    return ProviderRule.UNKNOWN_KEYS.unless("phax ignores these keys:", reply.ignoredKeys());
  }

  private static Verdict malformed(Session session) {
    session.ordinary();
    JudgedCall reply = session.attempt(MALFORMED, Conditions.USUAL);
    if (reply.exitCode() > 0) {
      return Verdict.passed();
    }
    return reply.about(
        ProviderRule.MALFORMED_REQUEST.broken(
            reply.exitCode() == 0
                ? "It exited 0 on a request that is not JSON."
                : "It did not decline a request that is not JSON.\n" + reply.summary()));
  }
}

package dev.phaxkit.conformance.internal.provider.checks;

import dev.phaxkit.conformance.internal.Shell;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.call.Subject;
import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.process.Programs;
import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks that the command can start, here and in a phase's worktree, and that it ends in time. */
final class CommandChecks {
  private CommandChecks() {}

  static List<Check> of(Subject subject) {
    List<Check> checks =
        new ArrayList<>(List.of(Check.of(ProviderRule.COMMAND, CommandChecks::starts)));
    if (subject.declared()) {
      checks.add(Check.of(ProviderRule.NOT_IGNORED, CommandChecks::notIgnored));
    }
    checks.add(Check.of(ProviderRule.TIME_LIMIT, CommandChecks::endsInTime));
    return checks;
  }

  private static Verdict starts(Session session) {
    List<String> command = session.subject().command();
    Optional<String> problem =
        Programs.from(session.repository().root()).problem(Shell.inAnyLocale(command));
    if (problem.isPresent()) {
      String noun = session.subject().spec().noun();
      throw session
          .caller()
          .giveUp(
              ProviderRule.COMMAND.broken(noun + " could not start: " + problem.get()),
              "cannot start");
    }
    return new Command(command.get(0)).words().size() == 1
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
    List<String> files =
        session.subject().command().stream()
            .filter(word -> !word.startsWith("/") && repository.isOnDisk(word))
            .toList();
    if (files.isEmpty()) {
      return Verdict.skipped(
          "The command names no file in the working tree, so there is none to look up.");
    }
    List<String> ignored =
        files.stream()
            .filter(
                file ->
                    repository
                        .workspace()
                        .git()
                        .attempt("check-ignore", "--quiet", "--", file)
                        .succeeded())
            .toList();
    if (!ignored.isEmpty() && !ConfigFiles.load(repository.workspace()).setup().isEmpty()) {
      return Verdict.skipped(
          "Git ignores "
              + String.join(", ", ignored)
              + ". Whether commands.setup makes it is left to the rehearsal cases, which check --rehearse runs.");
    }
    return ProviderRule.NOT_IGNORED.unless(
        "Git ignores these, so a run will not find them:", ignored);
  }

  // A timeout ends the check inside ask, with its own verdict.
  private static Verdict endsInTime(Session session) {
    Verdict first = session.ask(session.requests().first()).verdict();
    return first.rule().equals(ProviderRule.HEADROOM.id()) ? first : Verdict.passed();
  }
}

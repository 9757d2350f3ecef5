package dev.phaxkit.conformance.internal.cli;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.Shell;
import dev.phaxkit.conformance.internal.provider.call.Caller;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.call.Subject;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.config.ConfigWarnings;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.schemas.internal.format.Release;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that say which providers to call. */
final class SubjectOptions {
  @Option(
      names = "--hook",
      paramLabel = "HOOK",
      description = "Only this hook, one of: ${COMPLETION-CANDIDATES}.")
  List<Hook> hooks = new ArrayList<>();

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description =
          "Give up on a call after this time, such as 5s or 500ms, if phax would wait longer.")
  @Nullable Duration timeout;

  @Option(names = "--plan", paramLabel = "FILE", description = "Make the requests from this plan.")
  @Nullable Path plan;

  @Parameters(
      paramLabel = "COMMAND",
      description =
          "A provider to call instead of the configured one, from the working tree's root.")
  List<String> command = new ArrayList<>();

  /**
   * Return the providers that the options choose, under these upstream releases or else this phax.
   */
  List<Subject> subjects(Workspace workspace, List<Release> releases, Console console) {
    List<Hook> distinct = hooks.stream().distinct().toList();
    if (command.isEmpty()) {
      Subjects.underFormerKeys(workspace, releases).forEach(console.terminal()::warn);
      List<Subject> declared = Subjects.declared(workspace, distinct, releases);
      declared.forEach(
          subject ->
              ConfigWarnings.shellSyntax(
                  subject.spec().noun(), new Command(subject.commandText()), console.terminal()));
      return declared;
    }
    if (distinct.size() != 1) {
      throw new CannotTestException(
          "a command needs exactly one --hook, as in --hook architecture -- "
              + Shell.line(command));
    }
    // A command pasted in quotes, as a config holds it, is split as phax would split it.
    boolean pasted =
        command.size() == 1 && !new File(workspace.root().toFile(), command.get(0)).exists();
    List<String> words = pasted ? new Command(command.get(0)).words() : command;
    if (words.isEmpty()) {
      throw new CannotTestException("the command is empty");
    }
    Subject given = Subjects.given(distinct.get(0), words);
    if (pasted) {
      ConfigWarnings.shellSyntax(
          given.spec().noun(), new Command(command.get(0)), console.terminal());
    }
    return List.of(given);
  }

  List<Caller> callers(List<Release> releases, Console console) {
    Workspace workspace = console.workspace();
    CheckedRepository repository = new CheckedRepository(workspace, console.pathOrNull(plan));
    return subjects(workspace, releases, console).stream()
        .map(subject -> new Caller(subject, repository, timeout))
        .toList();
  }
}

package dev.phaxkit.conformance.internal.cli;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.Shell;
import dev.phaxkit.conformance.internal.provider.Caller;
import dev.phaxkit.conformance.internal.provider.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.Subject;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.phax.facade.Phax;
import dev.phaxkit.phax.facade.PhaxCheckout;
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
      description = "Wait less than phax would, as in 5s or 500ms.")
  @Nullable Duration timeout;

  @Option(names = "--plan", paramLabel = "FILE", description = "Make the requests from this plan.")
  @Nullable Path plan;

  @Parameters(
      paramLabel = "COMMAND",
      description =
          "A provider to call instead of the configured one, from the working tree's root.")
  List<String> command = new ArrayList<>();

  List<Subject> subjects(PhaxCheckout workspace) {
    List<Hook> distinct = hooks.stream().distinct().toList();
    if (command.isEmpty()) {
      return Subjects.declared(workspace, distinct);
    }
    if (distinct.size() != 1) {
      throw new CannotTestException(
          "a command needs exactly one --hook, as in --hook architecture -- "
              + Shell.line(command));
    }
    // A command pasted in quotes, as a config holds it, is split as phax would split it.
    boolean pasted =
        command.size() == 1 && !new File(workspace.root().toFile(), command.get(0)).exists();
    List<String> words = pasted ? Phax.words(command.get(0)) : command;
    if (words.isEmpty()) {
      throw new CannotTestException("the command is empty");
    }
    return List.of(Subjects.given(distinct.get(0), words));
  }

  List<Caller> callers(Console console) {
    PhaxCheckout workspace = console.workspace();
    CheckedRepository repository = new CheckedRepository(workspace, console.pathOrNull(plan));
    return subjects(workspace).stream()
        .map(subject -> new Caller(subject, repository, timeout))
        .toList();
  }
}

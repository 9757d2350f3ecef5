package dev.phaxkit.conformance.internal.cli;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.conformance.internal.provider.scenarios.ScenarioRecorder;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.hook.Dialect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
    description = "Save the uncommitted change as a scenario, with the findings that it draws.",
    footer = {
      "",
      "Examples, after breaking a rule in your tree:",
      "  phax-conformance scenario no-var",
      "  phax-conformance scenario no-var --path src/core/new.js"
    })
final class ScenarioCommand implements KitCommand {
  @Parameters(index = "0", paramLabel = "NAME", description = "The file will be NAME.yaml.")
  String name = "";

  @Parameters(
      index = "1..*",
      paramLabel = "COMMAND",
      description = "A provider to ask instead of the configured ones. It needs one --hook.")
  List<String> command = new ArrayList<>();

  @Option(
      names = "--path",
      paramLabel = "PATH",
      description =
          "Save this file, or what the findings need of this folder, and nothing else. May be repeated.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--scenarios",
      paramLabel = "DIR",
      description = "Save it in this folder. By default, phax-scenarios at the root.")
  @Nullable Path scenarios;

  @Option(
      names = "--hook",
      paramLabel = "HOOK",
      description = "Make the scenario for this hook only, one of: ${COMPLETION-CANDIDATES}.")
  List<Hook> hooks = new ArrayList<>();

  @Override
  public int run(Console console) {
    SubjectOptions subjects = new SubjectOptions();
    subjects.hooks = hooks;
    subjects.command = command;
    List<Session> sessions =
        subjects.callers(List.of(), console).stream()
            .map(caller -> Subjects.session(caller, Dialect.THIS_PHAX))
            .toList();
    new ScenarioRecorder(
            sessions, name.replaceFirst("\\.ya?ml$", ""), console.pathOrNull(scenarios))
        .save(
            paths.stream().map(console.directory()::resolve).toList(),
            hooks.stream().map(Hook::toString).distinct().toList())
        .forEach(line -> console.terminal().print(Text.escapeControls(line) + "\n"));
    return 0;
  }
}

package dev.phaxkit.conformance.internal.cli;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.OutputFiles;
import dev.phaxkit.conformance.internal.ReleaseSpan;
import dev.phaxkit.conformance.internal.UpstreamReleases;
import dev.phaxkit.conformance.internal.cases.Provenance;
import dev.phaxkit.conformance.internal.provider.call.Caller;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.conformance.internal.provider.scenarios.ScenarioCases;
import dev.phaxkit.conformance.internal.provider.scenarios.ScenarioOptions;
import dev.phaxkit.conformance.internal.suite.CheckNotes;
import dev.phaxkit.conformance.internal.suite.Matrix;
import dev.phaxkit.conformance.internal.suite.Matrix.Standing;
import dev.phaxkit.core.Terminal;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.Release;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.json.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    description = "Show which upstream releases accept each provider's answers.",
    footer = {
      "",
      "Examples:",
      "  phax-conformance matrix --json matrix.json",
      "  phax-conformance matrix --require 0.21.0.."
    })
final class MatrixCommand implements KitCommand {
  @Mixin SubjectOptions subjects = new SubjectOptions();

  @Option(
      names = "--require",
      paramLabel = "RANGE",
      description =
          "Exit 1 unless each of these releases that has a hook accepts its provider. Repeatable.")
  List<ReleaseSpan> required = new ArrayList<>();

  @Option(
      names = "--scenarios",
      paramLabel = "DIR",
      description =
          "Read the answers to the scenarios in this folder. By default, those in phax-scenarios at the root.")
  @Nullable Path scenarios;

  @Option(
      names = "--cases",
      paramLabel = "DIR",
      description = "Also read the answers to the recorded cases in this folder.")
  @Nullable Path cases;

  @Option(
      names = "--json",
      paramLabel = "FILE",
      description = "Write the matrix as JSON, with every known release in it.")
  @Nullable Path json;

  @Override
  public int run(Console console) {
    List<Caller> callers = subjects.callers(UpstreamReleases.all(), console);
    CheckedRepository repository = callers.get(0).repository();
    Path recordings = console.pathOrNull(cases);
    List<String> notes =
        new ArrayList<>(
            CheckNotes.aboutRecordings(recordings, callers.stream().map(Caller::subject).toList()));
    notes.addAll(
        new ScenarioCases(
                repository, new ScenarioOptions(console.pathOrNull(scenarios), false), false)
            .observeAnswersOf(
                callers.stream()
                    .map(caller -> Subjects.session(caller, Dialect.THIS_PHAX))
                    .toList()));
    Matrix matrix = Matrix.of(callers, recordings);
    console.terminal().print(matrix.table().text());
    notes.forEach(note -> console.terminal().line("Note: " + note));
    if (json != null) {
      OutputFiles.write(
          console.path(json),
          Json.pretty(matrix.json(new Provenance(repository.root(), required))));
    }
    if (required.isEmpty()) {
      return matrix.rows().stream().allMatch(Matrix.Row::isAcceptedSomewhere) ? 0 : 1;
    }
    return require(matrix, console.terminal());
  }

  private int require(Matrix matrix, Terminal terminal) {
    List<Release> releases = ReleaseSpan.releasesOf(required);
    String range = required.stream().map(ReleaseSpan::toString).collect(joining(", "));
    List<String> refusals = new ArrayList<>();
    for (Matrix.Row row : matrix.rows()) {
      List<Release> refusing = row.having(Standing.REFUSED, releases);
      if (!refusing.isEmpty()) {
        refusals.add(
            "✗ %s is refused by %s in %s, from %s to %s"
                .formatted(
                    row.subject().name(),
                    Text.count(refusing.size(), "release"),
                    range,
                    refusing.get(0),
                    refusing.get(refusing.size() - 1)));
      }
    }
    if (!refusals.isEmpty()) {
      refusals.forEach(terminal::line);
      return 1;
    }
    if (matrix.rows().stream().allMatch(row -> row.having(Standing.ACCEPTED, releases).isEmpty())) {
      throw new CannotTestException(
          "nothing was tested: no release in " + range + " has any of these hooks");
    }
    terminal.line("✓ Every release in " + range + " accepts each provider whose hook it has");
    return 0;
  }
}

package dev.phaxkit.conformance.internal.cli;

import dev.phaxkit.conformance.internal.OutputFiles;
import dev.phaxkit.conformance.internal.UpstreamReleases;
import dev.phaxkit.conformance.internal.suite.Matrix;
import dev.phaxkit.schemas.internal.json.Json;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    description = "Show which upstream releases accept each provider's answers.",
    footer = {"", "Example:", "  phax-conformance matrix --json matrix.json"})
final class MatrixCommand implements KitCommand {
  @Mixin SubjectOptions subjects = new SubjectOptions();

  @Option(
      names = "--json",
      paramLabel = "FILE",
      description = "Write the matrix as JSON, with every known release in it.")
  @Nullable Path json;

  @Override
  public int run(Console console) {
    Matrix matrix = Matrix.of(subjects.callers(UpstreamReleases.all(), console));
    console.terminal().print(matrix.table().text());
    if (json != null) {
      OutputFiles.write(console.path(json), Json.pretty(matrix.json()));
    }
    return matrix.rows().stream().allMatch(Matrix.Row::isAcceptedSomewhere) ? 0 : 1;
  }
}

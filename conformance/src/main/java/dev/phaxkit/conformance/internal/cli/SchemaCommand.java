package dev.phaxkit.conformance.internal.cli;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.Resources;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.format.Formats;
import dev.phaxkit.schemas.internal.format.Release;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
    description = "Print a JSON Schema or, with no format, list them.",
    footer = {"", "Example:", "  phax-conformance schema brief-report 0.21.0"})
final class SchemaCommand implements KitCommand {
  /** The formats of the kit's own files, which have a version instead of a release. */
  private static final Map<String, String> OWN =
      new TreeMap<>(
          Map.of(
              "conformance-report", "/dev/phaxkit/conformance/conformance-report.json",
              "recorded-case", "/dev/phaxkit/conformance/recorded-case.json",
              "host-fixture", "/dev/phaxkit/fixtures/host-fixture-1.schema.json"));

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "FORMAT",
      description = "Such as architecture-report.")
  @Nullable String name;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "RELEASE",
      description = "The shape that this release knows. By default, the newest.")
  Release release = Release.CURRENT;

  @Override
  public int run(Console console) {
    if (name == null) {
      Formats.ALL.forEach(
          format -> console.terminal().line(format.name() + " " + format.release()));
      OWN.keySet().forEach(console.terminal()::line);
    } else {
      console
          .terminal()
          .print(
              Resources.text(OWN.containsKey(name) ? OWN.get(name) : find(name).schemaResource()));
    }
    return 0;
  }

  private Format<?> find(String wanted) {
    Format<?> newest =
        Formats.find(wanted, Release.CURRENT)
            .orElseThrow(
                () ->
                    new CannotTestException(
                        "there is no format "
                            + Text.quote(wanted)
                            + "\nThe formats: "
                            + Stream.concat(
                                    Formats.ALL.stream().map(Format::name), OWN.keySet().stream())
                                .distinct()
                                .collect(joining(", "))));
    return Formats.find(wanted, release)
        .orElseThrow(
            () ->
                new CannotTestException(
                    wanted + " came in " + newest.release() + ", after " + release));
  }
}

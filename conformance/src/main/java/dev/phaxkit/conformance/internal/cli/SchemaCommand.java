package dev.phaxkit.conformance.internal.cli;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.Resources;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.format.Release;
import dev.phaxkit.schemas.internal.hook.Formats;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
    description =
        "Print a JSON Schema, list the formats, or show how they differ between two releases.",
    footer = {
      "",
      "Examples:",
      "  phax-conformance schema brief-report 0.21.0",
      "  phax-conformance schema diff 0.20.0 0.21.0",
      "  phax-conformance schema config >phax.schema.json"
    })
final class SchemaCommand implements KitCommand {
  /** The formats of the files that people and the kit write, which do not depend on a release. */
  private static final Map<String, Supplier<String>> OWN =
      new TreeMap<>(
          Map.of(
              "config",
              ConfigSchema::text,
              "conformance-report",
              resource("/dev/phaxkit/conformance/conformance-report.json"),
              "matrix",
              resource("/dev/phaxkit/conformance/matrix.json"),
              "recorded-case",
              SchemaCommand::recordedCaseSchema,
              "scenario",
              resource("/dev/phaxkit/conformance/scenario-1.schema.json"),
              "host-fixture",
              resource("/dev/phaxkit/fixtures/host-fixture-1.schema.json")));

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "FORMAT",
      description = "Such as architecture-report, or the word diff.")
  @Nullable String name;

  @Parameters(
      index = "1..*",
      paramLabel = "RELEASE",
      description = "The shape that this release knows, by default the newest. diff takes two.")
  List<Release> releases = new ArrayList<>();

  @Override
  public int run(Console console) {
    boolean diff = "diff".equals(name);
    if (diff ? releases.size() != 2 : releases.size() > 1) {
      throw new CannotTestException(
          diff
              ? "schema diff needs two releases, as in schema diff 0.20.0 0.21.0"
              : "give one release, or compare two with schema diff");
    }
    if (diff) {
      SchemaDiff.between(releases.get(0), releases.get(1))
          .forEach(line -> console.terminal().print(line + "\n"));
    } else if (name == null) {
      Formats.ALL.forEach(
          format -> console.terminal().line(format.name() + " " + format.release()));
      OWN.keySet().forEach(console.terminal()::line);
    } else {
      console.terminal().print(text(name, releases.isEmpty() ? Release.CURRENT : releases.get(0)));
    }
    return 0;
  }

  static String text(String name, Release release) {
    return OWN.containsKey(name)
        ? OWN.get(name).get()
        : Resources.text(find(name, release).schemaResource());
  }

  private static String recordedCaseSchema() {
    SchemaDraft schema = new SchemaDraft("/dev/phaxkit/conformance/recorded-case.json");
    schema.at("properties", "hook").put("enum", Hooks.ALL.stream().map(HookSpec::id).toList());
    return schema.text();
  }

  private static Supplier<String> resource(String path) {
    return () -> Resources.text(path);
  }

  private static Format<?> find(String wanted, Release release) {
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

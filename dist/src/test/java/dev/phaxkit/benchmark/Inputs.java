package dev.phaxkit.benchmark;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Generate the repositories that the rows run in. A folder's name says what it holds. */
final class Inputs {
  static final String REQUEST =
      "{\"$schema\":\"https://docs.phax.run/schemas/architecture-request/0.26.0.json\",\"files\":null}\n";

  /** A folder that has a file of this name gives it to its jobs on stdin, in place of REQUEST. */
  static final String OWN_STDIN = "stdin";

  /** A script of this name is run once in its folder, after git init. */
  static final String PREPARE = "prepare.sh";

  private static final String HOOKS =
      "\"architecture\":{\"command\":\"cat report.json\"},\"orient\":{\"command\":\"cat rows.json\"},"
          + "\"brief\":{\"command\":\"cat brief.json\",\"push\":\"findings\"}";

  private Inputs() {}

  static void write(Path folder) throws IOException {
    String name = folder.getFileName().toString();
    String size = name.substring(name.lastIndexOf('-') + 1);
    Files.createDirectories(folder);
    if (name.startsWith("layers-")) {
      LayersInputs.write(folder, name.split("-", -1)[1], Integer.parseInt(size));
      return;
    }
    if (name.startsWith("junit-")) {
      JunitInputs.write(folder, Integer.parseInt(size));
      return;
    }
    if (name.startsWith("sarif-")) {
      SarifInputs.write(folder, Integer.parseInt(size));
      return;
    }
    if (name.startsWith("tree-")) {
      TreeInputs.write(folder, Integer.parseInt(size), name.contains("changed"));
      return;
    }
    if (name.equals("engine")) {
      EngineInputs.write(folder);
      return;
    }
    if (name.equals("npm")) {
      Files.writeString(folder.resolve("package.json"), "{\"scripts\":{\"test\":\"node --test\"}}");
      Files.writeString(folder.resolve("init.sh"), "phax init && rm phax.json\n");
      return;
    }
    if (name.equals("gated")) {
      Files.writeString(
          folder.resolve("phax.json"), "{\"gateProfiles\":{\"a\":[{\"command\":\"true\"}]}}");
      return;
    }
    if (name.startsWith("globs-")) {
      KitInputs.writeParts(folder, Integer.parseInt(size));
      return;
    }
    if (name.equals("canaries")) {
      KitInputs.writeCanaries(folder);
      return;
    }
    if (name.startsWith("scenarios-")) {
      KitInputs.writeScenarios(folder, Integer.parseInt(size));
      return;
    }
    Files.writeString(folder.resolve("phax.json"), "{" + HOOKS + "}");
    Files.writeString(
        folder.resolve("report.json"),
        report(name.startsWith("parts-") ? Integer.parseInt(size) : 3));
    Files.writeString(
        folder.resolve("rows.json"),
        "{\"rows\":[{\"id\":\"r1\",\"title\":\"A rule\",\"severity\":\"warn\",\"trigger\":\"src\"}]}");
    Files.writeString(
        folder.resolve("brief.json"),
        "{\"$schema\":\"https://docs.phax.run/schemas/brief-report/0.21.0.json\",\"findings\":[],\"rules\":[{\"rule\":\"r1\",\"files\":[\"src\"],\"guide\":null}]}");
    Files.writeString(folder.resolve("slow.sh"), "sleep 0.1; cat report.json\n");
    Files.writeString(folder.resolve("plan.md"), plan(3, 9, 3));
    if (name.startsWith("plan-")) {
      boolean large = size.equals("large");
      int bounds = large ? 200 : 20;
      Files.writeString(
          folder.resolve("plan.md"), plan(large ? 99 : 10, large ? 10_000 : 1000, bounds));
      Files.writeString(
          folder.resolve("phax.json"), "{\"assignments\":[" + list(bounds, Inputs::bound) + "]}");
    }
  }

  static String report(int parts) {
    IntFunction<String> part =
        n ->
            "{\"id\":\"part-%d\",\"name\":\"Part %d\",\"description\":\"What it holds.\",\"globs\":[\"src/p%d/**\"]}"
                .formatted(n, n, n);
    return "{\"$schema\":\"https://docs.phax.run/schemas/architecture-report/0.26.0.json\",\"body\":\"# Parts\",\"parts\":["
        + list(parts, part)
        + "]}";
  }

  private static String bound(int n) {
    return "{\"kind\":\"globs\",\"globs\":[\"src/p%d/**/*.ts\"],\"model\":\"claude-sonnet-5-5\",\"effort\":{\"min\":\"medium\",\"max\":\"medium\"}}"
        .formatted(n);
  }

  // Only the last bound matches, so every file meets every bound.
  private static String plan(int phases, int files, int bounds) {
    StringBuilder plan = new StringBuilder("# A plan\n");
    for (int phase = 1; phase <= phases; phase++) {
      plan.append("\n## phase-%02d - A step\n\n".formatted(phase));
      plan.append(
          "**Recommended model:** claude-sonnet-5-5\n**Recommended effort:** medium\n\n### Planned files to create\n");
      for (int file = phase - 1; file < files; file += phases) {
        plan.append("- `src/p%d/f%d.ts`\n".formatted(bounds - 1, file));
      }
      plan.append("\n### Planned files to edit\n- (none)\n\n### Commit subject\nTake a step\n");
    }
    return plan.toString();
  }

  private static String list(int count, IntFunction<String> item) {
    return IntStream.range(0, count).mapToObj(item).collect(joining(","));
  }
}

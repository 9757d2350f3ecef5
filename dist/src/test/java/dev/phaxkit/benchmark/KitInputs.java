package dev.phaxkit.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Generate the repositories in which the kit's checks are measured. */
final class KitInputs {
  private static final int FILES_PER_PART = 100;

  // A gate step that takes 100 ms, and reports the first line of each file that holds a TODO.
  private static final String STEP =
      """
      cat >/dev/null
      sleep 0.1
      findings=$(grep -rn -m1 TODO src | sort | sed 's|^\\([^:]*\\):\\([0-9]*\\):.*|{"id":"no-todo:\\1","rule":"no-todo","location":{"file":"\\1","lines":[\\2,\\2]},"message":"a TODO is left","related":[],"guide":null}|' | paste -s -d , -)
      printf '{"$schema":"https://docs.phax.run/schemas/gate-report/0.21.0.json","outcome":"checked","findings":[%s],"review":[]}\\n' "$findings"
      """;

  private KitInputs() {}

  /** Write a tree with a hundred files in each part, and a report that lists the parts. */
  static void writeParts(Path folder, int parts) throws IOException {
    for (int part = 0; part < parts; part++) {
      Path sources = Files.createDirectories(folder.resolve("src/p" + part));
      for (int file = 0; file < FILES_PER_PART; file++) {
        Files.createFile(sources.resolve("f" + file + ".ts"));
      }
    }
    Files.writeString(folder.resolve("report.json"), Inputs.report(parts));
    Files.writeString(
        folder.resolve("phax.json"), "{\"architecture\":{\"command\":\"cat report.json\"}}");
  }

  static void writeScenarios(Path folder, int count) throws IOException {
    Files.writeString(Files.createDirectories(folder.resolve("src")).resolve("a.txt"), "Done\n");
    Files.writeString(folder.resolve("step.sh"), STEP);
    Files.writeString(
        folder.resolve("phax.json"),
        "{\"gateProfiles\":{\"default\":[{\"command\":\"sh step.sh\",\"output\":\"gate-report\"}]}}");
    Path scenarios = Files.createDirectories(folder.resolve("phax-scenarios"));
    for (int n = 0; n < count; n++) {
      Files.writeString(
          scenarios.resolve("todo-" + n + ".yaml"),
          "version: 1\nfiles:\n  src/new-%d.txt: |\n    TODO # phax-expect: no-todo\n"
              .formatted(n));
    }
  }

  /** Write twelve projects, and a gate of 200 ms that fails as Node does on a canary. */
  static void writeCanaries(Path folder) throws IOException {
    for (int n = 0; n < 12; n++) {
      Path project = Files.createDirectories(folder.resolve("p" + n));
      Files.writeString(project.resolve("package.json"), "{}");
      Files.writeString(project.resolve("index.js"), "module.exports = 1;\n");
      Files.writeString(project.resolve("index.test.js"), "test(\"a\", () => require(\".\"));\n");
    }
    Files.writeString(
        folder.resolve("step.sh"),
        "sleep 0.2\n! grep -ho 'phax canary [0-9][0-9]*' p*/*.js | sed 's/$/\" is not valid JSON/' | grep .\n");
    Files.writeString(
        folder.resolve("runs.sh"), "for n in $(seq 25); do sh step.sh; done; echo \"$n runs\"\n");
    Files.writeString(
        folder.resolve("phax.json"),
        "{\"gateProfiles\":{\"default\":[{\"command\":\"sh step.sh\"}]}}");
  }
}

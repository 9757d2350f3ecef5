package dev.phaxkit.benchmark;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Generate code for phax-layers: twenty packages, each of which uses the one before it. */
final class LayersInputs {
  private static final int PACKAGES = 20;

  /**
   * How a language writes a source. In each text, %1$d is a package's number and %2$d a file's.
   *
   * @param source has %3$s for the import, and %4$s for ten functions
   * @param function has %d for its own number
   */
  private record Template(String path, String source, String anImport, String function) {}

  private static final Map<String, Template> TEMPLATES =
      Map.of(
          "java",
          new Template(
              "src/main/java/acme/p%1$d/C%2$d.java",
              "package acme.p%1$d;\n\n%3$simport java.util.List;\n\npublic class C%2$d {\n%4$s}\n",
              "import acme.p%1$d.C%2$d;\n",
              "  /** Add up a list. */\n  int sum%d(List<Integer> all) {\n    return all.stream().mapToInt(n -> n + 1).sum();\n  }\n"),
          "kotlin",
          new Template(
              "src/main/kotlin/acme/p%1$d/C%2$d.kt",
              "package acme.p%1$d\n\n%3$s\nclass C%2$d {\n%4$s}\n",
              "import acme.p%1$d.C%2$d\n",
              "  /** Add up a list. */\n  fun sum%d(all: List<Int>): String {\n    return \"${all.sumOf { it + 1 }}\"\n  }\n"),
          "typescript",
          new Template(
              "src/p%1$d/c%2$d.ts",
              "%3$simport { join } from \"node:path\";\n\nexport class C%2$d {\n%4$s}\n",
              "import { C%2$d } from \"../p%1$d/c%2$d.js\";\n",
              "  /** Add up a list. */\n  sum%d(all: number[]): string {\n    return `${all.reduce((a, b) => a + b / 2, 0)}`;\n  }\n"),
          "python",
          new Template(
              "src/acme/p%1$d/c%2$d.py",
              "%3$simport os.path\n\n\nclass C%2$d:\n%4$s",
              "from acme.p%1$d.c%2$d import C%2$d\n",
              "    def sum%d(self, all: list[int]) -> str:\n        '''Add up a list.'''\n        return f\"{sum(n + 1 for n in all)}\"\n"),
          "go",
          new Template(
              "p%1$d/c%2$d.go",
              "package p%1$d\n\n%3$simport \"fmt\"\n\n%4$s",
              "import _ \"example.com/acme/p%1$d\"\n",
              "// Add up a list.\nfunc sum%d(all []int) string {\n\treturn fmt.Sprint(len(all) + 1)\n}\n"));

  private LayersInputs() {}

  /**
   * Write a project.
   *
   * @param kind a language, or "tolerate" for Java with rules that forbid and tolerate every use
   */
  static void write(Path folder, String kind, int count) throws IOException {
    boolean tolerates = kind.equals("tolerate");
    writeSources(folder, TEMPLATES.get(tolerates ? "java" : kind), count);
    Files.writeString(
        folder.resolve("phax.json"),
        "{\"architecture\":{\"command\":\"phax-layers architecture\"}}");
    switch (kind) {
      case "typescript" -> {
        Files.writeString(folder.resolve("package.json"), "{\"name\":\"acme\"}");
        Files.writeString(folder.resolve("tsconfig.json"), "{\"compilerOptions\":{}}");
      }
      case "python" ->
          Files.writeString(folder.resolve("pyproject.toml"), "[project]\nname = 'acme'\n");
      case "go" -> Files.writeString(folder.resolve("go.mod"), "module example.com/acme\n");
      case "tolerate" ->
          Files.writeString(
              folder.resolve("phax-layers.json"),
              IntStream.range(0, PACKAGES)
                  .mapToObj("\"acme-p%d\":{\"mayUse\":[]}"::formatted)
                  .collect(
                      joining(",", "{\"version\":2,\"tolerate\":\"existing\",\"parts\":{", "}}")));
      default -> {}
    }
  }

  /** Move the lines of a tenth of the sources, and rename another tenth. */
  static void changeAFifth(Path folder) throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.walk(folder.resolve("src"))) {
      files = all.filter(Files::isRegularFile).sorted().toList();
    }
    for (int i = 0; i + 1 < files.size(); i += 10) {
      Files.writeString(files.get(i), "\n" + Files.readString(files.get(i)));
      Path renamed = files.get(i + 1);
      Files.move(renamed, renamed.resolveSibling("Renamed" + renamed.getFileName()));
    }
  }

  private static void writeSources(Path folder, Template template, int count) throws IOException {
    String functions =
        IntStream.range(0, 10).mapToObj(template.function()::formatted).collect(joining("\n"));
    for (int n = 0; n < count; n++) {
      int own = n % PACKAGES;
      String below = own == 0 ? "" : template.anImport().formatted(own - 1, n - 1);
      Path file = folder.resolve(template.path().formatted(own, n));
      Files.createDirectories(file.getParent());
      Files.writeString(file, template.source().formatted(own, n, below, functions));
    }
  }
}

package dev.phaxkit.benchmark;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Generate code for phax-layers: twenty packages, each of which uses the one before it. */
final class LayersInputs {
  private static final int PACKAGES = 20;

  private LayersInputs() {}

  static void writeJava(Path folder, int count) throws IOException {
    write(
        folder,
        count,
        "java",
        "java",
        "  /** Add up a list. */\n  int sum%d(List<Integer> all) {\n    return all.stream().mapToInt(n -> n + 1).sum();\n  }\n");
  }

  static void writeKotlin(Path folder, int count) throws IOException {
    write(
        folder,
        count,
        "kotlin",
        "kt",
        "  /** Add up a list. */\n  fun sum%d(all: List<Int>): String {\n    return \"${all.sumOf { it + 1 }}\"\n  }\n");
  }

  /** Write Java sources, and rules that forbid and tolerate every use between them. */
  static void writeBreaches(Path folder, int count) throws IOException {
    writeJava(folder, count);
    Files.writeString(
        folder.resolve("phax-layers.json"),
        IntStream.range(0, PACKAGES)
            .mapToObj("\"acme-p%d\":{\"mayUse\":[]}"::formatted)
            .collect(joining(",", "{\"version\":1,\"tolerate\":\"existing\",\"parts\":{", "}}")));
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

  private static void write(
      Path folder, int count, String language, String extension, String method) throws IOException {
    String methods = IntStream.range(0, 10).mapToObj(method::formatted).collect(joining("\n"));
    for (int n = 0; n < count; n++) {
      int own = n % PACKAGES;
      String below = own == 0 ? "" : "import acme.p%d.C%d;\n".formatted(own - 1, n - 1);
      Files.writeString(
          Files.createDirectories(folder.resolve("src/main/" + language + "/acme/p" + own))
              .resolve("C" + n + "." + extension),
          "package acme.p%d;\n\n%simport java.util.List;\n\npublic class C%d {\n%s}\n"
              .formatted(own, below, n, methods));
    }
  }
}

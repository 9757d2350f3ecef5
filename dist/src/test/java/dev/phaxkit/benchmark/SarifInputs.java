package dev.phaxkit.benchmark;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Generate a SARIF log in the shape of ESLint's, and the source files that it is about. */
final class SarifInputs {
  private static final int RESULTS_PER_FILE = 50;
  private static final String RESULT =
      """
      {"level":"error","message":{"text":"Unexpected var v%d."},"ruleId":"no-var","ruleIndex":0,
       "locations":[{"physicalLocation":{"artifactLocation":{"uri":"src/%s"},
        "region":{"startLine":%d,"startColumn":1,"endLine":%3$d,"endColumn":8}}}],"suppressions":[]}
      """;

  private SarifInputs() {}

  static void write(Path folder, int results) throws IOException {
    Path sources = Files.createDirectories(folder.resolve("src")).toRealPath();
    Files.createFile(folder.resolve(Inputs.OWN_STDIN));
    Files.writeString(folder.resolve("lint.sh"), "sleep 0.2; cat log.sarif\n");
    try (Writer log = Files.newBufferedWriter(folder.resolve("log.sarif"))) {
      log.write(
          """
          {"version":"2.1.0","runs":[{"tool":{"driver":{"name":"lint",
           "rules":[{"id":"no-var","helpUri":"https://example.invalid/no-var"}]}},"results":[
          """);
      StringBuilder source = new StringBuilder();
      for (int n = 0; n < results; n++) {
        Path file = sources.resolve("f" + n / RESULTS_PER_FILE + ".js");
        int line = n % RESULTS_PER_FILE + 1;
        log.write((n == 0 ? "" : ",") + RESULT.formatted(n, file.getFileName(), line));
        source.append("var v").append(n).append(";\n");
        if (line == RESULTS_PER_FILE || n == results - 1) {
          Files.writeString(file, source);
          source.setLength(0);
        }
      }
      log.write("]}]}\n");
    }
  }
}

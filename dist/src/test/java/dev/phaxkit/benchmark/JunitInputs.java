package dev.phaxkit.benchmark;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Generate a report in the shape of Surefire's, in which every test fails for one cause. */
final class JunitInputs {
  private static final String FAILURE =
      """
      <testcase classname="p.TaxTest" name="t%d"><error type="Boom" message="No rate.">Boom: No rate.
      \tat p.Tax.rate(Tax.java:8)
      \tat p.TaxTest.t%1$d(TaxTest.java:%1$d)
      %s</error></testcase>
      """;

  private JunitInputs() {}

  static void write(Path folder, int failures) throws IOException {
    Path sources = Files.createDirectories(folder.resolve("src/p"));
    Files.createFile(sources.resolve("Tax.java"));
    Files.createFile(sources.resolve("TaxTest.java"));
    Files.createFile(folder.resolve(Inputs.OWN_STDIN));
    String library = "\tat org.library.engine.Executor.execute(Executor.java:100)\n".repeat(50);
    try (Writer xml = Files.newBufferedWriter(folder.resolve("cases.xml"))) {
      xml.write("<testsuite>");
      for (int n = 1; n <= failures; n++) {
        xml.write(FAILURE.formatted(n, library));
      }
      xml.write("</testsuite>");
    }
  }
}

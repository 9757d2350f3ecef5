package dev.phaxkit.junit.runner;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.junit.source.Framework;
import dev.phaxkit.junit.source.TestFile;
import dev.phaxkit.sdk.DeclineException;
import dev.phaxkit.sdk.ReportFiles;
import dev.phaxkit.sdk.Tool;
import dev.phaxkit.sdk.ToolRun;
import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.xml.stream.XMLStreamException;

/**
 * The user's command for running tests, with its placeholders.
 *
 * @param reports a glob of the XML files that it writes, or nothing if it is told where to write
 */
public record RunnerCommand(Framework framework, List<String> words, Optional<String> reports) {
  public static final String FILES = "{files}";
  public static final String CLASSES = "{classes}";
  public static final String REPORT = "{report}";

  private static final long MAX_REPORT_BYTES = 256 << 20;

  /**
   * Run the tests in some files, or throw if the runner leaves no fresh, readable XML.
   *
   * @param where says in a message which tree this is, or is empty
   */
  public TestRun run(
      List<TestFile> files, WorkTree tree, String where, Path scratch, Duration limit)
      throws IOException, InterruptedException {
    Path root = tree.root();
    Path directory = tree.directory();
    Path report = scratch.resolve("report.xml");
    ReportFiles written =
        reports.isPresent()
            ? ReportFiles.watch(directory, reports.get())
            : ReportFiles.watch(report.resolveSibling("."), "**/*.xml");
    Tool runner = tree.tool(expand(files, root, directory, report)).within(limit);
    ToolRun process = withVariables(runner, directory, report).run(OutputStream.nullOutputStream());
    List<Path> fresh = written.written();
    if (fresh.isEmpty()) {
      throw noReport(process, written.stale().isEmpty(), where);
    }
    List<CaseResult> cases = new ArrayList<>();
    long bytes = 0;
    for (Path file : fresh) {
      bytes += Files.size(file);
      if (bytes > MAX_REPORT_BYTES) {
        throw new DeclineException(
            "the runner's JUnit XML is over the limit of 256 MiB",
            "Have the runner leave the tests' output out of its report.");
      }
      try {
        cases.addAll(JunitXml.read(file));
      } catch (XMLStreamException e) {
        throw process.failure(file.getFileName() + " is not whole, valid XML: " + e.getMessage());
      }
    }
    return new TestRun(process, root, cases);
  }

  private List<String> expand(List<TestFile> files, Path root, Path directory, Path report) {
    List<String> command = new ArrayList<>();
    for (String word : words) {
      if (word.equals(FILES)) {
        for (TestFile file : files) {
          String path = directory.relativize(root.resolve(file.path())).toString();
          // A runner would take "-x" for an option, and "@x" for a file of arguments.
          command.add(path.startsWith("-") || path.startsWith("@") ? "./" + path : path);
        }
      } else {
        String classes = files.stream().map(TestFile::className).collect(joining(","));
        command.add(word.replace(REPORT, report.toString()).replace(CLASSES, classes));
      }
    }
    return command;
  }

  private Tool withVariables(Tool runner, Path directory, Path report) {
    Tool tool = runner.withVariable("PWD", directory.toString());
    return switch (framework) {
      // Outside CI, Vitest and Jest write missing snapshots, even into the test's own source.
      case VITEST -> tool.withVariable("CI", "true");
      case JEST ->
          (reports.isPresent()
                  ? tool
                  : tool.withVariable("JEST_JUNIT_OUTPUT_FILE", report.toString()))
              .withVariable("CI", "true")
              .withVariable("JEST_JUNIT_ADD_FILE_ATTRIBUTE", "true")
              .withVariable("JEST_JUNIT_REPORT_TEST_SUITE_ERRORS", "true");
      case PYTEST -> tool.withVariable("PYTHONDONTWRITEBYTECODE", "1");
      case PIONEER -> tool;
    };
  }

  private RuntimeException noReport(ToolRun process, boolean noneIsStale, String where) {
    String problem =
        "wrote no JUnit XML"
            + reports.map(glob -> " that matches " + glob).orElse("")
            + where
            + (noneIsStale ? "" : ". The files that are there are stale");
    return process.noReport(problem);
  }
}

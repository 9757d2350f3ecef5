package dev.phaxkit.junit.runner;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.junit.source.TestFile;
import dev.phaxkit.sdk.DeclineException;
import dev.phaxkit.sdk.ReportFiles;
import dev.phaxkit.sdk.ScratchFolder;
import dev.phaxkit.sdk.Tool;
import dev.phaxkit.sdk.ToolRun;
import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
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
 * @param reports a glob of the XML files that it writes, or nothing if it is told where to write or
 *     writes where Maven and Gradle do
 * @param mustRunAll whether to override the project's settings that stop at the first failure
 */
public record RunnerCommand(
    KnownRunner runner, List<String> words, Optional<String> reports, boolean mustRunAll) {
  public static final String FILES = "{files}";
  public static final String CLASSES = "{classes}";
  public static final String REPORT = "{report}";

  private static final long MAX_REPORT_BYTES = 256 << 20;
  private static final String BUILD_REPORTS = "**/TEST-*.xml";
  private static final String BUILD_FOLDERS =
      ".*/(surefire-reports|failsafe-reports|test-results/[^/]+)/[^/]+";

  /** Run the tests, and read the XML that this run wrote. The files are for the placeholders. */
  public TestRun run(List<TestFile> files, WorkTree tree, Duration limit)
      throws IOException, InterruptedException {
    try (ScratchFolder scratch = new ScratchFolder()) {
      Path report = scratch.path().resolve("report.xml");
      boolean isTold =
          runner == KnownRunner.JEST || words.stream().anyMatch(word -> word.contains(REPORT));
      ReportFiles watch =
          reports.isEmpty() && isTold
              ? ReportFiles.watch(scratch.path(), "**/*.xml")
              : ReportFiles.watch(tree.directory(), reports.orElse(BUILD_REPORTS));
      Tool tool = withVariables(tree.tool(expand(files, tree, report)).within(limit), report);
      LostTests lost = new LostTests();
      ToolRun process = tool.run(lost);
      if (lost.sign().isPresent()) {
        throw process.failure("did not run every test: " + lost.sign().get());
      }
      List<Path> fresh = new ArrayList<>(watch.written());
      if (reports.isEmpty() && !isTold) {
        // A test's own data may have such a name too. jest-junit may be behind a script.
        fresh.removeIf(file -> !file.toString().matches(BUILD_FOLDERS));
        fresh.addAll(Files.exists(report) ? List.of(report) : List.of());
      }
      Optional<String> missing =
          fresh.isEmpty() ? Optional.of(noReport(isTold, watch.stale())) : Optional.empty();
      return new TestRun(process, tree.root(), read(fresh, process), missing);
    }
  }

  /**
   * Tell whether the runner is given the files, so that all it selects or leaves out is in them.
   */
  public boolean takesFiles() {
    return words.contains(FILES);
  }

  private static List<CaseResult> read(List<Path> files, ToolRun process) throws IOException {
    List<CaseResult> cases = new ArrayList<>();
    long bytes = 0;
    for (Path file : files) {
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
    return cases;
  }

  private List<String> expand(List<TestFile> files, WorkTree tree, Path report) {
    List<String> command = new ArrayList<>();
    for (String word : words) {
      if (word.equals(FILES)) {
        for (TestFile file : files) {
          String path = tree.directory().relativize(tree.root().resolve(file.path())).toString();
          // A runner would take "-x" for an option, and "@x" for a file of arguments.
          command.add(path.startsWith("-") || path.startsWith("@") ? "./" + path : path);
        }
      } else if (word.equals("--tests=" + CLASSES)) {
        // Gradle takes one class for each option.
        files.forEach(file -> command.add("--tests=" + file.className()));
      } else {
        String classes = files.stream().map(TestFile::className).collect(joining(","));
        command.add(word.replace(REPORT, report.toString()).replace(CLASSES, classes));
      }
    }
    KnownRunner named = KnownRunner.of(words);
    boolean takesBail = named == KnownRunner.VITEST || named == KnownRunner.JEST;
    if (mustRunAll && takesBail && words.stream().noneMatch(word -> word.startsWith("--bail"))) {
      command.add("--bail=0");
    }
    return command;
  }

  private Tool withVariables(Tool plain, Path report) {
    // These come after the options in pytest's config, and so override them.
    String pytestOptions =
        System.getenv().getOrDefault("PYTEST_ADDOPTS", "")
            + (mustRunAll ? " --maxfail=0" : "")
            + (takesFiles() ? " -m '' -k ''" : "");
    Tool tool =
        (reports.isPresent()
                ? plain
                : plain.withVariable("JEST_JUNIT_OUTPUT_FILE", report.toString()))
            .withVariable("JEST_JUNIT_ADD_FILE_ATTRIBUTE", "true")
            .withVariable("JEST_JUNIT_REPORT_TEST_SUITE_ERRORS", "true")
            .withVariable("PYTEST_ADDOPTS", pytestOptions)
            .withVariable("PYTHONDONTWRITEBYTECODE", "1");
    // Outside CI, Vitest and Jest write missing snapshots, and Vitest allows `.only`.
    boolean mayBeScript =
        runner == KnownRunner.VITEST
            || runner == KnownRunner.JEST
            || words.get(0).matches("p?npm|yarn|bun");
    return mayBeScript ? tool.withVariable("CI", "true") : tool;
  }

  private String noReport(boolean isTold, List<Path> stale) {
    boolean isGuess =
        !isTold && reports.isEmpty() && runner != KnownRunner.MAVEN && runner != KnownRunner.GRADLE;
    return "wrote no JUnit XML"
        + reports.map(glob -> " that matches " + glob).orElse("")
        + (stale.isEmpty() ? "" : ". The files that are there are stale")
        + (isGuess
            ? ". Put {report} where it takes the name of that file, or give --reports GLOB"
            : "");
  }
}

package dev.phaxkit.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.sdk.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/** The entry point of phax-junit. */
public final class Main {
  private static final String HELP =
      """
      Usage: phax-junit <command> [options] -- RUNNER...

      Runs any test runner that writes JUnit XML, and gives its failures to phax as findings.

      Commands:
        gate-report  Answer as a gate step. Stdin holds a gate request, or nothing.
        acceptance   Judge a plan's acceptance tests. Stdin holds an acceptance request.

      Options:
        --reports GLOB        The XML files of a runner that takes no {report}.
        --in DIR              Run the runner in this folder.
        --timeout SECONDS     The time for all runs together. Default: 3600, or 110 for acceptance.
        --changed             gate-report: leave out the tests that fail at the base too.
        --findings-exit CODE  gate-report: this exit code means only that tests failed.
        --mark MARK           acceptance: how an expected failure is marked: vitest, jest, pytest or pioneer.

      In RUNNER:
        {report}   A new file for the XML.
        {files}    acceptance: the test files, one word each.
        {classes}  acceptance: their Java classes, joined by commas.

      Examples:
        phax-junit gate-report -- pytest --junitxml={report}
        phax-junit acceptance --mark pytest -- pytest --junitxml={report} {files}
      """;

  private Main() {}

  public static void main(String[] args) throws IOException {
    List<String> own = List.of(args).stream().takeWhile(word -> !word.equals("--")).toList();
    if (own.stream().anyMatch(List.of("help", "--help", "-h")::contains)) {
      System.out.print(HELP);
      return;
    }
    if (own.stream().anyMatch(List.of("--version", "-V")::contains)) {
      try (InputStream file = requireNonNull(Main.class.getResourceAsStream("version.txt"))) {
        System.out.print("phax-junit " + new String(file.readAllBytes(), UTF_8));
      }
      return;
    }
    try {
      provider(List.of(args), Path.of("").toRealPath()).serve();
    } catch (IllegalArgumentException e) {
      System.err.println("✗ phax-junit: " + e.getMessage() + ". See phax-junit --help.");
      System.exit(2);
    }
  }

  /** Build the provider that a command line asks for, or throw IllegalArgumentException. */
  static Provider provider(List<String> arguments, Path directory) {
    String hook = arguments.isEmpty() ? "" : arguments.get(0);
    if (!hook.equals("gate-report") && !hook.equals("acceptance")) {
      throw new IllegalArgumentException("the first argument must be gate-report or acceptance");
    }
    JunitOptions options =
        JunitOptions.parse(arguments.subList(1, arguments.size()), hook.equals("acceptance"));
    return options.mark().isPresent()
        ? Provider.acceptance(request -> Inquiry.answer(options, directory, request))
        : Provider.gateReport(new TestGate(options, directory));
  }
}

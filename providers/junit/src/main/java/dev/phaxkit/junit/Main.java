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
      Usage: phax-junit acceptance --mark MARK [options] -- RUNNER...

      Judges a plan's acceptance tests with any test runner that writes JUnit XML.

      Commands:
        acceptance  Answer the acceptance request on stdin.

      Options:
        --mark MARK        How a test is marked as an expected failure: vitest, jest, pytest or pioneer.
        --reports GLOB     The XML files that the runner writes, if it does not take {report}.
        --timeout SECONDS  The time for all runs of the runner together. Default: 110.

      In RUNNER:
        {files}    The test files, one word each.
        {classes}  Their Java classes, joined by commas.
        {report}   A new file for the XML.

      Example:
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
    if (arguments.indexOf("acceptance") != 0) {
      throw new IllegalArgumentException("the first argument must be acceptance");
    }
    JunitOptions options = JunitOptions.parse(arguments.subList(1, arguments.size()));
    return Provider.acceptance(request -> Inquiry.answer(options, directory, request));
  }
}

package dev.phaxkit.sarif;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.sdk.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/** The entry point of phax-sarif. */
public final class Main {
  private static final String HELP =
      """
      Usage: phax-sarif <command> [options] -- LINTER...

      Runs a linter, a type checker or a formatter, and gives its results to phax as findings.

      Commands:
        gate-report  Answer as a gate step. Stdin holds a gate request, or nothing.
        brief        Answer a brief request. The word {files} in LINTER stands for its paths.

      Options:
        --format FORMAT       What the tool writes: sarif (the default), gnu, tsc, checkstyle or files.
        --pattern REGEX       Read lines by the groups file, line, endLine, column, level, rule, message.
        --file GLOB           Read the files that the tool writes, not its output. May be repeated.
        --in DIR              Run the tool in this folder.
        --level LEVEL         Leave out results below this level: note, warning or error.
        --changed WHAT        Leave out results that the base has too, outside changed `lines` or `files`.
        --findings-exit CODE  This exit code means only that the tool found something. May be repeated.
        --only GLOB           Make {files} the files that match. May be repeated.
        --timeout SECONDS     Stop the tool after this long. Default: 1800, or 55 for a brief.

      Example:
        phax-sarif gate-report --changed lines -- ruff check --no-fix --output-format sarif
      """;

  private Main() {}

  public static void main(String[] args) throws IOException {
    List<String> all = List.of(args);
    List<String> own = all.contains("--") ? all.subList(0, all.indexOf("--")) : all;
    if (own.contains("--help") || own.contains("-h") || own.equals(List.of("help"))) {
      System.out.print(HELP);
    } else if (own.contains("--version") || own.contains("-V")) {
      try (InputStream version = requireNonNull(Main.class.getResourceAsStream("version.txt"))) {
        System.out.print("phax-sarif ");
        version.transferTo(System.out);
      }
    } else {
      // Nothing here logs, so start-up is spared SLF4J's search for a binding.
      System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
      try {
        provider(all, Path.of("").toRealPath()).serve();
      } catch (IllegalArgumentException e) {
        System.err.println("✗ phax-sarif: " + e.getMessage() + ". See phax-sarif --help.");
        System.exit(2);
      }
    }
  }

  /** Build the provider that a command line asks for, or throw IllegalArgumentException. */
  static Provider provider(List<String> arguments, Path directory) {
    String hook = arguments.isEmpty() ? "" : arguments.get(0);
    if (!hook.equals("gate-report") && !hook.equals("brief")) {
      throw new IllegalArgumentException("the first argument must be gate-report or brief");
    }
    SarifOptions options = SarifOptions.parse(arguments.subList(1, arguments.size()));
    return hook.equals("brief")
        ? Provider.brief(new SarifBrief(options, directory))
        : Provider.gateReport(new SarifGate(options, directory));
  }
}

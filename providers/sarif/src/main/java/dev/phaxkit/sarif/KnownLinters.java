package dev.phaxkit.sarif;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.sarif.log.Alert;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What is known of particular linters: which exit codes mean findings, and which results failure.
 */
final class KnownLinters {
  /**
   * Words that only start the next word. npm, make and shells are not: they may run several tools.
   */
  private static final Set<String> LAUNCHERS =
      Set.of(
          "env",
          "npx",
          "bunx",
          "pnpm",
          "yarn",
          "exec",
          "dlx",
          "uv",
          "uvx",
          "poetry",
          "pdm",
          "run",
          "bundle",
          "node",
          "java",
          "python",
          "python3",
          "-m",
          "-jar",
          "--no",
          "--no-install",
          "--frozen",
          "--locked",
          "--all-packages",
          "-T",
          "-B",
          "--");

  /** How {@code uv run} is told where the linter comes from. */
  private static final Set<String> OPTIONS_WITH_A_VALUE = Set.of("--with", "--group", "--extra");

  /** The rules under which linters report code that they could not parse or load. */
  private static final Set<String> UNCHECKED_RULES =
      Set.of(
          "invalid-syntax", // ruff
          "E902", // ruff and flake8
          "E999",
          "E0001", // pylint
          "F0001",
          "F0002",
          "syntax", // mypy
          "syntax-error", // ESLint
          "ESL0999",
          "parse", // Biome
          "CssSyntaxError", // stylelint
          "typecheck", // golangci-lint, which then runs no other linter
          "DL1000", // hadolint
          "SC1009", // ShellCheck
          "SC1072",
          "SC1073",
          "SC1134",
          "Lint/Syntax", // RuboCop
          "general.exception", // Checkstyle
          "parse.exception",
          "com.puppycrawl.tools.checkstyle.Checker",
          "com.puppycrawl.tools.checkstyle.TreeWalker");

  private KnownLinters() {}

  /**
   * Return the name of the program that a command runs, such as "eslint" for {@code npx eslint}.
   */
  static String programOf(List<String> command) {
    for (int i = 0; i < command.size(); i++) {
      String name = command.get(i).substring(command.get(i).lastIndexOf('/') + 1);
      if ((name.equals("go") || name.equals("cargo")) && i + 1 < command.size()) {
        return name + "-" + command.get(i + 1);
      }
      boolean isValue = i > 0 && OPTIONS_WITH_A_VALUE.contains(command.get(i - 1));
      if (!isValue
          && !OPTIONS_WITH_A_VALUE.contains(name)
          && !LAUNCHERS.contains(name)
          && command.get(i).indexOf('=') < 0
          && !name.isBlank()) {
        return name.startsWith("checkstyle") && name.endsWith(".jar") ? "checkstyle" : name;
      }
    }
    return "linter";
  }

  /** Tell whether an exit code is how this command says that it checked all and found something. */
  static boolean meansFindings(List<String> command, int exitCode, int errors) {
    return switch (programOf(command)) {
      case "actionlint",
          "biome",
          "black",
          "cargo-fmt",
          "go-vet",
          "eslint",
          "flake8",
          "golangci-lint",
          "hadolint",
          "ktlint",
          "mypy",
          "oxlint",
          "prettier",
          "pyright",
          "rubocop",
          "ruff",
          "semgrep",
          "shellcheck",
          "shfmt",
          "yamllint" ->
          exitCode == 1;
      // In build mode, tsc may skip the projects that depend on one with errors.
      case "tsc", "vue-tsc" ->
          exitCode <= 2 && !command.contains("-b") && !command.contains("--build");
      case "stylelint" -> exitCode == 2;
      case "pmd" -> exitCode == 4;
      case "pylint" -> exitCode < 32 && exitCode % 2 == 0;
      case "checkstyle" -> exitCode == errors % 256;
      default -> false;
    };
  }

  /** Tell whether an alert says that some code was not checked, so that more may hide behind it. */
  static boolean saysUnchecked(Alert alert) {
    return alert.kind() == Alert.Kind.FAILURE
        || alert.kind() == Alert.Kind.UNCHECKED
        || UNCHECKED_RULES.contains(alert.rule())
        || Patterns.UNCHECKED_MESSAGE.matcher(alert.message()).lookingAt()
        || (alert.rule().startsWith("TS")
            && (Patterns.STOPS_TSC.matcher(alert.rule()).matches()
                || alert.place().uri().endsWith(".json")));
  }

  /**
   * Tell whether go vet failed to load a package, after which it checks none. Such an error looks
   * like a finding, and has many wordings, but it is always about a module or a file's header.
   */
  static boolean stopsGoVet(Alert alert, WorkTree tree, Span place) throws IOException {
    if (!alert.rule().equals("go-vet")) {
      return false;
    }
    if (!place.file().matches(".*\\.(go|s)") || alert.message().matches("expected .*, found .*")) {
      return true;
    }
    return new String(Files.readAllBytes(tree.root().resolve(place.file())), UTF_8)
        .lines()
        .skip(Math.max(0, alert.place().startLine() - 1))
        .limit(1)
        .anyMatch(Patterns.GO_HEADER.asMatchPredicate());
  }

  private static final class Patterns {
    static final Pattern GO_HEADER =
        Pattern.compile(
            "\\s*(?:(?:package|import|//go:embed)\\b.*|(?:[\\w.]+ )?\"[^\"]+\"\\s*(?://.*)?)");

    static final Pattern UNCHECKED_MESSAGE =
        Pattern.compile(
            "(?i)(?:pars(?:e|ing)|syntax) ?error|(?:could not|couldn't|failed to|cannot) parse"
                + "|definition for rule '");

    /** After an error in the syntax or in its options, tsc checks the types of no file. */
    static final Pattern STOPS_TSC =
        Pattern.compile("TS(?:10\\d\\d|11[0-8]\\d|138[12]|14[34]\\d|170\\d\\d|[58]\\d{3}|6053)");
  }
}

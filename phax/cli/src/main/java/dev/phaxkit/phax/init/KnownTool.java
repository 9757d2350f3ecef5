package dev.phaxkit.phax.init;

import static dev.phaxkit.phax.init.CheckKind.BUILD;
import static dev.phaxkit.phax.init.CheckKind.FORMAT;
import static dev.phaxkit.phax.init.CheckKind.LINT;
import static dev.phaxkit.phax.init.CheckKind.TEST;
import static dev.phaxkit.phax.init.CheckKind.TYPES;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A tool that checks a project, and the flags with which it ends by itself, edits nothing and can
 * be read.
 *
 * @param name a regular expression for the start of its command
 * @param replaced a regular expression for the project's flags that give way to the ones here
 * @param logFlags what it gets in a step that is judged by its exit code
 * @param reader the provider, with its options, that makes findings of its output; empty if none
 *     can
 * @param reportFlags what it gets under that provider
 * @param since its first version that has those flags; empty if that does not matter
 */
record KnownTool(
    CheckKind kind,
    String name,
    String replaced,
    String logFlags,
    String reader,
    String reportFlags,
    String since) {
  /** The flags with which any tool would edit files, or never end. */
  private static final String UNSAFE =
      "--(?:fix|fix-only|unsafe-fixes|write|unsafe|apply|apply-unsafe|watch|watchAll|ui|updateSnapshot)(?:=true)?";

  // Only new findings count, so that a tool's old warnings do not fail the gate.
  static final String SARIF = "phax-sarif gate-report --changed lines";
  static final String GNU = SARIF + " --format gnu";
  static final String JUNIT = "phax-junit gate-report";
  private static final String FILES = SARIF + " --format files";
  private static final String VALUE = "[ =]\\S+";

  static final KnownTool PRETTIER =
      of(FORMAT, "prettier", "-[clw]|--check|--list-different", "--check")
          .read(FILES, "--list-different");
  static final KnownTool ESLINT =
      of(LINT, "eslint", "(?:-f|--format|-o|--output-file)" + VALUE, "").read(SARIF, "");
  static final KnownTool BIOME =
      of(LINT, "biome lint", "--reporter" + VALUE, "").read(SARIF, "--reporter=sarif").from("2.4");
  static final KnownTool TSC =
      of(TYPES, "(?:vue-)?tsc", "-w", "").read(SARIF + " --format tsc", "");
  static final KnownTool VITEST =
      of(TEST, "vitest", "watch|dev|--run|-u|--(?:reporter|outputFile[.\\w]*)" + VALUE, "--run")
          .read(JUNIT, "--run --reporter=default --reporter=junit --outputFile.junit={report}");
  static final KnownTool JEST =
      of(TEST, "jest", "-u|--reporters" + VALUE, "")
          .read(JUNIT, "--reporters=default --reporters=jest-junit");
  static final KnownTool REACT_SCRIPTS =
      of(TEST, "(?:react-scripts|craco) test", "--watchAll=false", "--watchAll=false");
  static final KnownTool ANGULAR =
      of(TEST, "ng test", "--watch[ =]false|--no-watch", "--watch=false");
  static final KnownTool KARMA = of(TEST, "karma start", "--single-run", "--single-run");

  static final KnownTool RUFF =
      of(
              LINT,
              "ruff check",
              "--(?:no-fix|no-cache|exit-non-zero-on-fix|show-fixes|diff)|--output-format" + VALUE,
              "")
          .read(SARIF, "--no-fix --no-cache --output-format sarif");
  static final KnownTool RUFF_FORMAT =
      of(
              FORMAT,
              "ruff format",
              "--(?:check|diff|no-cache|exit-non-zero-on-\\w+)",
              "--check --no-cache")
          .read(SARIF, "--check --no-cache --output-format sarif")
          .from("0.16");
  static final KnownTool BLACK = of(FORMAT, "black", "--check|--diff", "--check --diff");
  static final KnownTool ISORT =
      of(FORMAT, "isort", "-c|--check(?:-only)?|--diff", "--check --diff");
  static final KnownTool FLAKE8 =
      of(LINT, "flake8", "--(?:count|statistics|show-source)|--format" + VALUE, "").read(GNU, "");
  static final KnownTool PYLINT =
      of(LINT, "pylint", "(?:-f|--output-format)" + VALUE, "").read(GNU, "");
  static final KnownTool MYPY =
      of(TYPES, "mypy", "--(?:pretty|install-types|non-interactive)", "").read(GNU, "");
  static final KnownTool PYRIGHT = of(TYPES, "(?:based)?pyright", "-w", "");
  static final KnownTool TY = of(TYPES, "ty check", "", "");
  // Coverage reports and the cache would be left in the tree.
  static final KnownTool PYTEST =
      of(
              TEST,
              "py\\.?test",
              "--(?:junit-?xml|cov-report)"
                  + VALUE
                  + "|--cov(?:=\\S+| [^-\\s]\\S*)?(?!.*--cov-fail-under)|-f|-p no:cacheprovider",
              "")
          .read(JUNIT, "-p no:cacheprovider --junitxml={report}");
  static final KnownTool UNITTEST = of(TEST, "unittest", "", "");
  static final KnownTool DJANGO = of(TEST, "manage\\.py test", "--no-?input", "--noinput");

  static final KnownTool GOFMT = of(FORMAT, "gofmt|gofumpt|goimports", "-[dw]", "").read(FILES, "");
  static final KnownTool GO_VET = of(LINT, "go vet", "", "").read(GNU, "");
  static final KnownTool STATICCHECK = of(LINT, "staticcheck", "-f" + VALUE, "").read(GNU, "");
  static final KnownTool GOLANGCI =
      of(
              LINT,
              "golangci-lint run",
              "--(?:out-format|output\\.[\\w.-]+|new-from-rev|max-same-issues|max-issues-per-linter)"
                  + VALUE,
              "")
          .read(SARIF, "--max-same-issues=0 --max-issues-per-linter=0");
  static final KnownTool GO_BUILD = of(BUILD, "go build", "-v|-o" + VALUE, "");
  static final KnownTool GO_TEST =
      of(TEST, "go test", "-v|-json|--?cover(?:profile|mode|pkg)" + VALUE, "");

  static final KnownTool CARGO_FMT = of(FORMAT, "cargo fmt", "-- --check|--check", "--check");
  static final KnownTool CLIPPY =
      of(LINT, "cargo clippy", "-q|-v|--verbose|--message-format" + VALUE, "")
          .read(GNU, "-q --message-format short");
  static final KnownTool CARGO_BUILD = of(BUILD, "cargo (?:build|check|doc)", "-v|--verbose", "");
  static final KnownTool CARGO_TEST = of(TEST, "cargo (?:test|nextest run)", "-v|--verbose", "");

  static final KnownTool MAVEN = of(TEST, "mvnw?", "", "").read(JUNIT, "");
  static final KnownTool GRADLE = of(TEST, "gradlew?", "", "");

  private static final List<KnownTool> ALL =
      List.of(
          PRETTIER,
          ESLINT,
          BIOME,
          TSC,
          VITEST,
          JEST,
          REACT_SCRIPTS,
          ANGULAR,
          KARMA,
          RUFF,
          RUFF_FORMAT,
          BLACK,
          ISORT,
          FLAKE8,
          PYLINT,
          MYPY,
          PYRIGHT,
          TY,
          PYTEST,
          UNITTEST,
          DJANGO,
          GOFMT,
          GO_VET,
          STATICCHECK,
          GOLANGCI,
          GO_BUILD,
          GO_TEST,
          CARGO_FMT,
          CLIPPY,
          CARGO_BUILD,
          CARGO_TEST,
          MAVEN,
          GRADLE,
          biomeThatFormats(LINT, "biome (?:check|ci)"),
          biomeThatFormats(FORMAT, "biome format"),
          of(LINT, "oxlint|stylelint|xo|standard|knip|publint|ng lint|next lint", "", ""),
          of(TYPES, "svelte-check|astro check|tsd", "", ""),
          of(TEST, "mocha", "-w|--forbid-only", "--forbid-only"),
          of(TEST, "ava|tap|uvu|jasmine|bun test|(?:node|tsx)(?: \\S+)* --test", "-w", ""));

  /** The start of each tool's command, in the order of {@link #ALL}. */
  private static final List<Pattern> STARTS =
      ALL.stream().map(tool -> Pattern.compile("(?:" + tool.name + ")(?: |$)")).toList();

  /** Return the tool that a command starts. It must have no launcher or folder before its name. */
  static Optional<KnownTool> startedBy(String command) {
    return IntStream.range(0, ALL.size())
        .filter(i -> STARTS.get(i).matcher(command).lookingAt())
        .mapToObj(ALL::get)
        .findFirst();
  }

  /** Tell whether a command, as the project wrote it, would edit files or never end. */
  static boolean isUnsafe(String command) {
    return hasFlag(command, UNSAFE)
        || command.matches("(?:nodemon|vitest (?:watch|dev))(?: .*)?")
        || startedBy(command).filter(tool -> tool.isUnsafeAsIs(command)).isPresent();
  }

  boolean canBeRead() {
    return !reader.isEmpty();
  }

  /** Tell whether this tool's flags can simply follow those of a command. */
  boolean canFollow(String command) {
    return !hasFlag(command, UNSAFE) && !hasFlag(command, replaced);
  }

  /** Return the flags that a step adds. */
  String flags() {
    return canBeRead() ? reportFlags : logFlags;
  }

  /**
   * Return a command with the flags that a step needs. Those after {@code --} are for another
   * program.
   */
  String adapt(String command) {
    String kept =
        flag(replaced).matcher(flag(UNSAFE).matcher(command).replaceAll("")).replaceAll("");
    int end = kept.contains(" -- ") ? kept.indexOf(" -- ") : kept.length();
    return (kept.substring(0, end) + " " + flags()).strip() + kept.substring(end);
  }

  /**
   * Return it as it is in one version, such as 2.1.2. An empty one is not known, and so may be old.
   */
  KnownTool inVersion(String version) {
    return since.isEmpty() || Arrays.compare(numbers(version), numbers(since)) >= 0
        ? this
        : unread();
  }

  KnownTool unread() {
    return read("", "");
  }

  KnownTool read(String provider, String flags) {
    return new KnownTool(kind, name, replaced, logFlags, provider, flags, since);
  }

  private boolean isUnsafeAsIs(String command) {
    boolean watchesByDefault = equals(ANGULAR) || equals(KARMA);
    return watchesByDefault
        ? !hasFlag(command, replaced)
        : hasFlag(command, "-w") && "-w".matches(replaced);
  }

  private KnownTool from(String version) {
    return new KnownTool(kind, name, replaced, logFlags, reader, reportFlags, version);
  }

  private static KnownTool of(CheckKind kind, String name, String replaced, String logFlags) {
    return new KnownTool(kind, name, replaced, logFlags, "", "", "");
  }

  /**
   * Biome must heed .gitignore, or it would check the layout of the JSON that phax leaves in a
   * phase's worktree.
   */
  private static KnownTool biomeThatFormats(CheckKind kind, String name) {
    String heedGit = "--vcs-enabled=true --vcs-client-kind=git --vcs-use-ignore-file=true";
    return of(kind, name, "--(?:reporter|vcs-[\\w-]+)" + VALUE, heedGit)
        .read(SARIF, heedGit + " --reporter=sarif")
        .from("2.4");
  }

  private static boolean hasFlag(String command, String flags) {
    return flag(flags).matcher(command).find();
  }

  private static Pattern flag(String alternatives) {
    return Pattern.compile(" (?:" + alternatives + ")(?= |$)");
  }

  private static int[] numbers(String version) {
    return Pattern.compile("\\d{1,9}")
        .matcher(version)
        .results()
        .mapToInt(number -> Integer.parseInt(number.group()))
        .toArray();
  }
}

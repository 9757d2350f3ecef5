package dev.phaxkit.phax.init;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a check looks at. The gate runs them in this order, the cheapest first, since the first
 * failure ends it.
 */
enum CheckKind {
  LAYERS,
  FORMAT,
  /**
   * A build that writes files which the other checks read, as when one package imports another's
   * output.
   */
  EARLY_BUILD,
  LINT,
  TYPES,
  BUILD,
  TEST;

  private static final Pattern NO_CHECK =
      words(
          "release|publish|deploy|version|install|setup|prepare|clean|watch|dev|start|serve|preview|fix|write"
              + "|update|upload|bench|benchmarks?");

  /** Tell from the name of a script or a task what it checks, if it is a check. */
  static Optional<CheckKind> ofName(String name) {
    if (NO_CHECK.matcher(name).find()) {
      return Optional.empty();
    }
    return Stream.of(
            Map.entry(TYPES, "types?|type-?check|tsc|typing"),
            Map.entry(FORMAT, "format|fmt|prettier"),
            Map.entry(LINT, "\\w*lint|vet|knip|deps|\\w*spell"),
            Map.entry(TEST, "\\w*tests?|spec|unit|coverage|e2e"),
            Map.entry(BUILD, "build|compile"),
            Map.entry(LINT, "\\w*check|verify|validate"),
            Map.entry(TEST, "ci"))
        .filter(row -> words(row.getValue()).matcher(name).find())
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private static Pattern words(String alternatives) {
    return Pattern.compile("(?i)(?<![a-z])(?:" + alternatives + ")(?![a-z])");
  }
}

package dev.phaxkit.conformance.internal.canary;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Canaries in Go, where a type error is code that cannot compile. */
final class GoCanaries implements CanaryLanguage {
  private static final String ONLY_IN_SOME_BUILDS = "^//go:build |^// \\+build |^import \"C\"";
  private static final String FOR_ONE_SYSTEM =
      ".*_(?:aix|android|darwin|\\w+bsd|ios|js|linux|plan9|solaris|wasip1|wasm|windows|386|amd64|arm|arm64)(?:_test)?\\.go";

  @Override
  public Optional<Canary> plan(Fault fault, ProjectFiles files, String marker) {
    return switch (fault) {
      case TEST ->
          alwaysBuilt(files.tests(), "\\*testing\\.[TBFM]\\b")
              .map(
                  test ->
                      new Canary(
                          List.of(test.path()),
                          (source, value) ->
                              source.append(
                                  "\nfunc TestPhaxCanary(t *testing.T) {\n\tt."
                                      + value
                                      + "(\""
                                      + marker
                                      + "\")\n}\n"),
                          "Error",
                          "Log",
                          "FAIL:.* TestPhaxCanary"));
      case LOAD ->
          alwaysBuilt(files.sources(), "^package ")
              .map(
                  file ->
                      new Canary(
                          List.of(file.path()),
                          (source, value) -> source.append("\nvar _ = " + value + "\n"),
                          "phaxCanary",
                          "true",
                          "undefined: phaxCanary"));
      case TYPES -> Optional.empty();
    };
  }

  private static Optional<SourceText> alwaysBuilt(Stream<SourceText> files, String needed) {
    return files
        .filter(
            file ->
                !file.path().matches(FOR_ONE_SYSTEM)
                    && file.has(needed)
                    && !file.has(ONLY_IN_SOME_BUILDS))
        .findFirst();
  }
}

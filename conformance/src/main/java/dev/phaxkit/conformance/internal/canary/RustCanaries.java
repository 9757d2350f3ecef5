package dev.phaxkit.conformance.internal.canary;

import java.util.List;
import java.util.Optional;

/** Canaries in Rust, where a type error is code that cannot compile. */
final class RustCanaries implements CanaryLanguage {
  private static final String ONLY_IN_SOME_BUILDS = "^#!\\[cfg\\(";

  @Override
  public Optional<Canary> plan(Fault fault, ProjectFiles files, String marker) {
    // Any other module may lie behind a feature.
    Optional<SourceText> crateRoot = files.read("src/lib.rs").or(() -> files.read("src/main.rs"));
    return switch (fault) {
      case TEST ->
          ProjectFiles.first(files.tests(), "#\\[(?:\\w+::)?test\\b", ONLY_IN_SOME_BUILDS)
              .or(() -> crateRoot)
              .map(
                  test ->
                      new Canary(
                          List.of(test.path()),
                          (source, value) ->
                              source.append(
                                  "\n#[test]\nfn phax_canary() {\n    \""
                                      + value
                                      + "\".parse::<u8>().unwrap();\n}\n"),
                          marker,
                          "1",
                          "'phax_canary'.* panicked"));
      case LOAD ->
          crateRoot.map(
              file ->
                  new Canary(
                      List.of(file.path()),
                      (source, value) -> source.append("\nconst _: bool = " + value + ";\n"),
                      "PHAX_CANARY",
                      "true",
                      "cannot find value `PHAX_CANARY`"));
      case TYPES -> Optional.empty();
    };
  }
}

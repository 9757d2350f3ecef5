package dev.phaxkit.core.gate.guard;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** How one language names its tests, and the patterns to look for in its files. */
final class GuardedLanguage {
  final MaskedCode.Syntax syntax;
  final Pattern testName;
  final List<CodePattern> patterns;
  private final List<String> extensions;
  private final Pattern testFile;
  private final Pattern testFolder;

  /**
   * Describe a language.
   *
   * @param testFile finds the paths that its test runners take for tests by default
   * @param testFolder finds the other paths that some runners take for tests
   * @param testName finds a test's name after its declaration, in the first group that matches
   */
  GuardedLanguage(
      MaskedCode.Syntax syntax,
      String extensions,
      String testFile,
      String testFolder,
      String testName,
      List<CodePattern> patterns) {
    this.syntax = syntax;
    this.extensions = List.of(extensions.split(" ", -1));
    this.testFile = Pattern.compile(testFile);
    this.testFolder = Pattern.compile(testFolder);
    this.testName = Pattern.compile(testName);
    this.patterns = patterns;
  }

  static Optional<GuardedLanguage> of(String path) {
    String extension = path.substring(path.lastIndexOf('.') + 1);
    for (GuardedLanguage language : GuardTable.LANGUAGES) {
      if (language.extensions.contains(extension)) {
        return Optional.of(language);
      }
    }
    return Optional.empty();
  }

  /** Return 2 if every runner would run a test at a path, 1 if some would, and else 0. */
  int chanceToRun(String path) {
    return testFile.matcher(path).find() ? 2 : testFolder.matcher(path).find() ? 1 : 0;
  }
}

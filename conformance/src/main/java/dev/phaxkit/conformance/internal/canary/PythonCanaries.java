package dev.phaxkit.conformance.internal.canary;

import java.util.List;
import java.util.Optional;

/** Canaries in Python. */
final class PythonCanaries implements CanaryLanguage {
  private static final String RUNS_ITSELF = "^if __name__ ==";

  @Override
  public Optional<Canary> plan(Fault fault, ProjectFiles files, String marker) {
    String faulty = '"' + marker + '"';
    String raised = "base 10: '" + marker;
    if (fault == Fault.TEST) {
      return ProjectFiles.first(
              files.tests(), "def test", "importorskip|pytestmark|SkipTest|allow_module_level")
          .map(
              test ->
                  new Canary(
                      List.of(test.path()), PythonCanaries::addTest, faulty, "\"1\"", raised));
    }
    List<String> loaded =
        files.likeliestLoaded(
            file -> true,
            file -> file.replaceFirst("(?:/__init__)?\\.py$", "").replaceFirst(".*/", ""));
    if (loaded.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        fault == Fault.LOAD
            ? new Canary(
                loaded,
                (source, value) -> append(source, "int(" + value + ")"),
                faulty,
                "\"1\"",
                raised)
            : new Canary(
                loaded.subList(0, 1),
                (source, value) -> append(source, "PHAX_CANARY: int = " + value),
                faulty,
                "1",
                "Incompatible types in assignment|" + marker + ".* is not assignable"));
  }

  private static String addTest(SourceText test, String value) {
    String code =
        test.find("^class \\w+\\((?:.*[ ,])?([\\w.]*TestCase)\\b")
            .map(
                base ->
                    "class PhaxCanaryTest("
                        + base
                        + "):\n\tdef test_phax_canary(self) -> None:\n\t\tint("
                        + value
                        + ")")
            .orElse("def test_phax_canary() -> None:\n\tint(" + value + ")");
    return test.has(RUNS_ITSELF)
        ? test.insertBefore(RUNS_ITSELF, code + "\n\n\n")
        : test.append("\n\n" + code + "\n");
  }

  /**
   * Formatters want two blank lines after a function or a class, and allow them anywhere at the top
   * level.
   */
  private static String append(SourceText source, String statement) {
    return source.append("\n\n" + statement + "\n");
  }
}

package dev.phaxkit.junit.runner;

import dev.phaxkit.junit.source.DeclaredTest;
import dev.phaxkit.junit.source.Framework.Language;
import dev.phaxkit.junit.source.TestFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The cases that one file gave in one run, each traced by its name to the test that declares it.
 */
public final class FileResults {
  /** What a runner fills in within the title of a parameterised test: %s, $name, ${code} or {0}. */
  private static final Pattern BLANK =
      Pattern.compile("%[a-z#$]|\\$\\{[^}]*}|\\$[\\w.#]+|\\{\\w+}");

  /** A case, and the test that it is a case of if that can be told. */
  public record Traced(CaseResult result, Optional<DeclaredTest> test) {}

  private final TestFile file;
  private final List<Traced> cases = new ArrayList<>();
  private final Map<String, List<DeclaredTest>> testsByName = new HashMap<>();
  private final List<String> titlesWithBlanks = new ArrayList<>();
  private final Map<DeclaredTest, List<CaseResult>> casesByTest = new HashMap<>();

  public FileResults(TestFile file, List<CaseResult> results) {
    this.file = file;
    for (DeclaredTest test : file.tests()) {
      testsByName.computeIfAbsent(test.name().strip(), name -> new ArrayList<>()).add(test);
      // Gradle names a case by its title, where Surefire has the method's name.
      String title = (file.language() == Language.JAVASCRIPT ? test.name() : test.title()).strip();
      if (!test.title().isBlank()) {
        testsByName.computeIfAbsent(title, name -> new ArrayList<>()).add(test);
      }
      if (BLANK.matcher(title).find() && !BLANK.matcher(title).replaceAll("").isBlank()) {
        titlesWithBlanks.add(title);
      }
    }
    testsByName.remove("");
    titlesWithBlanks.sort(
        Comparator.comparing(title -> -BLANK.matcher(title).replaceAll("").length()));
    for (CaseResult result : results) {
      Optional<DeclaredTest> test = testOf(result);
      test.ifPresent(t -> casesByTest.computeIfAbsent(t, key -> new ArrayList<>()).add(result));
      cases.add(new Traced(result, test));
    }
  }

  public TestFile file() {
    return file;
  }

  public List<Traced> cases() {
    return cases;
  }

  public List<CaseResult> casesOf(DeclaredTest test) {
    return casesByTest.getOrDefault(test, List.of());
  }

  /**
   * Return the tests that are not shown to have run. A case whose name fits no test counts only for
   * one whose cases cannot be told by name, and then only once for each run of cases.
   */
  public List<DeclaredTest> testsNotRun() {
    long spare = untracedRuns().size();
    List<DeclaredTest> missing = new ArrayList<>();
    for (DeclaredTest test : file.tests()) {
      if (casesOf(test).isEmpty() && (!hasComputedNames(test) || spare-- <= 0)) {
        missing.add(test);
      }
    }
    return missing;
  }

  public boolean hasComputedNames(DeclaredTest test) {
    return test.hasCases()
        || (file.language() == Language.JAVASCRIPT
            && BLANK.matcher(test.name()).replaceAll("").isBlank());
  }

  /**
   * Return the cases that fit no test, less those that only continue one: "[2] b" after "[1] a".
   */
  private List<Traced> untracedRuns() {
    return cases.stream()
        .filter(traced -> traced.test().isEmpty() && !traced.result().isOfAWholeSuite())
        .filter(traced -> !traced.result().name().matches("(?s)(\\[|repetition )(?!1\\D)\\d.*"))
        .toList();
  }

  /** Tell whether the file, or a class in it, failed or was skipped as a whole. */
  public boolean didNotLoad() {
    return cases.stream()
        .anyMatch(
            each ->
                each.test().isEmpty()
                    && each.result().isOfAWholeSuite()
                    && each.result().status() != CaseResult.Status.PASSED);
  }

  private Optional<DeclaredTest> testOf(CaseResult result) {
    List<DeclaredTest> named = testsNamedLike(result.name().strip());
    List<DeclaredTest> inItsClass =
        named.stream().filter(test -> isOwner(test.owner(), result.className())).toList();
    List<DeclaredTest> candidates = inItsClass.isEmpty() ? named : inItsClass;
    // Runners report in source order, so tests with one name take its cases in turn.
    return candidates.stream()
        .filter(test -> !casesByTest.containsKey(test))
        .findFirst()
        .or(() -> candidates.stream().reduce((first, last) -> last));
  }

  private boolean isOwner(String owner, String className) {
    String last =
        className.substring(Math.max(className.lastIndexOf('.'), className.lastIndexOf('$')) + 1);
    return owner.isEmpty() ? file.path().endsWith(last + ".py") : owner.equals(last);
  }

  private List<DeclaredTest> testsNamedLike(String name) {
    if (file.language() != Language.JAVASCRIPT) {
      // Parameters follow the function's name: test_adds[1-2], or adds(int)[1].
      String function = name.split("[(\\[{]", 2)[0];
      return Stream.of(name, function, function.strip().replace(' ', '_'))
          .filter(testsByName::containsKey)
          .findFirst()
          .map(testsByName::get)
          .orElseGet(() -> testsFitting(name));
    }
    // The titles of the describe blocks come first, so the longest ending that is a title wins.
    int start = 0;
    do {
      List<DeclaredTest> tests = testsByName.get(name.substring(start));
      if (tests != null) {
        return tests;
      }
      start = name.indexOf(' ', start) + 1;
    } while (start > 0);
    return testsFitting(name);
  }

  private List<DeclaredTest> testsFitting(String name) {
    return titlesWithBlanks.stream()
        .filter(title -> fits(title, name))
        .findFirst()
        .map(testsByName::get)
        .orElse(List.of());
  }

  private static boolean fits(String title, String name) {
    int from = 0;
    for (String fixed : BLANK.split(title, -1)) {
      int at = name.indexOf(fixed, from);
      if (at < 0) {
        return false;
      }
      from = at + fixed.length();
    }
    return true;
  }
}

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

/**
 * The cases that one file gave in one run, each traced by its name to the test that declares it.
 */
public final class FileResults {
  /** What a runner fills in within the title of a parameterised test: %s, $name or ${code}. */
  private static final Pattern BLANK = Pattern.compile("%[a-z#$]|\\$\\{[^}]*}|\\$[\\w.#]+");

  /** A case, and the test that it is a case of if that can be told. */
  public record Traced(CaseResult result, Optional<DeclaredTest> test) {}

  private final TestFile file;
  private final List<Traced> cases = new ArrayList<>();
  private final Map<String, List<DeclaredTest>> testsByName = new HashMap<>();
  private final List<String> titlesWithBlanks = new ArrayList<>();
  private final Map<DeclaredTest, List<CaseResult>> casesByTest = new HashMap<>();

  FileResults(TestFile file, List<CaseResult> results) {
    this.file = file;
    for (DeclaredTest test : file.tests()) {
      testsByName.computeIfAbsent(test.name().strip(), name -> new ArrayList<>()).add(test);
      if (file.language() == Language.JAVASCRIPT && BLANK.matcher(test.name()).find()) {
        titlesWithBlanks.add(test.name().strip());
      }
    }
    testsByName.remove("");
    titlesWithBlanks.sort(
        Comparator.comparing(title -> -BLANK.matcher(title).replaceAll("").length()));
    for (CaseResult result : results) {
      Optional<DeclaredTest> test = testOf(result);
      test.ifPresent(t -> casesByTest.computeIfAbsent(t, key -> new ArrayList<>()).add(result));
      // Jest reports a file that does not load twice, under the file's name.
      if (!result.name().equals(file.path()) || cases.stream().noneMatch(FileResults::isFailure)) {
        cases.add(new Traced(result, test));
      }
    }
  }

  private static boolean isFailure(Traced traced) {
    return traced.result().status() == CaseResult.Status.FAILED;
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
      return testsByName.getOrDefault(name.split("[(\\[{]", 2)[0], List.of());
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

package dev.phaxkit.core.project;

import java.util.List;
import java.util.regex.Pattern;

/** A kind of project: the files that mark one, and where it keeps its code and its tests. */
public enum Ecosystem {
  NODE(
      "package.json",
      "",
      "(?!.*\\.d\\.[cm]?ts$|(.*/)?[^/]*\\.(config|conf|preset|setup|stories|bench|test-d)\\.[^/]*$"
          + "|(scripts?|tools|config|public|static|dist|build)/|(?i:gulpfile|gruntfile)).*\\.[cm]?[jt]sx?",
      "(?!.*\\.d\\.ts$)(.*[._-](test|spec)|(.*/)?(tests?|(tests?|spec|__tests__)/.*))\\.[cm]?[jt]sx?"),
  PYTHON(
      "pyproject.toml setup.py setup.cfg Pipfile",
      "pytest.ini .pytest.ini pytest.toml tox.ini ruff.toml .ruff.toml mypy.ini manage.py requirements.txt conftest.py",
      "(?!(.*/)?(setup|conftest|noxfile|tasks|manage|__main__)\\.py$|(scripts?|tools)/).*\\.py",
      "(.*/)?(test_[^/]*|[^/]*_test|tests)\\.py"),
  GO("go.mod", "", "(?!(.*/)?_).*\\.go", "(?!(.*/)?_).*_test\\.go"),
  CARGO("Cargo.toml", "", "src/.*\\.rs", "tests/[^/]*\\.rs|tests/[^/]*/main\\.rs"),
  MAVEN("pom.xml", "", Jvm.SOURCES, Jvm.TESTS),
  GRADLE(
      "settings.gradle.kts settings.gradle build.gradle.kts build.gradle",
      "",
      Jvm.SOURCES,
      Jvm.TESTS);

  private static final class Jvm {
    static final String SOURCES =
        "(?!.*-info\\.java$)(.*/)?src/\\w*[mM]ain/(java|kotlin)/.*\\.(java|kt)";
    static final String TESTS = "(.*/)?src/(test|(?!android)\\w+Test)/(java|kotlin)/.*\\.(java|kt)";
  }

  private final String manifests;
  private final String hints;
  private final Pattern sources;
  private final Pattern tests;

  /**
   * Describe one.
   *
   * @param hints files that mark a project only where none of this kind lies around them
   */
  Ecosystem(String manifests, String hints, String sources, String tests) {
    this.manifests = manifests;
    this.hints = hints;
    this.sources = Pattern.compile(sources);
    this.tests = Pattern.compile(tests);
  }

  List<String> manifests() {
    return List.of(manifests.split(" ", -1));
  }

  List<String> hints() {
    return hints.isEmpty() ? List.of() : List.of(hints.split(" ", -1));
  }

  boolean isSource(String file) {
    return sources.matcher(file).matches() && !isTest(file);
  }

  boolean isTest(String file) {
    return tests.matcher(file).matches();
  }
}

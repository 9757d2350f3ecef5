package dev.phaxkit.core.project;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * A package, module or crate. Each member of a workspace is a project of its own.
 *
 * @param manifest the file in its folder that marks it
 * @param ownFiles its folder's files, less those of the projects of its kind that lie inside it
 */
public record Project(
    Ecosystem ecosystem, ProjectFolder folder, String manifest, List<String> ownFiles) {
  private static final String DATA =
      "\\.[^/]*|node_modules|vendor|third[_-]party|testdata|_*(fixtures?|mocks|snapshots)_*|docs?|_?examples?|samples?";
  private static final Pattern NOT_TESTS = Pattern.compile("(?:^|/)(?:" + DATA + ")/");
  private static final Pattern NOT_PRODUCTION =
      Pattern.compile(
          "(?:^|/)(?:" + DATA + "|_*tests?_*|testing|spec|e2e|bench(marks?)?|buildSrc)/");

  /** Below a JVM source root, a folder called "example" or "test" is only a package's name. */
  private static final Pattern JVM_PACKAGE = Pattern.compile("src/\\w+/(java|kotlin)/.*");

  /** Return its production code, relative to its folder. */
  public List<String> sources() {
    return ownFiles.stream()
        .filter(file -> ecosystem.isSource(file) && !liesIn(NOT_PRODUCTION, file))
        .toList();
  }

  /** Return the files that are named or placed as its tests, relative to its folder. */
  public List<String> tests() {
    return ownFiles.stream()
        .filter(file -> ecosystem.isTest(file) && !liesIn(NOT_TESTS, file))
        .toList();
  }

  /**
   * Return the type checkers that it has configured, apart from a compiler that it always needs.
   */
  public List<String> typeCheckers() {
    Map<String, Boolean> checkers = new TreeMap<>();
    if (ecosystem == Ecosystem.NODE) {
      checkers.put("tsc", folder.has("tsconfig.json"));
    } else if (ecosystem == Ecosystem.PYTHON) {
      checkers.put("mypy", configures("mypy", "mypy.ini", ".mypy.ini"));
      checkers.put("pyright", configures("pyright", "pyrightconfig.json"));
      checkers.put("ty", configures("ty", "ty.toml"));
    }
    return checkers.entrySet().stream().filter(Map.Entry::getValue).map(Map.Entry::getKey).toList();
  }

  /** Tell whether a Python tool has one of its own files here, or a section in a shared one. */
  public boolean configures(String tool, String... ownConfigs) {
    String section = "^\\W*\\[(?:tool[.:])?" + Pattern.quote(tool) + "[].]";
    return folder.first(ownConfigs).isPresent()
        || folder.mentioning(section, "pyproject.toml", "setup.cfg", "tox.ini").isPresent();
  }

  private static boolean liesIn(Pattern folders, String file) {
    return folders.matcher(JVM_PACKAGE.matcher(file).replaceFirst("")).find();
  }
}

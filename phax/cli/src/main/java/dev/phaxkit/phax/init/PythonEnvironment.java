package dev.phaxkit.phax.init;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.core.project.Project;
import dev.phaxkit.core.project.ProjectFolder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How a Python project's tools are installed and started, so that they import the worktree's code.
 */
final class PythonEnvironment {
  private static final String PYPROJECT = "pyproject.toml";

  /**
   * A package manager that makes an environment for each checkout, and installs the project into
   * it.
   */
  private record Manager(
      String name, String lockfile, String folderOption, String install, String lockedInstall) {}

  private static final List<Manager> MANAGERS =
      List.of(
          new Manager("uv", "uv.lock", "--directory", "sync", "sync --locked"),
          new Manager("poetry", "poetry.lock", "-C", "install", "install"),
          new Manager("pdm", "pdm.lock", "", "install", "sync"));

  private final Project project;
  private final List<Project> all;

  /** The folder with the lockfile, which for a member of a uv workspace is above its own. */
  private final ProjectFolder home;

  private final Optional<Manager> manager;

  PythonEnvironment(Project project, List<Project> all) {
    this.project = project;
    this.all = all;
    home =
        all.stream()
            .filter(
                other ->
                    Toolchain.isMember(
                        project,
                        other,
                        pyproject(other).get("tool", "uv", "workspace", "members").texts()))
            .findFirst()
            .orElse(project)
            .folder();
    manager =
        MANAGERS.stream()
            .filter(each -> home.has(each.lockfile()))
            .findFirst()
            .or(
                () ->
                    MANAGERS.stream()
                        .limit(2)
                        .filter(
                            each ->
                                home.has(each.name() + ".toml")
                                    || home.mentioning(
                                            "^\\[tool\\." + each.name() + "[].]", PYPROJECT)
                                        .isPresent())
                        .findFirst());
  }

  String name() {
    return manager.map(Manager::name).orElse("Python");
  }

  Optional<String> setup() {
    return manager.map(
        each -> {
          String install = home.has(each.lockfile()) ? each.lockedInstall() : each.install();
          return each.folderOption().isEmpty()
              ? Toolchain.inFolder(each.name() + " " + install, "-p", home)
              : Toolchain.inFolder(each.name(), each.folderOption(), home) + " " + install;
        });
  }

  /** Return the command that starts a tool in the project's folder. */
  String start(String command, boolean importsTheProject) {
    String program = command.split(" ", 2)[0];
    String inPython = program.endsWith(".py") ? "python3 " + command : "python3 -m " + command;
    if (manager.isEmpty()) {
      // After `pip install -e`, Python would otherwise import the checkout that was installed.
      String path = String.join(":", importRoots());
      return importsTheProject
          ? (path.isEmpty() ? "" : "env PYTHONPATH=" + path + " ") + inPython
          : command;
    }
    if (program.equals("unittest") || program.endsWith(".py")) {
      return name() + " run " + inPython;
    }
    return name() + " run " + (name().equals("uv") ? uvSourceOf(program) : "") + command;
  }

  /** Return the version of a package that the lockfile or the requirements give, or nothing. */
  String versionOf(String name) {
    String lock = manager.map(each -> home.text(each.lockfile())).orElse("");
    Matcher version =
        Pattern.compile(
                "(?m)(?:^name = \""
                    + Pattern.quote(name)
                    + "\"\\s+version = \"|(?:^|[\"'])"
                    + Pattern.quote(name)
                    + " ?[=>~]= ?)([\\d.]+)")
            .matcher(lock + "\n" + requirements());
    return version.find() ? version.group(1) : "";
  }

  /** uv installs only the default group, and a tool may be in another, in an extra or in none. */
  private String uvSourceOf(String tool) {
    Document manifest = pyproject(project);
    Predicate<Document> lists =
        group ->
            group.texts().stream()
                .anyMatch(each -> each.matches("(?i)" + Pattern.quote(tool) + "(?![\\w-]).*"));
    boolean isInherited = !home.equals(project.folder()) && !versionOf(tool).isEmpty();
    if (isInherited
        || Stream.of(
                manifest.get("project", "dependencies"),
                manifest.get("dependency-groups", "dev"),
                manifest.get("tool", "uv", "dev-dependencies"))
            .anyMatch(lists)) {
      return "";
    }
    for (Map.Entry<String, Document> option :
        List.of(
            Map.entry("--group ", manifest.get("dependency-groups")),
            Map.entry("--extra ", manifest.get("project", "optional-dependencies")))) {
      for (Map.Entry<String, Document> group : option.getValue().entries().entrySet()) {
        if (lists.test(group.getValue())) {
          return option.getKey() + group.getKey() + " ";
        }
      }
    }
    return "--with " + tool + " ";
  }

  /**
   * Return the folders that its own packages, and those of the projects that it requires, are
   * imported from.
   */
  private List<String> importRoots() {
    List<String> roots = new ArrayList<>();
    for (Project other : all) {
      String name = pyproject(other).get("project", "name").text();
      if (other.equals(project)
          || (!name.isEmpty()
              && Pattern.compile("(?m)(?:^|[\"'])" + Pattern.quote(name) + "(?![\\w-])")
                  .matcher(requirements())
                  .find())) {
        String top =
            Stream.of("src", "lib", "python")
                .filter(
                    each ->
                        !other.folder().has(each + "/__init__.py")
                            && other.folder().matching(each + "/.*\\.py").isPresent())
                .findFirst()
                .orElse("");
        roots.add(
            project.folder().path().relativize(other.folder().path().resolve(top)).toString());
      }
    }
    // `python3 -m` already puts the current folder first.
    roots.remove("");
    return roots;
  }

  private String requirements() {
    return Stream.of(PYPROJECT, "requirements.txt", "requirements-dev.txt")
        .map(project.folder()::text)
        .collect(joining("\n"));
  }

  private static Document pyproject(Project project) {
    return Document.read(project.folder(), PYPROJECT);
  }
}

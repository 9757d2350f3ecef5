package dev.phaxkit.phax.init;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.core.project.Project;
import dev.phaxkit.core.project.ProjectFolder;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
      String name,
      String lockfile,
      String folderOption,
      String install,
      String lockedInstall,
      String groupOption,
      String extraOption) {}

  // Each locked install fails if the lockfile is stale, which `pdm sync` would not.
  private static final List<Manager> MANAGERS =
      List.of(
          new Manager(
              "uv", "uv.lock", "--directory", "sync", "sync --locked", "--group", "--extra"),
          new Manager("poetry", "poetry.lock", "-C", "install", "install", "--with", "--extras"),
          new Manager("pdm", "pdm.lock", "", "install", "install --check", "-G", "-G"));

  private final Project project;
  private final List<Project> all;

  /** The folder with the lockfile, which for a member of a uv workspace is above its own. */
  private final ProjectFolder home;

  private final Document homeManifest;
  private final Optional<Manager> manager;
  private final Set<String> installOptions = new LinkedHashSet<>();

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
    homeManifest = Document.read(home, PYPROJECT);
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

  /** Return the command that installs the project, and the tools that {@link #start} was given. */
  Optional<String> setup() {
    return manager.map(
        each -> {
          String install =
              (home.has(each.lockfile()) ? each.lockedInstall() : each.install())
                  + allPackages()
                  + String.join("", installOptions);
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
      return name() + " run" + allPackages() + " " + inPython;
    }
    Optional<String> option = optionFor(program, manager.get());
    if (name().equals("uv")) {
      return "uv run" + allPackages() + option.orElse(" --with " + program) + " " + command;
    }
    // Only uv installs as it runs.
    option.ifPresent(installOptions::add);
    return name() + " run " + command;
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

  /** In a workspace, uv installs only the current package unless it is told otherwise. */
  private String allPackages() {
    return homeManifest.get("tool", "uv", "workspace").isPresent() ? " --all-packages" : "";
  }

  /**
   * Return the option that installs the group or the extra with a tool. It is blank if none is
   * needed, and absent if the project does not list the tool. A tool that is not installed would be
   * taken from the PATH, without the project's packages.
   */
  private Optional<String> optionFor(String tool, Manager installer) {
    Predicate<Document> lists =
        group ->
            Stream.concat(
                    group.texts().stream(), group.get("dependencies").entries().keySet().stream())
                .anyMatch(each -> each.matches("(?i)" + Pattern.quote(tool) + "(?![\\w-]).*"));
    List<Document> manifests =
        home.equals(project.folder())
            ? List.of(homeManifest)
            : List.of(pyproject(project), homeManifest);
    for (Document manifest : manifests) {
      if (Stream.of(
              manifest.get("project", "dependencies"),
              manifest.get("dependency-groups", "dev"),
              manifest.get("tool", "uv", "dev-dependencies"))
          .anyMatch(lists)) {
        return Optional.of("");
      }
      for (Map.Entry<String, Document> option :
          List.of(
              Map.entry(installer.groupOption(), manifest.get("dependency-groups")),
              Map.entry(installer.groupOption(), manifest.get("tool", "poetry", "group")),
              Map.entry(
                  installer.extraOption(), manifest.get("project", "optional-dependencies")))) {
        for (Map.Entry<String, Document> group : option.getValue().entries().entrySet()) {
          if (lists.test(group.getValue())) {
            return Optional.of(" " + option.getKey() + " " + group.getKey());
          }
        }
      }
    }
    return Optional.empty();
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

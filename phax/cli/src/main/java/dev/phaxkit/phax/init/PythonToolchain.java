package dev.phaxkit.phax.init;

import dev.phaxkit.core.project.Project;
import dev.phaxkit.core.project.ProjectFolder;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Gates each Python project, in the environment that its package manager makes or else in the
 * user's own.
 */
record PythonToolchain(ProjectFolder root) implements Toolchain {
  private static final String PYPROJECT = "pyproject.toml";

  @Override
  public void describe(List<Project> projects, CiChecks ci, ConfigDraft draft) {
    for (Project project : projects) {
      PythonEnvironment environment = new PythonEnvironment(project, projects);
      draft.found(environment.name(), project);
      Map<KnownTool, String> usual = usualCommands(project);
      Set<KnownTool> configured = configured(project, ci);
      usual.forEach(
          (tool, command) -> {
            boolean isTest = tool.kind() == CheckKind.TEST;
            if (isTest && project.tests().isEmpty() && projects.size() > 1) {
              return;
            }
            for (ToolCall call :
                ci.commandsFor(tool, project, configured.contains(tool), command)) {
              add(tool, call, project.folder(), environment, draft);
            }
          });
      environment.setup().ifPresent(draft::setup);
    }
  }

  private void add(
      KnownTool tool,
      ToolCall call,
      ProjectFolder folder,
      PythonEnvironment environment,
      ConfigDraft draft) {
    String program = call.bare().split(" ", 2)[0];
    String locked = environment.versionOf(program);
    KnownTool version =
        tool.inVersion(locked.isEmpty() ? PreCommit.versionOf(program, root) : locked);
    String command = version.adapt(call.bare()).replaceFirst("^py\\.test", "pytest");
    draft.step(
        version,
        folder,
        call.environment() + environment.start(command, tool.kind() == CheckKind.TEST));
    if (tool.kind() == CheckKind.TEST) {
      draft.output(folder.fromRoot("__pycache__"));
    }
  }

  private static Map<KnownTool, String> usualCommands(Project project) {
    String code =
        project.sources().stream().anyMatch(file -> file.startsWith("src/")) ? "src" : ".";
    boolean mypyKnowsItsFiles =
        project
                .folder()
                .mentioning("^(?:files|packages|modules) *=", "mypy.ini", ".mypy.ini")
                .isPresent()
            || Stream.of("files", "packages", "modules")
                .anyMatch(
                    key ->
                        Document.read(project.folder(), PYPROJECT)
                            .get("tool", "mypy", key)
                            .isPresent());
    Map<KnownTool, String> usual = new LinkedHashMap<>();
    usual.put(KnownTool.RUFF_FORMAT, "ruff format");
    usual.put(KnownTool.BLACK, "black .");
    usual.put(KnownTool.ISORT, "isort .");
    usual.put(KnownTool.RUFF, "ruff check");
    usual.put(KnownTool.FLAKE8, "flake8");
    usual.put(KnownTool.PYLINT, "pylint --recursive=y " + code);
    usual.put(KnownTool.MYPY, mypyKnowsItsFiles ? "mypy" : "mypy " + code);
    usual.put(KnownTool.PYRIGHT, "pyright");
    usual.put(KnownTool.TY, "ty check");
    usual.put(KnownTool.PYTEST, "pytest");
    usual.put(KnownTool.UNITTEST, "unittest");
    usual.put(KnownTool.DJANGO, "manage.py test");
    return usual;
  }

  private static Set<KnownTool> configured(Project project, CiChecks ci) {
    ProjectFolder folder = project.folder();
    boolean namesPytest =
        project.configures(
                "pytest",
                "pytest.ini",
                ".pytest.ini",
                "pytest.toml",
                "conftest.py",
                "tests/conftest.py")
            || folder
                .mentioning("pytest", PYPROJECT, "requirements.txt", "requirements-dev.txt")
                .isPresent();
    boolean hasOtherRunner =
        ci.calls().stream()
            .anyMatch(call -> call.runs(KnownTool.UNITTEST) || call.runs(KnownTool.DJANGO));
    boolean isDjango = folder.has("manage.py") && !namesPytest;
    Map<KnownTool, Boolean> configured = new HashMap<>();
    configured.put(KnownTool.RUFF, project.configures("ruff", "ruff.toml", ".ruff.toml"));
    configured.put(
        KnownTool.RUFF_FORMAT,
        project.configures("ruff.format")
            || folder.mentioning("^\\[format]", "ruff.toml", ".ruff.toml").isPresent());
    configured.put(KnownTool.BLACK, project.configures("black"));
    configured.put(KnownTool.ISORT, project.configures("isort", ".isort.cfg"));
    configured.put(KnownTool.FLAKE8, project.configures("flake8", ".flake8"));
    configured.put(KnownTool.PYLINT, project.configures("pylint", ".pylintrc", "pylintrc"));
    configured.put(KnownTool.MYPY, project.typeCheckers().contains("mypy"));
    configured.put(KnownTool.PYRIGHT, project.typeCheckers().contains("pyright"));
    configured.put(KnownTool.TY, project.typeCheckers().contains("ty"));
    configured.put(
        KnownTool.PYTEST,
        !hasOtherRunner && !isDjango && (namesPytest || !project.tests().isEmpty()));
    configured.put(KnownTool.DJANGO, isDjango);
    configured.values().removeIf(is -> !is);
    return configured.keySet();
  }
}

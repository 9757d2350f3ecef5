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
      environment.setup().ifPresent(draft::setup);
      Map<Tool, String> usual = usualCommands(project);
      Set<Tool> configured = configured(project, ci);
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
    }
  }

  private void add(
      Tool tool,
      ToolCall call,
      ProjectFolder folder,
      PythonEnvironment environment,
      ConfigDraft draft) {
    String program = call.bare().split(" ", 2)[0];
    String locked = environment.versionOf(program);
    Tool version = tool.inVersion(locked.isEmpty() ? PreCommit.versionOf(program, root) : locked);
    String command = version.adapt(call.bare()).replaceFirst("^py\\.test", "pytest");
    draft.step(
        version,
        folder,
        call.environment() + environment.start(command, tool.kind() == CheckKind.TEST));
    if (tool.kind() == CheckKind.TEST) {
      draft.output(folder.fromRoot("__pycache__"));
    }
  }

  private static Map<Tool, String> usualCommands(Project project) {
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
    Map<Tool, String> usual = new LinkedHashMap<>();
    usual.put(Tool.RUFF_FORMAT, "ruff format");
    usual.put(Tool.BLACK, "black .");
    usual.put(Tool.ISORT, "isort .");
    usual.put(Tool.RUFF, "ruff check");
    usual.put(Tool.FLAKE8, "flake8");
    usual.put(Tool.PYLINT, "pylint --recursive=y " + code);
    usual.put(Tool.MYPY, mypyKnowsItsFiles ? "mypy" : "mypy " + code);
    usual.put(Tool.PYRIGHT, "pyright");
    usual.put(Tool.TY, "ty check");
    usual.put(Tool.PYTEST, "pytest");
    usual.put(Tool.UNITTEST, "unittest");
    usual.put(Tool.DJANGO, "manage.py test");
    return usual;
  }

  private static Set<Tool> configured(Project project, CiChecks ci) {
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
        ci.calls().stream().anyMatch(call -> call.runs(Tool.UNITTEST) || call.runs(Tool.DJANGO));
    boolean isDjango = folder.has("manage.py") && !namesPytest;
    Map<Tool, Boolean> configured = new HashMap<>();
    configured.put(Tool.RUFF, project.configures("ruff", "ruff.toml", ".ruff.toml"));
    configured.put(
        Tool.RUFF_FORMAT,
        project.configures("ruff.format")
            || folder.mentioning("^\\[format]", "ruff.toml", ".ruff.toml").isPresent());
    configured.put(Tool.BLACK, project.configures("black"));
    configured.put(Tool.ISORT, project.configures("isort", ".isort.cfg"));
    configured.put(Tool.FLAKE8, project.configures("flake8", ".flake8"));
    configured.put(Tool.PYLINT, project.configures("pylint", ".pylintrc", "pylintrc"));
    configured.put(Tool.MYPY, project.typeCheckers().contains("mypy"));
    configured.put(Tool.PYRIGHT, project.typeCheckers().contains("pyright"));
    configured.put(Tool.TY, project.typeCheckers().contains("ty"));
    configured.put(
        Tool.PYTEST, !hasOtherRunner && !isDjango && (namesPytest || !project.tests().isEmpty()));
    configured.put(Tool.DJANGO, isDjango);
    configured.values().removeIf(is -> !is);
    return configured.keySet();
  }
}

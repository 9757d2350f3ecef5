package dev.phaxkit.phax.init;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Recognise a Python project that uses uv, pytest or ruff. */
final class PythonProject {
  private static final String PYPROJECT = "pyproject.toml";

  private PythonProject() {}

  static void detect(ProjectFolder folder, ConfigDraft draft) {
    Optional<String> uv =
        folder.first("uv.lock", "uv.toml").or(() -> mentioning(folder, "[tool.uv", PYPROJECT));
    String run = uv.isPresent() ? folder.command("uv", "--directory") + " run " : "";
    uv.ifPresent(
        evidence -> {
          draft.found("uv", folder.fromRoot(evidence));
          draft.setup(
              folder.command("uv", "--directory")
                  + (folder.has("uv.lock") ? " sync --locked" : " sync"));
        });
    pytest(folder, uv.isPresent())
        .ifPresent(
            evidence -> {
              draft.found("pytest", folder.fromRoot(evidence));
              // With -m, Python imports the worktree's code before an installed copy of it.
              draft.tests(
                  uv.isPresent()
                      ? run + tool(folder, "pytest")
                      : ("python3 -m pytest " + folder.name()).strip());
              draft.output(folder.fromRoot("__pycache__"));
            });
    folder
        .first("ruff.toml", ".ruff.toml")
        .or(() -> mentioning(folder, "[tool.ruff", PYPROJECT))
        .ifPresent(
            evidence -> {
              draft.found("ruff", folder.fromRoot(evidence));
              String ruff =
                  "-- "
                      + (uv.isPresent() ? run + tool(folder, "ruff") : "ruff")
                      + " check --no-fix --no-cache --output-format sarif";
              draft.linter(uv.isPresent() || folder.isRoot() ? ruff : ruff + " " + folder.name());
              if (folder.isRoot()) {
                draft.linterBrief(
                    "--only **/*.py --only **/*.pyi " + ruff + " --force-exclude {files}");
              }
            });
  }

  private static Optional<String> pytest(ProjectFolder folder, boolean usesUv) {
    boolean isProject =
        usesUv || folder.first(PYPROJECT, "setup.py", "requirements.txt").isPresent();
    return folder
        .first("pytest.ini", ".pytest.ini", "pytest.toml", "conftest.py", "tests/conftest.py")
        .or(
            () ->
                mentioning(
                    folder,
                    "pytest",
                    PYPROJECT,
                    "tox.ini",
                    "setup.cfg",
                    "requirements.txt",
                    "requirements-dev.txt"))
        .or(
            () ->
                folder.matching(
                    isProject
                        ? "(?:.*/)?(?:test_[^/]*|[^/]*_test)\\.py"
                        : "(?:tests?/)?test_[^/]*\\.py"));
  }

  // uv installs only the default dependency groups, and the tool may be in an extra or in none.
  private static String tool(ProjectFolder folder, String name) {
    String pyproject = folder.text(PYPROJECT);
    boolean installed =
        !pyproject.contains("optional-dependencies")
            && Pattern.compile("[\"']" + name + "[\"'<>=~ \\[]").matcher(pyproject).find();
    return installed ? name : "--with " + name + " " + name;
  }

  private static Optional<String> mentioning(ProjectFolder folder, String text, String... files) {
    return Stream.of(files).filter(file -> folder.text(file).contains(text)).findFirst();
  }
}

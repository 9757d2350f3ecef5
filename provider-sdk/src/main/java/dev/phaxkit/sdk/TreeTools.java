package dev.phaxkit.sdk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sets a tool up so that it reads and writes one checkout, and no other of the same repository. */
final class TreeTools {
  private static final List<String> PYTHON_PROJECTS = List.of("pyproject.toml", "setup.py");

  private TreeTools() {}

  static Tool in(WorkTree tree, List<String> command) throws IOException {
    Tool tool = plain(tree, command);
    boolean isPytest =
        command.stream().anyMatch(word -> word.equals("pytest") || word.endsWith("/pytest"));
    return isPytest
            && PYTHON_PROJECTS.stream()
                .anyMatch(name -> Files.exists(tree.directory().resolve(name)))
        ? importingFrom(
            List.of(tree.directory()), System.getenv().getOrDefault("PYTHONPATH", ""), tool)
        : tool;
  }

  static Tool inCopy(WorkTree copy, Path original, List<String> command)
      throws IOException, InterruptedException {
    Pattern originalRoot = Pattern.compile(Pattern.quote(original.toString()) + "(?![\\w.-])");
    String root = Matcher.quoteReplacement(copy.root().toString());
    UnaryOperator<String> moved = text -> originalRoot.matcher(text).replaceAll(root);
    List<Path> projects = new ArrayList<>();
    for (String file : copy.filesAt("HEAD")) {
      if (PYTHON_PROJECTS.contains(file.substring(file.lastIndexOf('/') + 1))) {
        projects.add(copy.root().resolve(file).resolveSibling(".").normalize());
      }
    }
    Tool tool =
        plain(copy, command.stream().map(moved).toList())
            .without(GitClient.REPOSITORY_VARIABLES)
            .without(List.of("CARGO_TARGET_DIR", "PHAX_BASE"))
            .withVariable("PYTHONDONTWRITEBYTECODE", "1")
            // `uv run` would install the copy into the user's environment.
            .withVariable("UV_NO_SYNC", "1");
    return importingFrom(
        projects, moved.apply(System.getenv().getOrDefault("PYTHONPATH", "")), tool);
  }

  private static Tool plain(WorkTree tree, List<String> command) throws IOException {
    Tool tool =
        Tool.of(command).in(tree.directory()).withVariable("PWD", tree.directory().toString());
    // golangci-lint's shared cache gives a result the path of whichever checkout came first.
    Path own = tree.git().ownFolder();
    return Files.isDirectory(own) && Files.isWritable(own)
        ? tool.withVariable("GOLANGCI_LINT_CACHE", own.resolve("phax-golangci-lint").toString())
        : tool;
  }

  /** After `pip install -e`, Python imports from the installed checkout unless these come first. */
  private static Tool importingFrom(List<Path> projects, String inherited, Tool tool) {
    List<String> path = new ArrayList<>();
    for (Path project : projects) {
      Path src = project.resolve("src");
      boolean isSourceRoot = Files.isDirectory(src) && !Files.exists(src.resolve("__init__.py"));
      path.add((isSourceRoot ? src : project).toString());
    }
    path.addAll(inherited.isEmpty() ? List.of() : List.of(inherited));
    return tool.withVariable("PYTHONPATH", String.join(":", path));
  }
}

package dev.phaxkit.sdk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sets a tool up so that it reads and writes one checkout, and no other of the same repository. */
final class TreeTools {
  private TreeTools() {}

  static Tool in(WorkTree tree, List<String> command) throws IOException {
    Tool tool =
        Tool.of(command).in(tree.directory()).withVariable("PWD", tree.directory().toString());
    // golangci-lint's shared cache gives a result the path of whichever checkout came first.
    Path own = tree.git().ownFolder();
    return Files.isDirectory(own) && Files.isWritable(own)
        ? tool.withVariable("GOLANGCI_LINT_CACHE", own.resolve("phax-golangci-lint").toString())
        : tool;
  }

  static Tool inCopy(WorkTree copy, Path original, List<String> command)
      throws IOException, InterruptedException {
    Pattern originalRoot = Pattern.compile(Pattern.quote(original.toString()) + "(?![\\w.-])");
    String root = Matcher.quoteReplacement(copy.root().toString());
    // An editable install would import Python packages from the user's tree. These come before it.
    List<String> pythonPath = new ArrayList<>();
    String inherited = System.getenv().getOrDefault("PYTHONPATH", "");
    if (!inherited.isEmpty()) {
      pythonPath.add(originalRoot.matcher(inherited).replaceAll(root));
    }
    for (String file : copy.git().entries("ls-tree -r -z --name-only HEAD")) {
      Path project = copy.root().resolve(file).resolveSibling(".").normalize();
      if (("/" + file).endsWith("/pyproject.toml") || ("/" + file).endsWith("/setup.py")) {
        Path src = project.resolve("src");
        pythonPath.add((Files.isDirectory(src) ? src : project).toString());
      }
    }
    return in(
            copy,
            command.stream().map(word -> originalRoot.matcher(word).replaceAll(root)).toList())
        .without(GitClient.REPOSITORY_VARIABLES)
        .without(List.of("CARGO_TARGET_DIR", "PHAX_BASE"))
        .withVariable("PYTHONPATH", String.join(":", pythonPath))
        .withVariable("PYTHONDONTWRITEBYTECODE", "1")
        // `uv run` would install the copy into the user's environment.
        .withVariable("UV_NO_SYNC", "1");
  }
}

package dev.phaxkit.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What a command needs from the working tree to run at another commit. */
record ToolNeeds(WorkTree tree, List<String> command) {
  private static final List<String> SCRIPTS = List.of(".sh", ".js", ".cjs", ".mjs", ".py");

  /** Programs that read no npm, Python or PHP package of the project. */
  private static final String SELF_CONTAINED =
      "(.*/)?(mvnw?|gradlew?|go|gofmt|gotestsum|golangci-lint|cargo|checkstyle|pmd|ktlint|ruff|black"
          + "|flake8|prettier|biome|shellcheck|actionlint|hadolint|yamllint)";

  private static final String LOCK_FILE =
      "(.*/)?(package-lock\\.json|npm-shrinkwrap\\.json|pnpm-lock\\.yaml|requirements[^/]*\\.txt"
          + "|(yarn|bun|uv|poetry|pdm|Pipfile|composer)\\.lock)";

  /** What pins one version of one package in a lock file. */
  private static final String PIN =
      "(?m)sha\\d+[-:][\\w+/=]+|checksum: \\S+|\"reference\": \"\\w+|^[\\w.\\[\\]-]+==\\S+";

  /** Files from which an install writes into the installed packages. */
  private static final String BUILT_INTO_PACKAGES = ".*\\.prisma|(.*/)?patches/.*\\.patch";

  /**
   * Return the programs and scripts of the tree that the command names. Other files that it names
   * are left out, since one may be a saved report about today's code.
   */
  List<String> scripts() {
    List<String> scripts = new ArrayList<>();
    for (String word : command) {
      String path = tree.pathOf(word.substring(word.indexOf('=') + 1)).orElse("");
      Path file = tree.root().resolve(path);
      if (Files.isRegularFile(file)
          && (Files.isExecutable(file) || SCRIPTS.stream().anyMatch(path::endsWith))) {
        scripts.add(path);
      }
    }
    return scripts;
  }

  /**
   * Decline unless the installed packages include all that a commit had. Otherwise what an upgrade
   * broke would be broken at that commit too, and so would look old.
   */
  void requirePackagesOf(String commit, Changes changes) throws IOException, InterruptedException {
    if (command.stream().limit(3).anyMatch(word -> word.matches(SELF_CONTAINED))) {
      return;
    }
    List<String> inputs =
        changes.files().stream()
            .filter(Pattern.compile(LOCK_FILE + "|" + BUILT_INTO_PACKAGES).asMatchPredicate())
            .filter(this::isAboveOrBelowTheTool)
            .toList();
    Map<String, byte[]> before = tree.readAt(commit, inputs);
    for (String file : inputs) {
      if (!file.matches(LOCK_FILE)
          || !pins(Files.readAllBytes(tree.root().resolve(file)))
              .containsAll(pins(before.getOrDefault(file, new byte[0])))) {
        throw new DeclineException(
            file + " has changed, so the installed packages are not those of the base");
      }
    }
  }

  private boolean isAboveOrBelowTheTool(String file) {
    Path folder = tree.root().resolve(file).resolveSibling(".").normalize();
    return folder.startsWith(tree.directory()) || tree.directory().startsWith(folder);
  }

  private static Set<String> pins(byte[] lockFile) {
    return Pattern.compile(PIN)
        .matcher(new String(lockFile, UTF_8))
        .results()
        .map(MatchResult::group)
        .collect(toSet());
  }
}

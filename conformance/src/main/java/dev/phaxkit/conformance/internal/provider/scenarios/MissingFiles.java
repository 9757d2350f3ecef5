package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.schemas.internal.json.Json;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Guess which file a provider misses in a fresh worktree, and which setup command would make it.
 *
 * @param candidates what the checkout has and the worktree lacks; a folder ends with a slash
 */
record MissingFiles(TreeFiles checkout, List<String> candidates) {
  private static final String PACKAGES = "node_modules";

  /** A folder that a tool makes, the file beside it that shows which tool, and the command. */
  private record Recipe(String folder, String sign, String command) {}

  private static final List<Recipe> RECIPES =
      List.of(
          new Recipe(PACKAGES, "pnpm-lock.yaml", "pnpm install --frozen-lockfile"),
          new Recipe(PACKAGES, "yarn.lock", "yarn install --frozen-lockfile"),
          new Recipe(PACKAGES, "bun.lock", "bun install --frozen-lockfile"),
          new Recipe(PACKAGES, "package-lock.json", "npm ci"),
          new Recipe(PACKAGES, "package.json", "npm install"),
          new Recipe(".venv", "uv.lock", "uv sync"),
          new Recipe(".venv", "poetry.lock", "poetry install"),
          new Recipe("vendor", "composer.json", "composer install"),
          new Recipe("vendor", "Gemfile", "bundle install"),
          new Recipe("target", "pom.xml", "mvn -q package -DskipTests"),
          new Recipe("target", "Cargo.toml", "cargo build"),
          new Recipe("build", "gradlew", "./gradlew assemble"),
          new Recipe("dist", "package.json", "npm run build"),
          new Recipe("build", "package.json", "npm run build"));

  /** What editors and tools leave behind, which would be a poor guess. */
  private static final Pattern NEVER_NEEDED =
      Pattern.compile(
          "\\.idea|\\.vscode|\\.DS_Store|__pycache__|phax\\.local\\.json|.*\\.(log|iml|swp)|.*cache");

  private static final Pattern MISSING_PACKAGE =
      Pattern.compile("Cannot find (module|package) '[^./]|\\bnp[xm]\\b|\\b(pnpm|yarn)\\b");

  /**
   * Name the likely missing file and the setup line for it, or nothing if no file is missing.
   *
   * @param clues the provider's command, output and script, the most telling first
   * @param guess whether to name a file that no clue mentions
   */
  List<String> explain(List<String> clues, boolean guess) {
    Optional<String> likely =
        clues.stream()
            .flatMap(clue -> candidates.stream().filter(path -> isMentioned(path, clue)))
            .findFirst()
            .or(
                () ->
                    candidates.stream()
                        .filter(path -> guess && !NEVER_NEEDED.matcher(nameOf(path)).matches())
                        .min(Comparator.comparing(path -> recipeFor(path).isEmpty())));
    return likely
        .map(
            path ->
                List.of(
                    "Likely missing: "
                        + path
                        + ", which your checkout has and a fresh worktree does not.",
                    "Add to phax.json: \"commands\": {\"setup\": ["
                        + Json.compact(setupFor(path))
                        + "]}"))
        .orElse(List.of());
  }

  private static boolean isMentioned(String path, String clue) {
    String name = nameOf(path);
    // A name such as "build" or "target" is also an ordinary word, so it must look like a path.
    String after = name.matches("[a-z]+") ? "(?=[/\"':])" : "(?![\\w-])";
    return Pattern.compile("(?<![\\w.-])" + Pattern.quote(name) + after).matcher(clue).find()
        || (name.equals(PACKAGES) && MISSING_PACKAGE.matcher(clue).find());
  }

  private String setupFor(String path) {
    String bare = path.replaceFirst("/$", "");
    if (checkout.text(".gitmodules").orElse("").contains("path = " + bare + "\n")) {
      return "git submodule update --init --recursive";
    }
    return recipeFor(path).orElse("cp -R " + checkout.resolve(bare) + " " + bare);
  }

  private Optional<String> recipeFor(String path) {
    String name = nameOf(path);
    String parent = path.substring(0, path.lastIndexOf(name));
    return RECIPES.stream()
        .filter(recipe -> recipe.folder().equals(name) && checkout.has(parent + recipe.sign()))
        .map(recipe -> inFolder(recipe.command(), parent.replaceFirst("/$", "")))
        .findFirst();
  }

  /** Setup commands run from the root with no shell, so a tool is told its folder by an option. */
  private String inFolder(String command, String folder) {
    if (folder.isEmpty()) {
      return command;
    }
    String tool = command.substring(0, command.indexOf(' '));
    return switch (tool) {
      case "npm" -> command + " --prefix " + folder;
      case "pnpm" -> command + " --dir " + folder;
      case "yarn", "bun" -> command + " --cwd " + folder;
      case "mvn" -> checkout.has("pom.xml") ? command : command + " -f " + folder;
      default -> "env -C " + folder + " " + command;
    };
  }

  private static String nameOf(String path) {
    return String.valueOf(Path.of(path).getFileName());
  }
}

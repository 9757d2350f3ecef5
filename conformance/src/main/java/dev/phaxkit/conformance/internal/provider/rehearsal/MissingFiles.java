package dev.phaxkit.conformance.internal.provider.rehearsal;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.schemas.internal.json.Json;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Find which ignored file a provider misses in a fresh worktree, and which setup command would make
 * it.
 *
 * @param candidates what the checkout has and the worktree lacks; a folder ends with a slash
 */
record MissingFiles(TreeFiles checkout, List<String> candidates) {

  private static final Pattern SCRIPT_NAME =
      Pattern.compile("(?<![\\w-])[\\w-]++\\.(?:[cm]?[jt]s|sh|py|rb|pl)\\b");

  private static final Pattern MISSING_PACKAGE =
      Pattern.compile("Cannot find (module|package) '[^./]|\\bnp[xm]\\b|\\b(pnpm|yarn)\\b");

  /**
   * Name a missing file that a provider's command, output or script mentions, and its setup line.
   */
  List<String> explain(List<String> command, Outcome outcome) {
    return Stream.of(
            String.join(" ", command),
            outcome.stderr() + "\n" + outcome.stdoutText(),
            scriptsOf(command, checkout))
        .flatMap(clue -> candidates.stream().filter(path -> isMentioned(path, clue)))
        .findFirst()
        .map(this::advise)
        .orElse(List.of());
  }

  /** Return the text of the files that a command names, and of the scripts that those name. */
  static String scriptsOf(List<String> command, TreeFiles tree) {
    Set<String> paths = new LinkedHashSet<>();
    for (String word : command) {
      String script = word.replaceFirst("^\\./", "");
      String folder = script.substring(0, script.lastIndexOf('/') + 1);
      paths.add(script);
      SCRIPT_NAME
          .matcher(tree.text(script).orElse(""))
          .results()
          .forEach(name -> paths.add(folder + name.group()));
    }
    return paths.stream().flatMap(path -> tree.text(path).stream()).collect(joining("\n"));
  }

  private static boolean isMentioned(String path, String clue) {
    String name = String.valueOf(Path.of(path).getFileName());
    // A name such as "build" or "target" is also an ordinary word, so it must look like a path.
    String after = name.matches("[a-z]+") ? "(?=[/\"':])" : "(?![\\w-])";
    return Pattern.compile("(?<![\\w.-])" + Pattern.quote(name) + after).matcher(clue).find()
        || (name.equals("node_modules") && MISSING_PACKAGE.matcher(clue).find());
  }

  private List<String> advise(String path) {
    String bare = path.replaceFirst("/$", "");
    String line = "Add to phax.json: \"commands\": {\"setup\": [%s]}";
    String advice = "Add the command that installs or builds it to commands.setup in phax.json.";
    if (checkout.text(".gitmodules").orElse("").contains("path = " + bare + "\n")) {
      advice = line.formatted(Json.compact("git submodule update --init --recursive"));
    } else if (bare.equals(path)) {
      advice = line.formatted(Json.compact("cp -R " + checkout.resolve(path) + " " + path));
    }
    return List.of(
        "Likely missing: " + path + ", which your checkout has and a fresh worktree does not.",
        advice);
  }
}

package dev.phaxkit.phax.init;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.config.ShellSyntax;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One simple command in a project's scripts or CI.
 *
 * @param folder where it runs, from the working tree's root
 * @param origin the file that holds it
 * @param obstacle why it cannot run in a gate, such as "needs services"; usually empty
 */
record ToolCall(String folder, List<String> words, String origin, String obstacle) {
  private static final String VARIABLE = "[A-Za-z_]\\w*=\\S*";
  private static final String WRAPPERS =
      "(?:"
          + VARIABLE
          + "|env|cross-env|time|sudo|exec|xvfb-run|(?:npx|bunx|npm exec|pnpm exec|yarn exec)(?: -\\S+)*) ";

  /** What starts another program, with the options that it takes before that program's name. */
  private static final Pattern LAUNCHERS =
      Pattern.compile(
          "(?:"
              + WRAPPERS
              + "|(?:xargs|c8|nyc|uvx|pipx run|(?:uv|poetry|pdm|pipenv|coverage) run"
              + "|python[\\d.]*|sh|bash|pnpm|yarn(?: run)?|bun run|go tool)"
              + "(?: (?:--(?:with|group|extra|python|package|source|reporter)|-[WXI]) \\S+| -\\S+)* "
              + "|go run \\S*/(?=[\\w-]+@)|\\S*/(?=[^\\s/]+(?: |$)))*+");

  ToolCall in(String otherFolder) {
    return new ToolCall(otherFolder, words, origin, obstacle);
  }

  String text() {
    return String.join(" ", words);
  }

  /**
   * Return it from the name of the tool on: {@code uv run -m pytest -q} gives {@code pytest -q}.
   */
  String bare() {
    return LAUNCHERS
        .matcher(text())
        .replaceFirst("")
        .replaceFirst("^([\\w-]+)@\\S+", "$1")
        .replaceFirst("^cargo \\+\\S+", "cargo");
  }

  /**
   * Return its words, less the variables and the wrappers that change nothing about what it runs.
   */
  List<String> unwrapped() {
    return List.of(text().replaceFirst("^(?:" + WRAPPERS + ")*+", "").split(" ", -1));
  }

  /** Return an {@code env} command that sets its variables, with a space after it, or nothing. */
  String environment() {
    String variables =
        words.stream()
            .dropWhile(word -> word.matches("env|cross-env"))
            .takeWhile(word -> word.matches(VARIABLE))
            .collect(joining(" "));
    return variables.isEmpty() ? "" : "env " + variables + " ";
  }

  Optional<KnownTool> tool() {
    return KnownTool.startedBy(bare());
  }

  boolean runs(KnownTool tool) {
    return tool().filter(own -> own.name().equals(tool.name())).isPresent();
  }

  /**
   * Tell whether it means the same with no shell and no CI around it, so that a step can copy it.
   */
  boolean isPlain() {
    return obstacle.isEmpty()
        && !words.contains("xargs")
        && words.stream().allMatch(word -> word.matches("[^\\s{}]+"))
        && ShellSyntax.in(new Command("env " + folder + " " + text())).isEmpty();
  }

  /** Follow a relative path from a folder. Both the folder and the result start at the root. */
  static String resolve(String folder, String path) {
    Deque<String> parts = new ArrayDeque<>();
    for (String part : (folder + "/" + path).split("/", -1)) {
      if (part.equals("..") && !parts.isEmpty()) {
        parts.removeLast();
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.addLast(part);
      }
    }
    return String.join("/", parts);
  }
}

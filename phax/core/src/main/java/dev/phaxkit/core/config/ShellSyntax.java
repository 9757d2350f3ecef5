package dev.phaxkit.core.config;

import dev.phaxkit.core.Markdown;
import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Something in a command that a shell would act on. phax uses no shell, so {@code lint && test}
 * runs {@code lint} with two arguments, and may well pass.
 *
 * @param description what was found, such as "the operator &amp;&amp;"
 */
public record ShellSyntax(Command command, String description) {
  private static final int MAX_SHOWN = 80;

  /** One kind of syntax. In the description, {@code %s} stands for the pattern's first group. */
  private record Kind(String description, Pattern pattern) {
    Kind(String description, String pattern) {
      this(description, Pattern.compile(pattern));
    }
  }

  // Quotes come first, since whatever else is found may lie inside them.
  private static final List<Kind> KINDS =
      List.of(
          new Kind("quotes", "([\"'])"),
          new Kind("a command substitution", "(`|\\$\\()"),
          new Kind("the operator %s", "(&&|\\|\\||[12]?>>?(?:&[12])?|[|&;<])"),
          new Kind("the operator %s", "^(!) "),
          new Kind("the variable %s", "(\\$(?:\\{\\w*+}?|\\w++|[@?*#]))"),
          new Kind("the assignment %s", "^([A-Za-z_]\\w*+=\\S*+)"),
          new Kind("%s for a home folder", "(?:^| )(~)(?:[a-z_][\\w-]*+)?(?:/| |$)"),
          new Kind("a backslash that escapes a space", "(\\\\) "),
          new Kind("a # comment", " (#)(?: |$)"),
          new Kind("the glob %s", "(?:^| )(?!\\S*?://)([^\\s*?]*+[*?]\\S*+)"),
          new Kind("the brace list %s", "(\\{[^\\s{},]*+,[^\\s{}]*+})"));

  private static final Pattern JOINING =
      Pattern.compile(
          "^(?:\\|&?|&)$|(?<![^\\w./])(?:&&|\\|\\|)(?![^\\w./])|;$|^[\\w./-]+;[A-Za-z][\\w./-]*$|\\|(?:tee|grep|head|tail|xargs|wc)$");

  // These options of the providers that ship with phax take a glob, and expand it themselves.
  private static final Pattern OWN_GLOB =
      Pattern.compile(" --(?:file|only|reports)[ =][^\\s\"'$`|&;<>]++");
  private static final Pattern OWN_TOOL = Pattern.compile("(?:^|[ /])phax-(?:sarif|junit) ");

  /** Find the first kind of shell syntax that a command holds. */
  public static Optional<ShellSyntax> in(Command command) {
    return find(command, withoutOwnGlobs(String.join(" ", command.words())));
  }

  /**
   * Find an operator that joins two commands. Without a shell the second never runs, and the first
   * may well pass. A word that a real command may need, such as the ; of find or a | inside a
   * pattern, is none.
   */
  public static Optional<ShellSyntax> joining(Command command) {
    List<String> words = command.words();
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      Matcher operator = JOINING.matcher(word);
      boolean endsAFind =
          word.matches("\\\\?;")
              && words.subList(0, i).stream()
                  .anyMatch(each -> each.matches("-(?:exec|ok)(?:dir)?|--exec|-x"));
      boolean isCode =
          i > 0
              && words.get(i - 1).matches("-[a-zA-Z]*[ceE]|--(?:eval|pattern|regexp)")
              && word.matches(".*\\w.*");
      if (operator.find()
          && !endsAFind
          && !isCode
          && (i + 1 < words.size() || !word.endsWith(";"))) {
        return Optional.of(
            new ShellSyntax(command, "the operator " + operator.group().replaceAll("[^&|;]", "")));
      }
    }
    return lineBreakIn(command);
  }

  /** Search a command that a real shell will run, which expands every glob before any tool can. */
  static Optional<ShellSyntax> strictlyIn(Command command) {
    return find(command, String.join(" ", command.words()));
  }

  private static Optional<ShellSyntax> find(Command command, String words) {
    for (Kind kind : KINDS) {
      Matcher found = kind.pattern().matcher(words);
      if (found.find()) {
        String shown = Text.escapeControls(Text.clip(found.group(1), MAX_SHOWN));
        return Optional.of(new ShellSyntax(command, kind.description().replace("%s", shown)));
      }
    }
    return lineBreakIn(command);
  }

  private static Optional<ShellSyntax> lineBreakIn(Command command) {
    return command.text().strip().contains("\n")
        ? Optional.of(new ShellSyntax(command, "a line break"))
        : Optional.empty();
  }

  /** Return a remark to end a failure's line with. It is empty for a plain command. */
  public static String remarkOnFailure(Command command) {
    return in(command)
        .map(
            syntax ->
                " (the command holds "
                    + syntax.description
                    + ", but there is no shell: every word is passed as plain text)")
        .orElse("");
  }

  /** Return the first line of a warning, given what the command is for, such as "gate step". */
  public String warning(String label) {
    return label
        + ": "
        + Markdown.code(Text.clip(command.text(), 200))
        + " holds "
        + description
        + ", but there is no shell: phax splits a command on whitespace and passes every word as"
        + " plain text";
  }

  /** Return the lines that follow the warning. They show the script to write. */
  public List<String> fix(String label) {
    String file =
        "scripts/" + label.replaceAll("[^A-Za-z0-9]++", "-").toLowerCase(Locale.ROOT) + ".sh";
    List<String> lines = new ArrayList<>();
    lines.add("To use a shell, make the command `sh " + file + "` and save this in that file:");
    lines.add("  set -e");
    command.text().strip().lines().forEach(line -> lines.add("  " + Text.escapeControls(line)));
    return lines;
  }

  private static String withoutOwnGlobs(String words) {
    if (!OWN_TOOL.matcher(words).find()) {
      return words;
    }
    int end = words.contains(" -- ") ? words.indexOf(" -- ") : words.length();
    return OWN_GLOB.matcher(words.substring(0, end)).replaceAll("") + words.substring(end);
  }
}

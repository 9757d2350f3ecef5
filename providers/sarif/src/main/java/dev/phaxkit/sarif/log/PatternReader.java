package dev.phaxkit.sarif.log;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Reads each line in which a regular expression with named groups is found. */
public final class PatternReader extends LineReader {
  private static final List<String> GROUPS =
      List.of("file", "line", "endLine", "column", "level", "rule", "message");

  private final Pattern pattern;
  private final List<String> groups;

  private PatternReader(String regex) {
    pattern = Pattern.compile(regex);
    groups =
        Pattern.compile("\\(\\?<(\\w+)>")
            .matcher(regex)
            .results()
            .map(name -> name.group(1))
            .toList();
  }

  /** Read a value of {@code --pattern}, or throw IllegalArgumentException with what is wrong. */
  public static LogReader of(String regex) {
    PatternReader reader;
    try {
      reader = new PatternReader(regex.replace("(?P<", "(?<"));
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException(
          "--pattern is no regular expression: " + e.getDescription(), e);
    }
    if (!reader.groups.contains("file") || !GROUPS.containsAll(reader.groups)) {
      throw new IllegalArgumentException(
          "--pattern needs the group (?<file>…), and can name only " + String.join(", ", GROUPS));
    }
    return reader;
  }

  /**
   * tsc prints {@code a.ts(1,7): error TS2322: …}, or with {@code --pretty}, {@code a.ts:1:7 - …}.
   */
  static LogReader tsc() {
    return new PatternReader(
        "^(?:(?<file>\\S.*?)[(:](?<line>\\d+)[,:](?<column>\\d+)(?:\\):| -) )?"
            + "(?<level>error|warning) (?<rule>TS\\d+): (?<message>.*)");
  }

  @Override
  @Nullable Alert parse(String line, String above, LintLog log) {
    Matcher found = pattern.matcher(line);
    if (!found.find()) {
      return null;
    }
    int start = number(group(found, "line", ""));
    return Alert.result(
        log.shared(group(found, "rule", log.program())),
        AlertLevel.ofWord(group(found, "level", "")),
        group(found, "message", line),
        new AlertPlace(
            log.shared(group(found, "file", "")),
            start,
            Math.max(start, number(group(found, "endLine", ""))),
            number(group(found, "column", "")),
            ""));
  }

  private String group(Matcher found, String name, String fallback) {
    String text = groups.contains(name) ? requireNonNullElse(found.group(name), "").strip() : "";
    return text.isEmpty() ? fallback : text;
  }
}

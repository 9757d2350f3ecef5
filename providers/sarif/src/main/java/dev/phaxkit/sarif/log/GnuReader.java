package dev.phaxkit.sarif.log;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads {@code file:line[:column]: message}, as compilers and many linters print it. */
final class GnuReader extends LineReader {
  private static final int MAX_NOTES = 10;

  private static final Pattern LINE =
      Pattern.compile(
          "(?<vet>vet: )?(?<file>[^\\s:][^:]*+)"
              + "(?::(?<line>\\d++)(?::(?<column>\\d++))?(?::\\d++:\\d++)?(?::\\s*+| )|: )"
              + "(?:\\[?(?<level>(?i:(?:fatal )?error|warning|note|info|style|hint))"
              + "(?:\\[(?<code>[^\\s\\]]++)])?[:\\]]\\s*+)?(?<message>.*+)");

  /** Some tools end the line with its level, or with "[Error/no-var]". */
  private static final Pattern LAST_LEVEL =
      Pattern.compile("(?i)\\s\\[(error|warning)(?:/([^\\s\\]]++))?]$");

  /** A rule comes last, as "[arg-type]" or "(block-no-empty)", or first, as "E501". */
  private static final Pattern RULE =
      Pattern.compile(
          "\\s\\[([\\w@=,./+-]++)]$|\\s\\(([a-z@/]++-[a-z/-]++|[A-Z]\\w+Error)\\)$"
              + "|^([A-Z]{1,5}\\d{2,5})(?:/\\S++)?:? ");

  /** A path of no file is still a result, but a time of day or a URL's port is not. */
  private static final Pattern LIKE_A_PATH = Pattern.compile("\\S*[./]\\S*[A-Za-z]\\w*");

  private static final Pattern OF_PYTHON_ITSELF = Pattern.compile("[A-Z]\\w+Warning: ");

  @Override
  @Nullable Alert parse(String line, String above, LintLog log) {
    Matcher found = LINE.matcher(line);
    if (!found.matches() || OF_PYTHON_ITSELF.matcher(found.group("message")).lookingAt()) {
      return null;
    }
    String file = log.shared(found.group("file"));
    int start = number(found.group("line"));
    if (!log.namesAFile(file) && (start == 0 || !LIKE_A_PATH.matcher(file).matches())) {
      return null;
    }
    String message = found.group("message");
    String level = found.group("level");
    String rule = found.group("code");
    // go vet and rustc check nothing more in a package that does not compile, nor in its users.
    boolean doesNotCompile =
        found.group("vet") != null
            || above.matches("# [^\\s\\[]++(?: \\[\\S++)?")
            || (rule != null && rule.matches("E\\d{4}"));
    Matcher last = LAST_LEVEL.matcher(message);
    if (level == null && last.find()) {
      level = last.group(1);
      rule = last.group(2);
      message = last.replaceFirst("");
    }
    Matcher named = RULE.matcher(message);
    if (rule == null && named.find()) {
      rule = named.group(named.group(1) != null ? 1 : named.group(2) != null ? 2 : 3);
      message = named.replaceFirst("");
    }
    return new Alert(
        doesNotCompile ? Alert.Kind.UNCHECKED : Alert.Kind.RESULT,
        log.shared(requireNonNullElse(rule, log.program())),
        AlertLevel.ofWord(requireNonNullElse(level, "")),
        message.strip(),
        "",
        new AlertPlace(file, start, start, number(found.group("column")), ""),
        List.of());
  }

  /** A note with no rule explains the result before it. ShellCheck's notes have rules. */
  @Override
  void addAfter(Alert previous, Alert alert, LintLog log) {
    if (alert.level() != AlertLevel.NOTE
        || !alert.rule().equals(log.program())
        || previous.level() == AlertLevel.NOTE) {
      log.add(alert);
    } else if (previous.related().size() < MAX_NOTES) {
      List<AlertPlace> related = new ArrayList<>(previous.related());
      AlertPlace at = alert.place();
      related.add(
          new AlertPlace(at.uri(), at.startLine(), at.endLine(), at.column(), alert.message()));
      log.alerts().set(log.alerts().size() - 1, previous.with(previous.message(), related));
    }
  }
}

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

  /** go vet puts "vet: " before an error that kept it from checking a package. */
  private static final Pattern LINE =
      Pattern.compile(
          "(?<vet>vet: )?(?<file>[^\\s:][^:]*+)"
              + "(?::(?<line>\\d++)(?::(?<column>\\d++))?(?::\\d++:\\d++)?(?::\\s*+| )|: )"
              + "(?:\\[?(?<level>(?i:(?:fatal )?error|warning|note|info|style|hint))"
              + "(?:\\[(?<code>[^\\s\\]]++)])?[:\\]]\\s*+)?(?<message>.*+)");

  /**
   * A rule comes last, as in "… [arg-type]", or first, as in "E501 …" and "MD013/line-length …".
   */
  private static final Pattern RULE =
      Pattern.compile(
          "\\s\\[(?<last>[\\w@=,./+-]++)]$|^(?<first>[A-Z]{1,5}\\d{2,5})(?:/\\S++)?:? ");

  /** A path of no file is still a result, but a time of day or a URL's port is not. */
  private static final Pattern LIKE_A_PATH = Pattern.compile("\\S*[./]\\S*[A-Za-z]\\w*");

  private static final Pattern OF_PYTHON_ITSELF = Pattern.compile("[A-Z]\\w+Warning: ");

  @Override
  @Nullable Alert parse(String line, LintLog log) {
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
    String rule = requireNonNullElse(found.group("code"), log.program());
    Matcher named = RULE.matcher(message);
    if (found.group("code") == null && named.find()) {
      rule = requireNonNullElse(named.group("last"), named.group("first"));
      message = named.replaceFirst("");
    }
    return new Alert(
        found.group("vet") == null ? Alert.Kind.RESULT : Alert.Kind.UNCHECKED,
        log.shared(rule),
        AlertLevel.ofWord(requireNonNullElse(found.group("level"), "")),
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

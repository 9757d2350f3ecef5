package dev.phaxkit.sarif.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a format that has a result on each line. The indented lines right after one continue it.
 */
abstract class LineReader implements LogReader {
  private static final int MAX_LINE = 4000;

  /** A colour, the bracket of a hyperlink, or a byte order mark. */
  private static final Pattern DECORATION =
      Pattern.compile("\\e\\[[0-9;]*+[A-Za-z]|\\e]8;[^\\a\\e]*+(?:\\a|\\e\\\\)|\\uFEFF");

  /** What shows the source under a result: a gutter, a caret, or the name of a Go package. */
  private static final Pattern CONTEXT = Pattern.compile("\\s*+\\d*+\\s*+\\||\\s*+[~^]|[#>] ");

  /** mypy's last line, which holds nothing that a reviewer has missed. */
  private static final Pattern SUMMARY =
      Pattern.compile("Success: no issues found|Found \\d++ errors? in \\d++ files? \\(checked");

  /** Return the alert on a line, or null if there is none. */
  abstract @Nullable Alert parse(String line, String above, LintLog log);

  /** Add an alert that comes right after another. */
  void addAfter(Alert previous, Alert alert, LintLog log) {
    log.add(alert);
  }

  @Override
  public final boolean read(
      InputStream input, LintLog log, Function<String, RuntimeException> failure)
      throws IOException {
    BufferedReader lines = new BufferedReader(new InputStreamReader(input, UTF_8));
    List<Alert> alerts = log.alerts();
    boolean followsAlert = false;
    String above = "";
    for (String raw = lines.readLine(); raw != null; raw = lines.readLine()) {
      String line =
          DECORATION.matcher(raw.substring(0, Math.min(raw.length(), MAX_LINE))).replaceAll("");
      Alert alert = line.isBlank() ? null : parse(line.stripTrailing(), above, log);
      if (alert != null && followsAlert) {
        addAfter(alerts.get(alerts.size() - 1), alert, log);
      } else if (alert != null) {
        log.add(alert);
      } else if (line.isBlank()
          || CONTEXT.matcher(line).lookingAt()
          || SUMMARY.matcher(line).lookingAt()) {
        followsAlert = false;
      } else if (followsAlert && Character.isWhitespace(line.charAt(0))) {
        Alert last = alerts.get(alerts.size() - 1);
        if (last.message().length() < MAX_LINE) {
          alerts.set(
              alerts.size() - 1, last.with(last.message() + " " + line.strip(), last.related()));
        }
      } else {
        followsAlert = false;
        log.addUnread(line.strip());
      }
      followsAlert |= alert != null;
      above = line;
    }
    return true;
  }

  static int number(@Nullable String digits) {
    return digits != null && digits.matches("\\d{1,9}") ? Integer.parseInt(digits) : 0;
  }
}

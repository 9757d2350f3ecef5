package dev.phaxkit.sdk;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the JSON document in output that has other lines around it. */
final class EmbeddedJson {
  /** A line that opens an object or array. A log line such as "[INFO] …" or "[1/4] …" does not. */
  private static final Pattern OPENING =
      Pattern.compile(
          "^\\uFEFF?[ \\t]*+(\\{\\s*+(?:[\"}]|\\z)|\\[\\s*+(?:[\\[\\]{\"]|\\z))",
          Pattern.MULTILINE);

  private EmbeddedJson() {}

  /** Return the text from the opening bracket to its match, or to the end if it has none. */
  static Optional<String> in(String output) {
    Matcher opening = OPENING.matcher(output);
    if (!opening.find()) {
      return Optional.empty();
    }
    int end = opening.start(1);
    int depth = 0;
    boolean inString = false;
    do {
      char c = output.charAt(end++);
      if (c == '"') {
        inString = !inString;
      } else if (inString) {
        end += c == '\\' ? 1 : 0;
      } else if (c == '{' || c == '[') {
        depth++;
      } else if (c == '}' || c == ']') {
        depth--;
      }
    } while (depth > 0 && end < output.length());
    return Optional.of(output.substring(opening.start(1), Math.min(end, output.length())));
  }
}

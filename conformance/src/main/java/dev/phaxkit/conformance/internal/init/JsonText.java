package dev.phaxkit.conformance.internal.init;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Add to a valid JSON document by inserting text, which keeps its formatting as it is. */
final class JsonText {
  private static final Pattern FIRST_INDENT = Pattern.compile("\n([ \t]+)\\S");

  private JsonText() {}

  /**
   * Add a last member to the object or array that some keys lead to.
   *
   * @param member one or more lines, with a tab for each level of indentation
   */
  static String append(String text, List<String> keys, String member) {
    int close = closingOffset(text, keys);
    String before = text.substring(0, close).stripTrailing();
    String gap = text.substring(before.length(), close);
    Matcher indent = FIRST_INDENT.matcher(text);
    String level = indent.find() ? indent.group(1) : "  ";
    String outer = (text.contains("\r\n") ? "\r\n" : "\n") + level.repeat(keys.size());
    return before
        + (before.endsWith("{") || before.endsWith("[") ? "" : ",")
        + ("\n" + member).replace("\t", level).replace("\n", outer + level)
        + (gap.contains("\n") ? gap : outer)
        + text.substring(close);
  }

  private static int closingOffset(String text, List<String> keys) {
    char[] chars = text.toCharArray();
    if (chars[0] == 0xFEFF) {
      chars[0] = ' ';
    }
    try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), chars)) {
      parser.nextToken();
      for (String key : keys) {
        while (!requireNonNull(parser.nextName(), key).equals(key)) {
          parser.nextToken();
          parser.skipChildren();
        }
        parser.nextToken();
      }
      parser.skipChildren();
      return (int) parser.currentTokenLocation().getCharOffset();
    }
  }
}

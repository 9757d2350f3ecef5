package dev.phaxkit.schemas.internal.json;

import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.InvalidJsonException.Fault;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.UnexpectedEndOfInputException;

/** Name the mistake behind a text that does not parse. */
final class SyntaxFaults {
  private final String text;

  SyntaxFaults(CharSequence text) {
    this.text = text.toString();
  }

  InvalidJsonException of(JacksonException failure) {
    TokenStreamLocation location = failure.getLocation();
    int offset = location == null ? 0 : (int) location.getCharOffset();
    int at = Math.max(0, Math.min(offset, text.length()));
    if (isComment(at)) {
      return comment(at);
    }
    if (hasTextBeforeValue()) {
      return textBefore();
    }
    int start = skipSpace(0);
    if ("{[\"".indexOf(charAt(start)) < 0) {
      return fault(Fault.SYNTAX, "it is text, not JSON: " + excerpt(start), start);
    }
    if (failure instanceof UnexpectedEndOfInputException || endsInsideToken(failure, at)) {
      return fault(Fault.CUT_OFF, "the value is cut off before its end", text.length());
    }
    int comma = text.substring(0, at).stripTrailing().length() - 1;
    if ("}]".indexOf(charAt(at)) >= 0 && charAt(comma) == ',') {
      return fault(Fault.SYNTAX, "JSON allows no trailing comma", comma);
    }
    return fault(Fault.SYNTAX, Text.clip(Text.oneLine(withoutJargon(failure)), 200), at);
  }

  InvalidJsonException afterValue(int end) {
    int at = skipSpace(end);
    if (isComment(at)) {
      return comment(at);
    }
    if (hasTextBeforeValue()) {
      return textBefore();
    }
    if (charAt(at) == '{' || text.startsWith("[{", at) || text.startsWith("[]", at)) {
      return fault(Fault.TWO_VALUES, "it holds two values, and only one is read", at);
    }
    return fault(Fault.TEXT_AFTER, "there is text after the value: " + excerpt(at), at);
  }

  InvalidJsonException repeatedKey(String key, TokenStreamLocation location) {
    return fault(
        Fault.REPEATED_KEY,
        "it has a repeated key, " + Text.quote(key),
        (int) location.getCharOffset());
  }

  // Every document is a JSON object, so any text before the first brace is stray output.
  private boolean hasTextBeforeValue() {
    int start = skipSpace(0);
    return text.indexOf('{') > start
        && !(charAt(start) == '[' && charAt(skipSpace(start + 1)) == '{');
  }

  private boolean endsInsideToken(JacksonException failure, int at) {
    String message = failure.getOriginalMessage();
    String rest = text.substring(at).strip();
    return message.startsWith("Unexpected end-of-input")
        || rest.matches("[-+.eE0-9]*")
        || "null".startsWith(rest)
        || "true".startsWith(rest)
        || "false".startsWith(rest);
  }

  private InvalidJsonException textBefore() {
    int start = skipSpace(0);
    return fault(Fault.TEXT_BEFORE, "there is text before the value: " + excerpt(start), start);
  }

  private InvalidJsonException comment(int at) {
    return fault(Fault.SYNTAX, "JSON allows no comment", at);
  }

  private boolean isComment(int at) {
    return text.startsWith("//", at) || text.startsWith("/*", at);
  }

  private static String withoutJargon(JacksonException failure) {
    return failure
        .getOriginalMessage()
        .replaceAll(" \\(code \\d+[^)]*\\)| \\(for \\w+ starting at.*|: enable `.*", "");
  }

  private String excerpt(int at) {
    int end = text.indexOf('\n', at);
    return Text.quote(text.substring(at, end < 0 ? text.length() : end).strip());
  }

  private int skipSpace(int from) {
    int at = from;
    while (" \t\r\n".indexOf(charAt(at)) >= 0) {
      at++;
    }
    return at;
  }

  private char charAt(int at) {
    return at >= 0 && at < text.length() ? text.charAt(at) : 0;
  }

  private InvalidJsonException fault(Fault fault, String reason, int at) {
    long line = 1 + text.chars().limit(Math.max(at, 0)).filter(c -> c == '\n').count();
    int column = at - text.lastIndexOf('\n', at - 1);
    return new InvalidJsonException(fault, reason + " (line " + line + ", column " + column + ")");
  }
}

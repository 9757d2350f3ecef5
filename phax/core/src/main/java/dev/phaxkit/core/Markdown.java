package dev.phaxkit.core;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.schemas.internal.Text;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The few pieces of Markdown that phax writes around other people's text. */
public final class Markdown {
  private Markdown() {}

  /** Write a code span that holds the text exactly, on one line. */
  public static String code(String text) {
    String fence = "`".repeat(longestBacktickRun(text) + 1);
    String padding = text.startsWith("`") || text.endsWith("`") ? " " : "";
    return fence + padding + Text.escapeControls(text) + padding + fence;
  }

  /** Write a fenced block that the text cannot close. */
  public static String block(String text) {
    String fence = "`".repeat(Math.max(3, longestBacktickRun(text) + 1));
    return fence + "\n" + text + "\n" + fence;
  }

  /** Write code spans, separated by commas. */
  public static String codes(List<String> texts) {
    return texts.stream().map(Markdown::code).collect(joining(", "));
  }

  /** Drop the LFs at the end of a body, and nothing else. */
  public static String withoutTrailingNewlines(String body) {
    int end = body.length();
    while (end > 0 && body.charAt(end - 1) == '\n') {
      end--;
    }
    return body.substring(0, end);
  }

  private static int longestBacktickRun(String text) {
    int longest = 0;
    int run = 0;
    for (int i = 0; i < text.length(); i++) {
      run = text.charAt(i) == '`' ? run + 1 : 0;
      longest = Math.max(longest, run);
    }
    return longest;
  }

  /**
   * Make one line of other people's text safe in a page. Its code spans stay, and nothing else in
   * it can become a link, a tag, emphasis or a mention.
   */
  public static String plain(String text) {
    return Pattern.compile(
            "(?<!`)(`++).*?(?<!`)\\1(?!`)|(?<![\\w`])[@#]\\w[\\w/-]*+|[\\\\`*_\\[\\]<>&|~]|\\$(?!\\d)")
        .matcher(Text.oneLine(text))
        .replaceAll(
            found -> {
              String part = found.group();
              return Matcher.quoteReplacement(
                  part.length() == 1 ? "\\" + part : found.group(1) == null ? code(part) : part);
            });
  }
}

package dev.phaxkit.phax.init;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The simple commands in some shell code. It runs and expands nothing.
 *
 * @param isChain whether the code is only these commands, joined by {@code &&} or line breaks
 */
record ShellScript(List<ToolCall> calls, boolean isChain) {
  private static final Pattern HERE_DOCUMENT =
      Pattern.compile("(?ms)<<-?\\s*['\"]?(\\w+)['\"]?.*?^\\s*\\1$");
  private static final Pattern SUBSTITUTION = Pattern.compile("\\$\\(([^()]*+)\\)|`([^`]*+)`");
  private static final Pattern TOKEN =
      Pattern.compile(
          "#[^\\n]*+|(?<redirect>[\\d&]?+[<>]++&?+[ \\t]*+[^\\s;&|()]*+)|(?<operator>&&|\\|\\||[;&|()\\n])"
              + "|(?<word>(?:\"[^\"]*+\"|'[^']*+'|[^\\s;&|()<>])++)");
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*+)\"|'([^']*+)'");
  private static final String KEYWORDS = "if|then|else|elif|do|while|until|!|\\{|}|fi|done";

  /** Read code that starts in the folder of a call, and has that call's origin and obstacle. */
  static ShellScript of(String code, ToolCall caller) {
    String text = code.replace("\r", "").replace("\\\n", " ").replaceAll("\\$\\{\\{.*?}}", "\\$CI");
    text = HERE_DOCUMENT.matcher(text).replaceAll("");
    List<ToolCall> calls = new ArrayList<>();
    Matcher inner = SUBSTITUTION.matcher(text);
    while (inner.find()) {
      calls.addAll(
          of(
                  requireNonNullElse(inner.group(1), "") + requireNonNullElse(inner.group(2), ""),
                  caller)
              .calls());
    }
    boolean isChain = calls.isEmpty();
    Deque<String> outerFolders = new ArrayDeque<>();
    String folder = caller.folder();
    List<String> words = new ArrayList<>();
    Matcher token = TOKEN.matcher(inner.replaceAll("\\$OUTPUT") + "\n");
    while (token.find()) {
      String word = token.group("word");
      String operator = token.group("operator");
      isChain &= token.group("redirect") == null && (operator == null || operator.matches("&&|\n"));
      if (word != null && !(words.isEmpty() && word.matches(KEYWORDS))) {
        words.add(QUOTED.matcher(word).replaceAll("$1$2"));
      } else if (operator != null) {
        if (words.size() == 2 && words.get(0).matches("cd|pushd")) {
          folder = ToolCall.resolve(folder, words.get(1));
        } else if (!words.isEmpty()) {
          calls.add(new ToolCall(folder, List.copyOf(words), caller.origin(), caller.obstacle()));
        }
        words.clear();
        if (operator.equals("(")) {
          outerFolders.push(folder);
        } else if (operator.equals(")") && !outerFolders.isEmpty()) {
          folder = outerFolders.pop();
        }
      }
    }
    return new ShellScript(calls, isChain);
  }

  static ShellScript of(String code, String folder, String origin) {
    return of(code, new ToolCall(folder, List.of(), origin, ""));
  }
}

package dev.phaxkit.conformance.internal.canary;

import dev.phaxkit.conformance.internal.provider.rehearsal.TreeFiles;
import dev.phaxkit.core.Markdown;
import dev.phaxkit.core.config.GateStep;
import dev.phaxkit.schemas.internal.Text;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A gate step's command, with the text of the scripts that it starts. It gives clues, never
 * verdicts.
 */
record StepCode(GateStep step, String text) {
  static StepCode of(GateStep step, TreeFiles tree) {
    List<String> words = step.command().words();
    StringBuilder text = new StringBuilder(step.command().text());
    for (String word : words) {
      String file = word.equals("make") ? "Makefile" : word.replaceFirst("^\\./", "");
      tree.text(file)
          .filter(
              script -> file.matches("Makefile|.*\\.sh") || script.matches("(?s)#![^\n]*sh\\s.*"))
          .ifPresent(script -> text.append('\n').append(script));
      if (words.stream().anyMatch(each -> each.matches("p?npm|yarn|bun"))) {
        Matcher script =
            Pattern.compile("\"" + Pattern.quote(word) + "\"\\s*:\\s*\"((?:[^\"\\\\]|\\\\.)*+)\"")
                .matcher(tree.text("package.json").orElse(""));
        text.append(script.find() ? "\n" + script.group(1) : "");
      }
    }
    return new StepCode(step, text.toString());
  }

  boolean has(String expression) {
    return Pattern.compile(expression, Pattern.MULTILINE).matcher(text).find();
  }

  String name() {
    return nameOf(step);
  }

  static String nameOf(GateStep step) {
    return Markdown.code(Text.clip(step.command().text(), 160));
  }
}

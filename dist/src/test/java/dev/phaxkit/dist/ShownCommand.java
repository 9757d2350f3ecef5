package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.conformance.internal.golden.Wildcards;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A command in the docs, with its output: {@code ...} is any lines, {@code [..]} any text in one.
 */
record ShownCommand(String command, String output) {
  private static final Pattern HERE_DOCUMENT = Pattern.compile("<<\\s*'?(\\w+)");

  static List<ShownCommand> in(String block) {
    List<ShownCommand> commands = new ArrayList<>();
    Deque<String> lines = new ArrayDeque<>(block.lines().toList());
    while (!lines.isEmpty()) {
      assertThat(lines.peek()).startsWith("$ ");
      String last = lines.pop().substring(2);
      StringBuilder command = new StringBuilder(last);
      Matcher document = HERE_DOCUMENT.matcher(last);
      String end = document.find() ? document.group(1) : null;
      while (end == null ? last.endsWith("\\") : !last.equals(end)) {
        last = lines.pop();
        command.append('\n').append(last);
      }
      StringBuilder output = new StringBuilder();
      while (!lines.isEmpty() && !lines.peek().startsWith("$ ")) {
        output.append(lines.pop()).append('\n');
      }
      commands.add(new ShownCommand(command.toString(), output.toString()));
    }
    return commands;
  }

  boolean matches(String printed) {
    return exit(printed).equals(exit(output))
        && Wildcards.matchesLines(
            output.replaceAll("(?m)^ +\\.\\.\\.$", "..."),
            printed.isEmpty() || printed.endsWith("\n") ? printed : printed + "\n");
  }

  private static String exit(String text) {
    Matcher line = Pattern.compile("\\[exit (\\d+)]\n\\z").matcher(text);
    return line.find() ? line.group(1) : "0";
  }
}

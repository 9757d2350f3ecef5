package dev.phaxkit.layers.layout;

import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Words;
import java.util.List;
import java.util.Optional;

/** Take a folder's description from the first paragraph of prose in its README. */
final class Readme {
  private static final List<String> NAMES =
      List.of(
          "README.md",
          "readme.md",
          "Readme.md",
          "README.rst",
          "README.adoc",
          "README.txt",
          "README");

  /** How a title, a badge, a list, a table, a tag or a directive starts. */
  private static final List<String> NOT_PROSE =
      List.of(
          "#", "=", "-", "* ", "+ ", "|", "<", "![", "[![", "[!", "..", ":", "//", "image:", "1.",
          "    ", "\t");

  /** A description comes early, and a later sentence would be about something else. */
  private static final int MAX_LINES = 60;

  private Readme() {}

  static Optional<String> firstSentence(Tree tree, String folder) {
    for (String name : NAMES) {
      if (tree.has(folder + "/" + name)) {
        return firstSentence(tree.text(folder + "/" + name));
      }
    }
    return Optional.empty();
  }

  private static Optional<String> firstSentence(String text) {
    String[] lines = text.split("\n", MAX_LINES);
    StringBuilder paragraph = new StringBuilder();
    boolean isPassedOver = false;
    boolean hasTitle = false;
    String closer = "";
    for (int i = 0; i < Math.min(lines.length, MAX_LINES - 1); i++) {
      String line = lines[i].stripTrailing();
      if (!closer.isEmpty()) {
        closer = line.contains(closer) ? "" : closer;
      } else if (paragraph.isEmpty() && !closerOf(line, i).isEmpty()) {
        closer = closerOf(line, i);
      } else if (line.startsWith("===") || line.startsWith("---")) {
        // What came before was a title.
        paragraph.setLength(0);
      } else if (line.isEmpty() || startsNoProse(line)) {
        if (!paragraph.isEmpty() || (hasTitle && line.startsWith("##"))) {
          break;
        }
        hasTitle |= line.startsWith("#");
        isPassedOver = !line.isEmpty() && !line.startsWith("#");
      } else if (!isPassedOver) {
        paragraph.append(line.substring(line.startsWith(">") ? 1 : 0)).append(' ');
      }
    }
    // A sentence that leads on to a list or a command describes nothing.
    return Words.firstSentence(plain(paragraph.toString()))
        .filter(
            sentence -> !sentence.endsWith(":.") && sentence.contains(" ") && !isCode(sentence));
  }

  private static boolean isCode(String sentence) {
    return sentence.startsWith("`") && sentence.indexOf('`', 1) == sentence.length() - 2;
  }

  /** Return what ends the code, comment or front matter that a line starts, if it starts one. */
  private static String closerOf(String line, int index) {
    if (line.startsWith("```") || line.startsWith("~~~") || (index == 0 && line.equals("---"))) {
      return line.substring(0, 3);
    }
    return line.startsWith("<!--") && !line.contains("-->") ? "-->" : "";
  }

  private static boolean startsNoProse(String line) {
    String unquoted = line.startsWith("> ") ? line.substring(2) : line;
    for (String start : NOT_PROSE) {
      if (unquoted.startsWith(start)) {
        return true;
      }
    }
    return false;
  }

  /** Leave the text of links, and drop the marks of emphasis. */
  private static String plain(String markdown) {
    String text = markdown.replace("**", "");
    return text.contains("[")
        ? text.replaceAll("!?\\[([^\\[\\]]*+)](?:\\([^()]*+\\)|\\[[^\\[\\]]*+])?+", "$1")
        : text;
  }
}

package dev.phaxkit.core.plan;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;

/**
 * One {@code **Name:** value} in a plan's text.
 *
 * @param block the top-level paragraph or list that holds it
 */
record Label(Name name, String value, int line, Node block) {
  /** The labels that are read. */
  enum Name {
    MODEL("Recommended model"),
    EFFORT("Recommended effort"),
    REASON("Assignment reason"),
    MODE("Mode"),
    ACCEPTANCE_PHASE("Acceptance phase"),
    ACCEPTANCE_FILES("Acceptance test files"),
    ORACLE_PHASE("Oracle phase"),
    ORACLE_FILES("Oracle files");

    private final String text;

    Name(String text) {
      this.text = text;
    }

    /** Return the label as a message shows it. */
    String quoted() {
      return "\"**" + text + ":**\"";
    }

    @Override
    public String toString() {
      return text;
    }
  }

  private static final Pattern START =
      Pattern.compile(
          "(?i)([*_]{0,3})(?<![\\p{L}`/-])("
              + Stream.of(Name.values()).map(Name::toString).collect(joining("|"))
              + ")(?:\\1 ?:| ?:\\1)");
  private static final Pattern LINE_BREAK = Pattern.compile("(?:\\\\|<br ?/?>)$");

  /** Find the labels in some paragraphs and lists. A line holds labels if it starts with one. */
  static List<Label> in(List<Node> blocks) {
    List<Label> labels = new ArrayList<>();
    for (Node block : blocks) {
      if (block instanceof Paragraph) {
        readParagraph(block, block, labels);
      } else if (block instanceof ListBlock) {
        for (Node item : Blocks.children(block)) {
          if (item.getFirstChild() instanceof Paragraph paragraph) {
            readParagraph(paragraph, block, labels);
          }
        }
      }
    }
    return labels;
  }

  boolean isInList() {
    return block instanceof ListBlock;
  }

  private static void readParagraph(Node paragraph, Node block, List<Label> labels) {
    List<String> lines =
        Blocks.text(paragraph)
            .lines()
            .map(line -> LINE_BREAK.matcher(Inline.squeeze(line)).replaceFirst("").strip())
            .toList();
    for (int i = 0; i < lines.size(); i++) {
      String text = lines.get(i);
      Matcher start = START.matcher(text);
      boolean found = start.lookingAt();
      while (found) {
        Name name = name(start.group(2));
        int from = start.end();
        found = name != Name.REASON && findNext(start, text);
        String value = text.substring(from, found ? start.start() : text.length()).strip();
        if (name == Name.ACCEPTANCE_FILES && !found) {
          value = withWrappedLines(value, lines.subList(i + 1, lines.size()));
        }
        labels.add(new Label(name, value, Blocks.line(paragraph) + i, block));
      }
    }
  }

  // A remark after a value, as in "high (fast mode: off)", does not start a label.
  private static boolean findNext(Matcher start, String text) {
    while (start.find()) {
      if (name(start.group(2)) != Name.MODE
          || !start.group(1).isEmpty()
          || text.startsWith(" interactive", start.end())) {
        return true;
      }
    }
    return false;
  }

  // An editor wraps a long list of files, and the files on the later lines must not be lost.
  private static String withWrappedLines(String first, List<String> later) {
    StringBuilder value = new StringBuilder(first);
    String last = first;
    for (String line : later) {
      boolean goesOn = last.isEmpty() || last.endsWith(",") || line.matches("[`,].*");
      if (!goesOn || START.matcher(line).lookingAt()) {
        break;
      }
      value.append(' ').append(line);
      last = line;
    }
    return value.toString().strip();
  }

  private static Name name(String text) {
    return Stream.of(Name.values())
        .filter(name -> name.text.equalsIgnoreCase(text))
        .findFirst()
        .orElseThrow();
  }
}

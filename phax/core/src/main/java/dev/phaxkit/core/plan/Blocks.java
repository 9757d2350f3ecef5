package dev.phaxkit.core.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/**
 * Parse Markdown into blocks, and leave the text in them as it was typed: read as Markdown, the
 * path {@code pkg/__init__.py} would lose its underscores.
 */
final class Blocks {
  // Some keyboards type a no-break space after # or a list marker, which would turn the block into
  // prose.
  private static final Pattern NO_BREAK =
      Pattern.compile("(?md)^(#{1,6}|[-*+]|\\d{1,9}[.)])[\\u00A0\\u202F]");

  private Blocks() {}

  static List<Node> parse(String markdown, Faults faults) {
    Parser parser =
        Parser.builder()
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .customBlockParserFactory(new NestingLimit())
            .inlineParserFactory(
                context -> (lines, block) -> block.appendChild(new Text(lines.getContent())))
            .build();
    List<Node> blocks = children(parser.parse(NO_BREAK.matcher(markdown).replaceAll("$1 ")));
    if (!blocks.isEmpty()) {
      checkClosed(blocks.get(blocks.size() - 1), faults);
    }
    return blocks;
  }

  static List<Node> children(Node parent) {
    List<Node> children = new ArrayList<>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
      children.add(child);
    }
    return children;
  }

  static int line(Node block) {
    return block.getSourceSpans().isEmpty() ? 1 : block.getSourceSpans().get(0).getLineIndex() + 1;
  }

  /** Return the text of a paragraph or a heading. */
  static String text(Node block) {
    return block.getFirstChild() instanceof Text text ? text.getLiteral() : "";
  }

  // In CommonMark an unclosed fence or comment runs to the end of the file, hiding later phases.
  private static void checkClosed(Node last, Faults faults) {
    if (last instanceof FencedCodeBlock fence
        && fence.getClosingFenceLength() == null
        && !fence.getLiteral().isBlank()) {
      faults.add(line(last), "this code fence is never closed, so it hides the rest of the plan");
    } else if (last instanceof HtmlBlock html
        && html.getLiteral().strip().startsWith("<!--")
        && !html.getLiteral().contains("-->")) {
      faults.add(line(last), "this comment is never closed, so it hides the rest of the plan");
    }
  }
}

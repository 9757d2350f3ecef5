package dev.phaxkit.core.plan;

import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.jspecify.annotations.Nullable;

/** Read the list in a section: its commands or its files. */
final class Items {
  // "none", "(none)" or "(none needed)", with or without a remark inside or after the brackets.
  private static final Pattern NONE =
      Pattern.compile(
          "(?is)[*_]{0,2}(?:none|\\(none(?: [a-z ]++)?\\)|\\(none(?:\\s*+[—–]|\\s++[-(]|[,;:.]\\s).*)"
              + "[*_]{0,2}(?:\\.|\\s*+[—–].*|\\s++[-(].*|[,;:.]\\s.*)?");
  // "none, except a.ts" is not an empty list.
  private static final Pattern EXCEPTION =
      Pattern.compile("(?i)\\W*+none\\W++(?:except|other than|apart from|besides)\\b");
  private static final Pattern BARE_NONE =
      Pattern.compile("(?i)[*_]{0,2}(?:none|\\(none\\))[*_]{0,2}\\.?");
  private static final Pattern CHECKBOX = Pattern.compile("^\\[[ xX]]\\h++");
  private static final Pattern BEFORE_CODE = Pattern.compile("^[*_\\[]{1,3}(?=`)");
  private static final Pattern ESCAPE = Pattern.compile("\\\\([_*\\[\\]])");
  private static final Pattern EDGE_SPACES = Pattern.compile("^\\h++|(?<!\\h)\\h++$");

  private Items() {}

  /**
   * One entry.
   *
   * @param quoted whether the value was in backticks, which set it apart from any remark
   */
  record Item(String value, boolean quoted, int line) {}

  static List<Item> read(Section section, Faults faults) {
    List<Item> items = new ArrayList<>();
    boolean hasList = section.blocks().stream().anyMatch(ListBlock.class::isInstance);
    for (Node block : section.blocks()) {
      if (block instanceof ListBlock) {
        Blocks.children(block)
            .forEach(item -> items.add(item(item.getFirstChild(), Blocks.line(item))));
      } else if (block instanceof Paragraph) {
        String text = item(block, 0).value();
        // Beside a list, a sentence that starts with "None," is prose.
        if (hasList ? BARE_NONE.matcher(text).matches() : isNone(text)) {
          items.add(new Item("none", false, Blocks.line(block)));
        }
      }
    }
    if (items.isEmpty()) {
      faults.add(
          section.line(),
          Text.quote(Inline.headingText(section.heading()))
              + " holds no list: write one item per line, or - (none)");
    }
    List<Item> entries = new ArrayList<>();
    for (Item item : items) {
      if (item.value().isEmpty()) {
        faults.add(item.line(), "this list item is empty: fill it in, or write (none)");
      } else if (!isNone(item.value())) {
        entries.add(item);
      } else if (items.size() > 1) {
        faults.add(item.line(), "(none) must be alone in its list");
      }
    }
    return entries;
  }

  private static Item item(@Nullable Node first, int line) {
    String typed = first instanceof Paragraph ? Blocks.text(first) : "";
    String text = CHECKBOX.matcher(EDGE_SPACES.matcher(typed).replaceAll("")).replaceFirst("");
    return Inline.leadingCode(BEFORE_CODE.matcher(text).replaceFirst(""))
        .map(code -> new Item(code.content(), true, line))
        .orElseGet(
            () -> new Item(ESCAPE.matcher(Inline.unwrap(text)).replaceAll("$1"), false, line));
  }

  static boolean isNone(String value) {
    return NONE.matcher(value).matches() && !EXCEPTION.matcher(value).lookingAt();
  }
}

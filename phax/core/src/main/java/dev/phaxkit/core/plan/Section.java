package dev.phaxkit.core.plan;

import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.ThematicBreak;

/**
 * A heading and the top-level blocks under it.
 *
 * @param end the number of the first line after the section
 */
record Section(Heading heading, List<Node> blocks, int end) {
  /** Cut blocks into their H2 sections, each of which ends at the next H2. */
  static List<Section> chapters(List<Node> blocks, int end) {
    return cut(blocks, end, 2, block -> isHeading(block, 2));
  }

  /** Cut this section into its H3 sections, each of which ends at the next heading or rule. */
  List<Section> subsections() {
    return cut(blocks, end, 3, block -> block instanceof Heading || block instanceof ThematicBreak);
  }

  List<Node> blocksBeforeAnyHeading() {
    return blocks.stream().takeWhile(block -> !(block instanceof Heading)).toList();
  }

  static boolean isHeading(Node block, int level) {
    return block instanceof Heading heading && heading.getLevel() == level;
  }

  int line() {
    return Blocks.line(heading);
  }

  /**
   * Return the name to look it up by: its heading in lower case, with no emphasis or final colon.
   */
  String key() {
    String name = Inline.headingText(heading).replace("*", "").replace("`", "").strip();
    return (name.endsWith(":") ? name.substring(0, name.length() - 1) : name)
        .toLowerCase(Locale.ROOT);
  }

  /** Find the section with a name. A second one is a fault, since only one would be read. */
  static Optional<Section> find(List<Section> sections, String name, Faults faults) {
    String key = name.toLowerCase(Locale.ROOT);
    List<Section> found = sections.stream().filter(section -> section.key().equals(key)).toList();
    if (found.size() > 1) {
      faults.add(
          found.get(1).line(),
          Text.quote(name)
              + " already has a section at line "
              + found.get(0).line()
              + ": merge the two");
    }
    return found.stream().findFirst();
  }

  private static List<Section> cut(List<Node> blocks, int end, int level, Predicate<Node> ends) {
    List<Section> sections = new ArrayList<>();
    for (int i = 0; i < blocks.size(); i++) {
      if (isHeading(blocks.get(i), level)) {
        int next = i + 1;
        while (next < blocks.size() && !ends.test(blocks.get(next))) {
          next++;
        }
        int last = next < blocks.size() ? Blocks.line(blocks.get(next)) : end;
        sections.add(new Section((Heading) blocks.get(i), blocks.subList(i + 1, next), last));
      }
    }
    return sections;
  }
}

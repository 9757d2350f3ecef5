package dev.phaxkit.core.plan;

import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;

/** Read {@code ## Gate profile}, which holds the id of one of the config's gate profiles. */
final class GateProfileSection {
  private static final String FORM =
      "write \"## Gate profile\" before the first phase, with one id under it";
  // An id, bare or in backticks, then at most a remark in brackets or after a dash.
  private static final Pattern ID =
      Pattern.compile("\\*{0,2}(?:`([^`]++)`|([^\\s`,*]+?))\\*{0,2}\\.?( [-–—(].*)?");
  private static final Pattern LOOKALIKE =
      Pattern.compile("(?im)^[*_]{0,3}gate[ -]profiles?[*_]{0,3} ?(?::|$)");

  private GateProfileSection() {}

  static Optional<String> read(List<Node> blocks, List<Section> chapters, Faults faults) {
    Section section = Section.find(chapters, "Gate profile", faults).orElse(null);
    if (section == null) {
      reportLookalikes(blocks, faults.of(PlanFault.Kind.UNREAD_GATE_PROFILE));
      return Optional.empty();
    }
    if (chapters.stream()
        .anyMatch(each -> each.line() < section.line() && PhaseHeadings.isPhase(each))) {
      faults.add(section.line(), "the gate profile comes after a phase: " + FORM);
    }
    List<String> ids = ids(section);
    if (ids.size() == 1) {
      return Optional.of(ids.get(0));
    }
    faults.add(
        section.line(),
        ids.isEmpty()
            ? "\"Gate profile\" must hold one id, bare or in backticks, on a line of its own"
            : "\"Gate profile\" holds both "
                + Text.quote(ids.get(0))
                + " and "
                + Text.quote(ids.get(1))
                + ": keep one id");
    return Optional.empty();
  }

  private static List<String> ids(Section section) {
    List<String> ids = new ArrayList<>();
    for (Node block : section.blocksBeforeAnyHeading()) {
      if (block instanceof ListBlock) {
        for (Node item : Blocks.children(block)) {
          if (item.getFirstChild() instanceof Paragraph paragraph) {
            addIds(Blocks.text(paragraph), ids);
          }
        }
      } else if (block instanceof FencedCodeBlock fence) {
        addIds(fence.getLiteral(), ids);
      } else if (block instanceof Paragraph) {
        addIds(Blocks.text(block), ids);
      }
    }
    return ids;
  }

  /** Take the ids that open a paragraph, one to a line. Whatever follows them is prose. */
  private static void addIds(String paragraph, List<String> ids) {
    for (String line : paragraph.lines().toList()) {
      Matcher id = ID.matcher(Inline.squeeze(line));
      if (!id.matches()) {
        return;
      }
      ids.add(id.group(1) == null ? id.group(2) : id.group(1).strip());
      if (id.group(3) != null) {
        return;
      }
    }
  }

  private static void reportLookalikes(List<Node> blocks, Faults faults) {
    for (Node block : blocks) {
      if ((block instanceof Heading || block instanceof Paragraph)
          && LOOKALIKE.matcher(Blocks.text(block)).find()) {
        faults.add(
            Blocks.line(block),
            "a gate profile is not read from here, so the default one is used: " + FORM);
      }
    }
  }
}

package dev.phaxkit.core.plan;

import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;

/** Find a plan's phases, and the headings that were meant to start one. */
final class PhaseHeadings {
  private static final Pattern PHASE = Pattern.compile("(?i)(phase-\\d\\d) ?[—–-] ?(\\S.*)");
  private static final Pattern NEAR_MISS = Pattern.compile("(?i)phase-\\d");
  private static final String FORM = "write \"## phase-NN — Title\", with two digits";

  private PhaseHeadings() {}

  static List<Phase> read(
      List<Node> blocks, List<Section> chapters, List<String> lines, Faults faults) {
    List<Phase> phases = new ArrayList<>();
    Map<String, Integer> seen = new HashMap<>();
    int previous = 0;
    boolean meant = false;
    List<Node> preamble = blocks.stream().takeWhile(block -> !Section.isHeading(block, 2)).toList();
    AcceptanceLabels.refuseAll(Label.in(preamble), faults);
    for (Section chapter : chapters) {
      String text = headingText(chapter);
      Matcher heading = PHASE.matcher(text);
      if (heading.matches()) {
        String id = heading.group(1).toLowerCase(Locale.ROOT);
        int number = Integer.parseInt(id.substring("phase-".length()));
        Integer earlier = seen.putIfAbsent(id, chapter.line());
        if (earlier != null) {
          faults.in(id).add(chapter.line(), id + " is already used at line " + earlier);
        } else if (number != previous + 1) {
          faults
              .in(id)
              .add(
                  chapter.line(),
                  String.format(
                      Locale.ROOT,
                      "%s should be phase-%02d: ids count up from 01",
                      id,
                      previous + 1));
        }
        previous = number;
        phases.add(new PhaseReader(chapter, lines, faults.in(id)).read(id, heading.group(2)));
      } else if (NEAR_MISS.matcher(text).lookingAt() || holdsAPhase(chapter)) {
        faults.add(chapter.line(), Text.quote(text) + " is not a phase's heading: " + FORM);
        previous++;
        meant = true;
      } else {
        AcceptanceLabels.refuseAll(Label.in(chapter.blocks()), faults);
      }
    }
    if (phases.isEmpty() && !meant) {
      faults.add(1, "the plan has no phase: " + FORM);
    }
    checkLevels(blocks, seen.keySet(), faults);
    return phases;
  }

  static boolean isPhase(Section chapter) {
    return PHASE.matcher(headingText(chapter)).matches();
  }

  private static String headingText(Section chapter) {
    return Inline.unwrap(Inline.headingText(chapter.heading()));
  }

  private static boolean holdsAPhase(Section chapter) {
    return !new Labels(Label.in(chapter.blocks()), chapter, new Faults()).isEmpty()
        && chapter.subsections().stream()
            .anyMatch(section -> section.key().startsWith("planned files"));
  }

  private static void checkLevels(List<Node> blocks, Set<String> ids, Faults faults) {
    for (Node block : blocks) {
      if (block instanceof Heading heading && heading.getLevel() != 2) {
        Matcher phase = PHASE.matcher(Inline.headingText(heading));
        if (phase.matches() && !ids.contains(phase.group(1).toLowerCase(Locale.ROOT))) {
          faults.add(
              Blocks.line(block),
              phase.group(1) + " has a heading of level " + heading.getLevel() + ": " + FORM);
        }
      }
    }
  }
}

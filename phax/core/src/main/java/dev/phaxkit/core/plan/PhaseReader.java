package dev.phaxkit.core.plan;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;

/** Read what lies under one phase's heading. */
final class PhaseReader {
  private final Section section;
  private final List<Section> subsections;
  private final List<String> lines;
  private final Faults faults;

  PhaseReader(Section section, List<String> lines, Faults faults) {
    this.section = section;
    this.subsections = section.subsections();
    this.lines = lines;
    this.faults = faults;
  }

  Phase read(String id, String title) {
    Optional<Section> subject = require("Commit subject");
    Optional<Section> body = Section.find(subsections, "Commit body", faults);
    // A line of the commit message is never a label, even if it looks like one.
    Set<Node> message = new HashSet<>();
    Stream.concat(subject.stream(), body.stream()).forEach(each -> message.addAll(each.blocks()));
    List<Label> found =
        Label.in(section.blocks().stream().filter(block -> !message.contains(block)).toList());
    Labels labels = new Labels(found, section, faults);
    // An interactive phase may plan no file, so it need not say so.
    Function<String, Optional<Section>> planned =
        labels.isInteractive() ? name -> Section.find(subsections, name, faults) : this::require;
    return new Phase(
        id,
        title,
        labels.model(),
        labels.effort(),
        labels.reason(),
        labels.isInteractive(),
        AcceptanceLabels.read(id, found, labels, faults),
        paths(planned.apply("Planned files to create")),
        paths(planned.apply("Planned files to edit")),
        paths(Section.find(subsections, "Optional files that may be edited", faults)),
        subject.map(this::subject).orElse(""),
        body.map(this::body).orElse(""),
        source(section.line(), section.end()));
  }

  private Optional<Section> require(String name) {
    Optional<Section> found = Section.find(subsections, name, faults);
    if (found.isEmpty()) {
      faults.add(section.line(), "the phase has no \"### " + name + "\" section");
    }
    return found;
  }

  private List<String> paths(Optional<Section> list) {
    return list.map(found -> PlannedPaths.read(found, faults)).orElse(List.of());
  }

  private String subject(Section found) {
    Node first =
        found.blocks().stream()
            .filter(block -> !(block instanceof HtmlBlock))
            .findFirst()
            .orElse(null);
    String text = "";
    if (first instanceof Paragraph) {
      text = Inline.unwrap(Inline.squeeze(Blocks.text(first)));
    } else if (first instanceof FencedCodeBlock fence
        && !fence.getLiteral().strip().contains("\n")) {
      text = fence.getLiteral().strip();
    }
    if (text.isEmpty()) {
      faults.add(found.line(), "the commit subject must be one line of text under its heading");
    }
    return text;
  }

  private String body(Section found) {
    return found.blocks().isEmpty() ? "" : source(Blocks.line(found.blocks().get(0)), found.end());
  }

  private String source(int from, int end) {
    return String.join("\n", lines.subList(from - 1, end - 1)).stripTrailing();
  }
}

package dev.phaxkit.core.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.UserFiles;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;

/** Read a plan.md. */
public final class PlanReader {
  static final int MAX_LINES = 200_000;

  private PlanReader() {}

  /** Read a plan, or end the command with exit code 2. Messages use the given name for the file. */
  public static Plan load(Path file, String name) {
    return read(UserFiles.read(file, name)).orFail(name);
  }

  public static PlanReading read(byte[] bytes) {
    ByteBuffer input = ByteBuffer.wrap(bytes);
    try {
      return read(UTF_8.newDecoder().decode(input).toString());
    } catch (CharacterCodingException e) {
      int line =
          1 + (int) IntStream.range(0, input.position()).filter(i -> bytes[i] == '\n').count();
      return refused(line, "the text is not valid UTF-8: save the plan as UTF-8");
    }
  }

  public static PlanReading read(String markdown) {
    String unmarked = markdown.startsWith("\uFEFF") ? markdown.substring(1) : markdown;
    List<String> lines = unmarked.lines().limit(MAX_LINES + 1L).toList();
    if (lines.size() > MAX_LINES) {
      return refused(MAX_LINES + 1, "the plan is over the limit of " + MAX_LINES + " lines");
    }
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).indexOf(0) >= 0) {
        return refused(
            i + 1, "the text holds a NUL character, as UTF-16 does: save the plan as UTF-8");
      }
    }
    try {
      return read(lines);
    } catch (NestingLimit.Exceeded e) {
      return refused(e.line, String.valueOf(e.getMessage()));
    }
  }

  private static PlanReading read(List<String> lines) {
    Faults faults = new Faults();
    FrontMatter front = FrontMatter.read(lines, faults);
    // The front matter is replaced by blank lines, so that the parser's line numbers stay right.
    String body =
        "\n".repeat(front.length())
            + String.join("\n", lines.subList(front.length(), lines.size()));
    List<Node> blocks = Blocks.parse(body, faults);
    List<Section> chapters = Section.chapters(blocks, lines.size() + 1);
    String title = title(blocks, front.length() + 1, faults);
    List<String> commands =
        Section.find(chapters, "Required commands", faults)
            .map(found -> commands(found, faults))
            .orElse(List.of());
    Optional<String> profile = GateProfileSection.read(blocks, chapters, faults);
    List<Phase> phases = withAcceptanceFiles(PhaseHeadings.read(blocks, chapters, lines, faults));
    List<PlanFault> found = faults.byLine();
    List<PlanFault> fatal =
        found.stream().filter(fault -> fault.kind() == PlanFault.Kind.STRUCTURE).toList();
    if (!fatal.isEmpty()) {
      return PlanReading.refused(fatal);
    }
    String text = String.join("\n", lines) + "\n";
    return new PlanReading(
        Optional.of(new Plan(title, front.status(), commands, profile, phases, found, text)),
        List.of());
  }

  /** Let each phase that passes acceptance tests edit their files, to remove the marks. */
  private static List<Phase> withAcceptanceFiles(List<Phase> phases) {
    Map<String, List<String>> byPassingPhase = new HashMap<>();
    for (Phase phase : phases) {
      phase
          .acceptance()
          .ifPresent(pair -> byPassingPhase.putIfAbsent(pair.passingPhase(), pair.files()));
    }
    return phases.stream()
        .map(phase -> phase.mayAlsoEdit(byPassingPhase.getOrDefault(phase.id(), List.of())))
        .toList();
  }

  private static String title(List<Node> blocks, int firstLine, Faults faults) {
    Optional<Node> heading =
        blocks.stream().filter(block -> Section.isHeading(block, 1)).findFirst();
    String title =
        heading.map(block -> Inline.unwrap(Inline.headingText((Heading) block))).orElse("");
    if (title.isEmpty()) {
      faults.add(
          heading.map(Blocks::line).orElse(firstLine),
          "the plan has no title: start it with \"# Title\"");
    }
    return title;
  }

  private static List<String> commands(Section section, Faults faults) {
    return Items.read(
            new Section(section.heading(), section.blocksBeforeAnyHeading(), section.end()), faults)
        .stream()
        .map(item -> Inline.squeeze(item.value()))
        .distinct()
        .toList();
  }

  private static PlanReading refused(int line, String message) {
    return PlanReading.refused(
        List.of(new PlanFault(PlanFault.Kind.STRUCTURE, line, null, message)));
  }
}

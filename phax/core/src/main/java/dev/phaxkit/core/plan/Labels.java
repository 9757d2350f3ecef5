package dev.phaxkit.core.plan;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.core.config.Effort;
import dev.phaxkit.core.plan.Label.Name;
import dev.phaxkit.schemas.internal.Text;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.Node;

/** The labels that say who does a phase: its model, effort, assignment reason and mode. */
final class Labels {
  private static final String INTERACTIVE = "interactive";
  private static final Set<Name> ASSIGNMENT = Set.of(Name.MODEL, Name.EFFORT, Name.REASON);
  // One word, then at most a remark in brackets or after a dash, or a separator.
  private static final Pattern WORD = Pattern.compile("(\\S+?)(?: [-–—(].*| ?[.,;·|])?");

  private final Map<Name, Label> values = new EnumMap<>(Name.class);
  private final Set<Node> header = new HashSet<>();
  private final int phaseLine;
  private final Faults faults;
  private final Faults modeFaults;

  Labels(List<Label> labels, Section phase, Faults faults) {
    this.phaseLine = phase.line();
    this.faults = faults;
    modeFaults = faults.of(PlanFault.Kind.MODE_LABEL);
    for (Label label : labels) {
      if (ASSIGNMENT.contains(label.name()) && !label.isInList()) {
        keep(label, faults);
      }
    }
    for (Label label : labels) {
      if (label.name() == Name.MODE) {
        readMode(label, label.block().equals(phase.blocks().get(0)));
      }
    }
  }

  boolean isEmpty() {
    return values.isEmpty();
  }

  /** Tell whether a label shares a paragraph with the phase's model, effort, reason or mode. */
  boolean isInHeader(Label label) {
    return header.contains(label.block());
  }

  String model() {
    return word(Name.MODEL).orElse("");
  }

  Effort effort() {
    Optional<String> word = word(Name.EFFORT);
    for (Effort effort : Effort.values()) {
      if (word.isEmpty() || effort.name().equalsIgnoreCase(word.get())) {
        return effort;
      }
    }
    faults.add(
        find(Name.EFFORT).orElseThrow().line(),
        "the effort must be one of "
            + Stream.of(Effort.values()).map(Effort::toString).collect(joining(", "))
            + ", not "
            + Text.quote(word.orElseThrow()));
    return Effort.NONE;
  }

  Optional<String> reason() {
    return find(Name.REASON)
        .map(label -> Inline.unwrap(label.value()))
        .filter(text -> !text.isEmpty());
  }

  /** A mode with a wrong value counts too, so that its one fault is all that lint reports. */
  boolean isInteractive() {
    return values.containsKey(Name.MODE);
  }

  // "Mode:" also starts lines of ordinary prose. Away from the header, only its value tells.
  private void readMode(Label label, boolean opensThePhase) {
    String value = Inline.unwrap(label.value());
    boolean meant = firstWord(label).filter(INTERACTIVE::equalsIgnoreCase).isPresent();
    if (label.isInList()) {
      if (meant) {
        modeFaults.add(
            label.line(),
            Name.MODE.quoted()
                + " is in a list: put it in the paragraph under the phase's heading");
      }
    } else if (meant || opensThePhase || isInHeader(label)) {
      keep(label, modeFaults);
      if (!firstWord(label).equals(Optional.of(INTERACTIVE))) {
        modeFaults.add(
            label.line(),
            "the only mode is interactive, not "
                + Text.quote(value)
                + ": leave the label out for a phase that an agent does");
      }
    }
  }

  private void keep(Label label, Faults repeats) {
    header.add(label.block());
    Label earlier = values.putIfAbsent(label.name(), label);
    if (earlier != null) {
      repeats.add(
          label.line(), "\"" + label.name() + "\" is already given at line " + earlier.line());
    }
  }

  private Optional<Label> find(Name name) {
    return Optional.ofNullable(values.get(name));
  }

  private Optional<String> word(Name name) {
    Label label = values.get(name);
    if (label == null) {
      if (!isInteractive()) {
        faults.add(phaseLine, "the phase has no " + name.quoted() + " line");
      }
      return Optional.empty();
    }
    Optional<String> word = firstWord(label);
    if (word.isEmpty()) {
      faults.add(
          label.line(),
          "\"" + name + "\" needs one word after it, not " + Text.quote(label.value()));
    }
    return word;
  }

  private static Optional<String> firstWord(Label label) {
    Matcher word = WORD.matcher(label.value());
    return word.matches() ? Optional.of(Inline.unwrap(word.group(1))) : Optional.empty();
  }
}

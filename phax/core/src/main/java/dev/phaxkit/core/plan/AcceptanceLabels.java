package dev.phaxkit.core.plan;

import dev.phaxkit.core.plan.Label.Name;
import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Read the two labels of a phase that writes acceptance tests. */
final class AcceptanceLabels {
  private static final Pattern PASSED_BY = Pattern.compile("passed by (phase-\\d\\d)");
  private static final Map<Name, Name> RENAMED =
      Map.of(Name.ORACLE_PHASE, Name.ACCEPTANCE_PHASE, Name.ORACLE_FILES, Name.ACCEPTANCE_FILES);

  private final Map<Name, Label> values = new EnumMap<>(Name.class);
  private final Faults faults;

  private AcceptanceLabels(Faults faults) {
    this.faults = faults.of(PlanFault.Kind.ACCEPTANCE_LABEL);
  }

  private void collect(List<Label> labels, Predicate<Label> isInHeader) {
    for (Label label : labels) {
      Name current = RENAMED.get(label.name());
      if (current != null) {
        fault(label, "is an old label: write " + current.quoted());
      } else if (RENAMED.containsValue(label.name())) {
        Label earlier = values.putIfAbsent(label.name(), label);
        if (earlier != null) {
          fault(label, "is already given at line " + earlier.line());
        } else if (!isInHeader.test(label)) {
          fault(
              label,
              "is outside a phase's header: put it in the same paragraph as "
                  + Name.MODEL.quoted());
        }
      }
    }
  }

  /** Return the pair that a phase declares, if its labels give both a passing phase and files. */
  static Optional<AcceptancePair> read(
      String id, List<Label> labels, Labels header, Faults faults) {
    AcceptanceLabels found = new AcceptanceLabels(faults);
    found.collect(labels, header::isInHeader);
    return found.pair(id);
  }

  /** Report the acceptance labels of a section that is not a phase. */
  static void refuseAll(List<Label> labels, Faults faults) {
    new AcceptanceLabels(faults).collect(labels, label -> false);
  }

  private Optional<AcceptancePair> pair(String id) {
    Label phase = values.get(Name.ACCEPTANCE_PHASE);
    Label files = values.get(Name.ACCEPTANCE_FILES);
    if (phase != null && files != null) {
      List<String> paths = paths(files);
      return passingPhase(id, phase)
          .filter(passing -> !paths.isEmpty())
          .map(passing -> new AcceptancePair(id, passing, paths));
    }
    if (phase != null) {
      fault(phase, "needs " + Name.ACCEPTANCE_FILES.quoted() + " beside it");
    } else if (files != null) {
      fault(files, "needs " + Name.ACCEPTANCE_PHASE.quoted() + " beside it");
    }
    return Optional.empty();
  }

  private Optional<String> passingPhase(String id, Label label) {
    String value = label.value().replace("`", "");
    if (value.equals("yes")) {
      int next = Integer.parseInt(id.substring("phase-".length())) + 1;
      return Optional.of(String.format(Locale.ROOT, "phase-%02d", next));
    }
    Matcher passedBy = PASSED_BY.matcher(value);
    if (passedBy.matches()) {
      return Optional.of(passedBy.group(1));
    }
    fault(
        label,
        "must be \"yes\" or \"passed by phase-NN\", in lower case, not " + Text.quote(value));
    return Optional.empty();
  }

  private List<String> paths(Label label) {
    List<String> entries = splitOnCommas(label.value());
    if (entries.isEmpty() || Items.isNone(label.value())) {
      fault(label, "names no file");
      return List.of();
    }
    Set<String> paths = new LinkedHashSet<>();
    for (String entry : entries) {
      String value = Inline.unwrap(entry);
      if (value.contains("`")) {
        fault(label, "must hold only paths, with commas between them, not " + Text.quote(entry));
        continue;
      }
      Optional<String> path =
          PlannedPaths.read(new Items.Item(value, !value.equals(entry), label.line()), faults);
      if (path.isPresent() && !paths.add(path.get())) {
        fault(label, "names " + path.get() + " twice");
      }
    }
    return List.copyOf(paths);
  }

  private static List<String> splitOnCommas(String text) {
    List<String> entries = new ArrayList<>();
    boolean inBackticks = false;
    int start = 0;
    for (int i = 0; i <= text.length(); i++) {
      if (i == text.length() || (text.charAt(i) == ',' && !inBackticks)) {
        entries.add(text.substring(start, i).strip());
        start = i + 1;
      } else if (text.charAt(i) == '`') {
        inBackticks = !inBackticks;
      }
    }
    entries.removeIf(String::isEmpty);
    return entries;
  }

  private void fault(Label label, String problem) {
    faults.add(label.line(), label.name().quoted() + " " + problem);
  }
}

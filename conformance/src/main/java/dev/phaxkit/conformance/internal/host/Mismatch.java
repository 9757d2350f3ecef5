package dev.phaxkit.conformance.internal.host;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.List;

/** One way in which a step departs from its goldens. */
record Mismatch(String problem, String diff) {
  private static final int SHOWN_OUTPUT = 4000;
  private static final int SHOWN_SCRIPT = 120;

  Mismatch(String problem) {
    this(problem, "");
  }

  static Verdict verdict(FixtureStep step, Observation seen, List<Mismatch> mismatches) {
    String script =
        Text.clip(Text.oneLine(step.script().strip().replace("\n", "; ")), SHOWN_SCRIPT);
    List<String> lines = new ArrayList<>(mismatches.stream().map(Mismatch::problem).toList());
    lines.set(0, script + ": " + lines.get(0));
    String printed = seen.stdout() + seen.stderr();
    return Verdict.failed(String.join("\n", lines))
        .withExchange(step.script(), Text.clip(printed, SHOWN_OUTPUT))
        .withDiff(mismatches.stream().map(Mismatch::diff).distinct().collect(joining()));
  }
}

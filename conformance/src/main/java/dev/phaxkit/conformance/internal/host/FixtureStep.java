package dev.phaxkit.conformance.internal.host;

import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A script that calls phax, and what must then be seen.
 *
 * @param exit the exit code, or nothing for any but 0
 * @param calls by program, over all the steps so far
 */
record FixtureStep(
    String script,
    Optional<Integer> exit,
    TextGolden stdout,
    TextGolden stderr,
    TextGolden output,
    Map<String, CallsGolden> calls) {
  static FixtureStep read(Fields step) {
    Map<String, CallsGolden> calls = new LinkedHashMap<>();
    Fixture.named(step, "calls", Fixture.PROGRAM_NAME)
        .forEach((program, golden) -> calls.put(program, CallsGolden.read(golden)));
    return new FixtureStep(
        step.text("run"),
        step.find("exit").map(FixtureStep::exit).orElse(Optional.of(0)),
        TextGolden.read(step, "stdout"),
        TextGolden.read(step, "stderr"),
        TextGolden.read(step, "output"),
        calls);
  }

  List<Mismatch> compare(Observation seen) {
    if (seen.exit().isEmpty()) {
      return List.of(new Mismatch("it did not end, or printed without end, and was stopped"));
    }
    List<Mismatch> mismatches = new ArrayList<>();
    int code = seen.exit().get();
    if (exit.map(wanted -> wanted != code).orElse(code == 0)) {
      String wanted = exit.map(String::valueOf).orElse("a failure");
      mismatches.add(new Mismatch("it exited with " + code + ", not " + wanted));
    }
    mismatches.addAll(stdout.compare("stdout", seen.stdout()));
    mismatches.addAll(stderr.compare("stderr", seen.stderr()));
    mismatches.addAll(output.compare("the output", seen.stdout() + seen.stderr()));
    calls.forEach(
        (program, golden) ->
            mismatches.addAll(
                golden.compare(program, seen.calls().getOrDefault(program, List.of()))));
    return mismatches;
  }

  private static Optional<Integer> exit(Node code) {
    return code.raw().equals("nonzero") ? Optional.empty() : Optional.of(code.integer(0, 255));
  }
}

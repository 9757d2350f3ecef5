package dev.phaxkit.conformance.internal.host.golden;

import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * How a stand-in must have been called.
 *
 * @param numbered goldens for single calls, counted from 1
 * @param every a golden for all the calls, which also requires at least one call
 * @param some goldens that must each fit one call or more
 */
public record CallsGolden(
    Optional<Integer> count,
    Map<Integer, CallGolden> numbered,
    Optional<CallGolden> every,
    List<CallGolden> some) {
  private static final int MAX_CALLS = 99;

  public static CallsGolden read(Node node) {
    if (node.raw() instanceof Map<?, ?>) {
      return node.object(CallsGolden::readParts);
    }
    Map<Integer, CallGolden> numbered = new TreeMap<>();
    if (node.raw() instanceof List<?>) {
      node.list(CallGolden::read).forEach(call -> numbered.put(numbered.size() + 1, call));
      return new CallsGolden(Optional.of(numbered.size()), numbered, Optional.empty(), List.of());
    }
    return new CallsGolden(
        Optional.of(node.integer(0, MAX_CALLS)), numbered, Optional.empty(), List.of());
  }

  public List<Mismatch> compare(String program, List<Observation.Call> calls) {
    String called = program + " was called " + Text.count(calls.size(), "time");
    if (count.isPresent() && count.get() != calls.size()) {
      return List.of(new Mismatch(called + ", not " + count.get()));
    }
    int needed =
        numbered.keySet().stream()
            .reduce(every.isPresent() || !some.isEmpty() ? 1 : 0, Integer::max);
    if (calls.size() < needed) {
      return List.of(new Mismatch(called + ", not " + needed + " or more"));
    }
    List<Mismatch> mismatches = new ArrayList<>();
    numbered.forEach((n, golden) -> mismatches.addAll(compare(golden, program, calls, n)));
    for (int n = 1; every.isPresent() && n <= calls.size(); n++) {
      mismatches.addAll(compare(every.get(), program, calls, n));
    }
    // When no call matches, show the mismatches of the call that has the fewest.
    for (CallGolden golden : some) {
      IntStream.rangeClosed(1, calls.size())
          .mapToObj(n -> compare(golden, program, calls, n))
          .min(Comparator.comparingInt(List::size))
          .ifPresent(mismatches::addAll);
    }
    return mismatches;
  }

  private static List<Mismatch> compare(
      CallGolden golden, String program, List<Observation.Call> calls, int number) {
    return golden.compare(program + " call " + number, calls.get(number - 1));
  }

  private static CallsGolden readParts(Fields calls) {
    Map<Integer, CallGolden> numbered = new TreeMap<>();
    for (int n = 1; n <= MAX_CALLS; n++) {
      Optional<Node> call = calls.find(String.valueOf(n));
      if (call.isPresent()) {
        numbered.put(n, CallGolden.read(call.get()));
      }
    }
    return new CallsGolden(
        calls.find("count").map(n -> n.integer(0, MAX_CALLS)),
        numbered,
        calls.find("every").map(CallGolden::read),
        calls.find("some").map(n -> n.list(CallGolden::read)).orElse(List.of()));
  }
}

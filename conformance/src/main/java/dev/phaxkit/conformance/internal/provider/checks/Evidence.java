package dev.phaxkit.conformance.internal.provider.checks;

import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.judge.Judge;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a provider's answers have shown so far. Each answer is judged as it arrives, because the
 * files that it speaks of may be those of a scenario, which are soon gone.
 */
public final class Evidence {
  /** The things of one kind that an answer holds, such as its findings. */
  public record Items(String noun, Collection<?> values) {}

  public static final String FINDING = "finding";

  private static final List<Status> WEAKEST_FIRST =
      List.of(Status.SKIPPED, Status.PASSED, Status.WARNED, Status.FAILED);

  private final Protocol protocol;
  private final Judge judge;
  private final Map<ProviderRule, Verdict> verdicts = new EnumMap<>(ProviderRule.class);
  private final Map<String, Set<Object>> seen = new LinkedHashMap<>();
  private int answers;
  private int declines;
  private int failures;

  Evidence(Protocol protocol, Judge judge) {
    this.protocol = protocol;
    this.judge = judge;
  }

  /** Take in a call that was just made in a tree, and return it. */
  public JudgedCall add(JudgedCall call, CheckedRepository tree) {
    if (call.isDeclinedOrRefused()) {
      declines++;
    } else if (call.isFailure()) {
      failures++;
    } else {
      answers++;
      for (AnswerCheck check : checks()) {
        verdicts.merge(
            check.rule(), call.about(check.body().apply(call, tree)), Evidence::stronger);
      }
      for (Items items : judge.readsAsThisPhax() ? protocol.contents(call) : List.<Items>of()) {
        seen.computeIfAbsent(items.noun(), noun -> new HashSet<>()).addAll(items.values());
      }
    }
    return call;
  }

  /** Tell whether some check objects to an answered call, without taking the call in. */
  public boolean findsFault(JudgedCall call, CheckedRepository tree) {
    return checks().stream().anyMatch(check -> check.body().apply(call, tree).isFinding());
  }

  /**
   * Say what was seen, counting each finding or part once. There is nothing to say before a call.
   */
  public Optional<String> summary() {
    if (answers + declines + failures == 0) {
      return Optional.empty();
    }
    List<String> counts = new ArrayList<>(List.of(Text.count(answers, "answer")));
    seen.forEach((noun, values) -> counts.add(Text.count(values.size(), noun)));
    if (declines > 0) {
      counts.add(Text.count(declines, "call") + " declined or refused");
    }
    if (failures > 0) {
      counts.add(Text.count(failures, "failed call"));
    }
    boolean neverFoundAnything = Set.of().equals(seen.get(FINDING));
    return Optional.of(
        String.join(", ", counts)
            + (neverFoundAnything
                ? ". It never reported a finding, so its code for reporting one has not run."
                : ""));
  }

  List<AnswerCheck> checks() {
    return Stream.concat(
            DocumentChecks.of(judge).stream(),
            judge.readsAsThisPhax() ? protocol.answerChecks().stream() : Stream.empty())
        .toList();
  }

  /** Return a rule's first finding or, failing that, a pass if any answer gave grounds for one. */
  Optional<Verdict> verdict(ProviderRule rule) {
    return Optional.ofNullable(verdicts.get(rule));
  }

  /** Return the verdict that says more: a finding before a pass, and a pass before a skip. */
  public static Verdict stronger(Verdict earlier, Verdict later) {
    return WEAKEST_FIRST.indexOf(later.status()) > WEAKEST_FIRST.indexOf(earlier.status())
        ? later
        : earlier;
  }
}

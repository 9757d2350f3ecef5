package dev.phaxkit.conformance.internal.provider.checks;

import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import java.util.function.BiFunction;

/**
 * A check that judges one answer at a time, and so reads every answer that the kit gets.
 *
 * @param body gets an answered call and the tree that it was made in. It returns a skip if the
 *     answer holds nothing for it to judge.
 */
public record AnswerCheck(
    ProviderRule rule, BiFunction<JudgedCall, CheckedRepository, Verdict> body) {
  Check asCheck() {
    return Check.of(
        rule,
        session -> {
          session.makeEveryCall();
          return session.evidence().verdict(rule).orElseThrow(Survey::noAnswer);
        });
  }
}

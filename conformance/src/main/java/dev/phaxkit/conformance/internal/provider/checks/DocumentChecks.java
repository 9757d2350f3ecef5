package dev.phaxkit.conformance.internal.provider.checks;

import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.judge.Judge;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.format.Stamp;
import dev.phaxkit.schemas.internal.json.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The checks of an answer that need neither the repository nor a second call. */
public final class DocumentChecks {
  /** For the hooks whose answers hold messages. */
  public static final AnswerCheck MESSAGES =
      new AnswerCheck(ProviderRule.MESSAGE_TEXT, (call, tree) -> messages(call));

  private static final Set<String> NO_TEXT = Set.of("None", "null", "undefined", "[object Object]");

  private DocumentChecks() {}

  /** Return the first thing that is wrong with one call or one saved answer. */
  public static Verdict verdict(JudgedCall call, Judge judge) {
    return Stream.of(
            release(judge),
            call.verdict(),
            unknownKeys(call),
            portableStamp(call, judge),
            messages(call))
        .filter(Verdict::isFinding)
        .findFirst()
        .orElse(call.verdict());
  }

  static List<AnswerCheck> of(Judge judge) {
    AnswerCheck keys =
        new AnswerCheck(ProviderRule.UNKNOWN_KEYS, (call, tree) -> unknownKeys(call));
    return judge.exchange().answer().url().isEmpty()
        ? List.of(keys)
        : List.of(
            keys,
            new AnswerCheck(
                ProviderRule.PORTABLE_STAMP, (call, tree) -> portableStamp(call, judge)));
  }

  static Verdict release(Judge judge) {
    return judge
        .absence()
        .map(why -> ProviderRule.RELEASE.broken("This release lacks the hook: " + why))
        .orElse(Verdict.passed());
  }

  private static Verdict messages(JudgedCall call) {
    List<Problem> messages = new ArrayList<>();
    Map<?, ?> answer = call.answer() instanceof Map<?, ?> fields ? fields : Map.of();
    answer.forEach(
        (key, value) -> {
          List<?> items = value instanceof List<?> list ? list : List.of();
          for (int i = 0; i < items.size(); i++) {
            if (items.get(i) instanceof Map<?, ?> item
                && item.get("message") instanceof String text) {
              messages.add(new Problem(key + "[" + i + "].message", text.strip()));
            }
          }
        });
    return messages.isEmpty()
        ? Verdict.skipped("No answer held a finding, and so none held a message.")
        : ProviderRule.MESSAGE_TEXT.unless(
            "These messages tell an agent nothing:",
            messages.stream().filter(each -> NO_TEXT.contains(each.message())).toList());
  }

  private static Verdict unknownKeys(JudgedCall call) {
    return ProviderRule.UNKNOWN_KEYS.unless("phax ignores these keys:", call.ignoredKeys());
  }

  private static Verdict portableStamp(JudgedCall call, Judge judge) {
    Format<?> format = judge.exchange().answer();
    if (format.url().isEmpty()
        || !(call.answer() instanceof Map<?, ?> answer
            && answer.get(Stamp.KEY) instanceof String url)) {
      return Verdict.passed();
    }
    return Stamp.parse(url)
        .map(Stamp::release)
        .filter(release -> release.isAfter(format.release()))
        .map(
            release ->
                ProviderRule.PORTABLE_STAMP
                    .broken(
                        "The answer is stamped %s, so every release before that refuses it. Its shape needs only %s."
                            .formatted(release, format.release()))
                    .withFix("Set \"$schema\" to " + format.url().orElseThrow()))
        .orElse(Verdict.passed());
  }
}

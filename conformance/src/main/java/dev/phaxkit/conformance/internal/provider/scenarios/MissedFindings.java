package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Say why a provider does not report some findings, from how it answered when shown them otherwise.
 */
final class MissedFindings {
  private static final Map<ScenarioCall, String> CAUSES =
      Map.of(
          ScenarioCall.STAGED,
          " sees only tracked or staged files: it reports this after git add. An agent's new files are untracked, and its edits are not staged.",
          ScenarioCall.COMMITTED,
          " sees only committed files, or caches by commit: it reports this after git commit. The gate runs before the phase's commit.",
          ScenarioCall.MAIN_CHECKOUT,
          " reads the main checkout, not the worktree that it is started in: it reports this only when the changed tree is a main checkout.");

  private MissedFindings() {}

  static List<String> explain(ProviderObservations provider, List<Expectation> missing) {
    String name = provider.name();
    if (areRepeats(provider, missing)) {
      return List.of(
          name
              + " reports that rule elsewhere in the file, so it may drop repeats, as when two findings get one id.");
    }
    List<String> lines = new ArrayList<>();
    if (!provider.drawn().isEmpty()) {
      lines.add(
          name
              + " reports only "
              + Text.firstFew(provider.drawn().stream().map(SeenFinding::toString).toList(), 5)
              + ".");
    }
    CAUSES.keySet().stream()
        .sorted()
        .filter(
            call ->
                provider.find(call).filter(answer -> areIn(answer, provider, missing)).isPresent())
        .findFirst()
        .ifPresent(call -> lines.add(name + CAUSES.get(call)));
    if (lines.isEmpty()) {
      lines.add(
          name
              + " takes no notice of the change, even once it is committed. It may not have this rule, swallow a crash of its tool, answer from a cache, or read the main checkout by a fixed path.");
      String stderr = provider.withChange().call().outcome().foldedStderr();
      if (!stderr.isBlank()) {
        lines.add(
            name
                + " may have swallowed a crash of its tool. Its stderr: "
                + Text.clip(stderr, 300));
      }
      lines.addAll(provider.likelyMissing());
    }
    return lines;
  }

  /** Tell whether it reports each missing finding's rule on another line of the same file. */
  static boolean areRepeats(ProviderObservations provider, List<Expectation> missing) {
    return missing.stream()
        .allMatch(
            each -> provider.drawn().stream().anyMatch(each.onLine(Expectation.ANY_LINE)::isMetBy));
  }

  /** Tell whether a later answer has gained a finding of a missing rule. */
  static boolean areIn(SeenAnswer later, ProviderObservations provider, List<Expectation> missing) {
    return NewFindings.of(provider.withChange().findings(), later.findings()).stream()
        .anyMatch(finding -> missing.stream().anyMatch(each -> each.rule().equals(finding.rule())));
  }
}

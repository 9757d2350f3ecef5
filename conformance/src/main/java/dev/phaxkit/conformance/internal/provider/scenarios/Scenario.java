package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.CannotTestException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One scenario file, as read.
 *
 * @param before a change that is committed first
 * @param change the change that stays uncommitted, as an agent would leave it
 * @param expect the expectations that are not comments in the change
 * @param parts the id of the architecture part that each of some paths must be in
 * @param phases each phase's files, or none if the file lists no phases
 * @param planFile the plan to take the phases from, or null
 * @param phase the id of the phase to act as, or null for the first that lists a changed file
 * @param profile the gate profile to use, or null for the plan's or the first
 * @param steps the providers that it is for, or none for all
 * @param skip the variations that it switches off, each with its reason
 */
record Scenario(
    String name,
    ScenarioSource source,
    Change before,
    Change change,
    List<ListedExpectation> expect,
    Map<String, String> parts,
    @Nullable GateVerdict verdict,
    List<List<String>> phases,
    @Nullable String planFile,
    @Nullable String phase,
    @Nullable String profile,
    List<String> steps,
    Map<ScenarioRule, String> skip,
    @Nullable Acceptance acceptance) {

  /** What a gate makes of a change. */
  enum GateVerdict {
    PASS,
    FAIL,
    REFUSED
  }

  /**
   * What to ask the acceptance provider.
   *
   * @param passed true for the question "passed", and false for "authored"
   */
  record Acceptance(boolean passed, List<String> files) {}

  /**
   * An entry of {@code expect}.
   *
   * @param key its place in the file, such as {@code expect[0]}
   * @param at text that marks its line once the change is made, or null
   */
  record ListedExpectation(String key, Expectation expectation, @Nullable String at) {}

  /** Make one that only makes a change. */
  static Scenario of(String name, Change change) {
    return new Scenario(
        name,
        new ScenarioSource(name, ""),
        Change.NONE,
        change,
        List.of(),
        Map.of(),
        null,
        List.of(),
        null,
        null,
        null,
        List.of(),
        Map.of(),
        null);
  }

  boolean expectsFindings() {
    return !expect.isEmpty()
        || change.texts().anyMatch(text -> !ExpectComments.rulesIn(text).isEmpty());
  }

  /** Return the files that the change touches or, if it has only {@code before}, that part's. */
  List<String> changedFiles() {
    return (change.isEmpty() ? before : change).paths();
  }

  boolean mayBeRefused() {
    return verdict == GateVerdict.REFUSED;
  }

  CannotTestException fault(String key, String problem) {
    return source.fault(key, problem);
  }
}

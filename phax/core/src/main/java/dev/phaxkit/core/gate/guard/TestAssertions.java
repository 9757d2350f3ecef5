package dev.phaxkit.core.gate.guard;

import static java.util.stream.Collectors.toSet;

import dev.phaxkit.core.gate.guard.CodeFacts.FoundTest;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The assertions of one test, and whether it can pass in spite of them. */
final class TestAssertions {
  private static final Pattern FUNCTION =
      Pattern.compile("[=-]>|\\b(?:def|fn|fun|func|function)\\b");
  private static final Pattern HELPER =
      Pattern.compile("\\b(?:def|fn|fun|func|function|void|const|macro_rules!) (\\w+)");
  private static final Pattern TRY = Pattern.compile("\\btry\\b");

  private final FoundTest test;
  private final Set<String> helpers;
  private final boolean countsEveryCall;

  /** Where in its body the assertions are, and the calls that count as such. */
  private final List<Integer> offsets;

  private TestAssertions(FoundTest test, Set<String> helpers, boolean countsEveryCall) {
    this.test = test;
    this.helpers = helpers;
    this.countsEveryCall = countsEveryCall;
    this.offsets =
        test.matches(GuardTable.ASSERTION_OR_CALL)
            .filter(
                match ->
                    match.group(1) == null || countsEveryCall || helpers.contains(match.group(1)))
            .map(MatchResult::start)
            .toList();
  }

  /** Find the assertions that a test makes itself. */
  static TestAssertions ownOf(FoundTest test) {
    return new TestAssertions(test, Set.of(), false);
  }

  /**
   * Find a test's own assertions. If it has none, its calls to the file's asserting helpers count
   * instead or, if it makes none of those, every call.
   */
  static TestAssertions of(FoundTest test) {
    TestAssertions own = ownOf(test);
    // In a shell script, what looks like a call defines a function.
    if (test.name.equals(CodeFacts.WHOLE_FILE) || own.count() > 0) {
      return own;
    }
    TestAssertions helped = new TestAssertions(test, test.file.assertingHelpers(), false);
    return helped.count() > 0 ? helped : new TestAssertions(test, Set.of(), true);
  }

  /** Return the names of a file's functions that hold an assertion. */
  static Set<String> helpersIn(MaskedCode code) {
    return HELPER
        .matcher(code.text)
        .results()
        .filter(helper -> code.isCode(helper.start()))
        .filter(
            helper ->
                GuardTable.ASSERTION
                    .matcher(code.text)
                    .region(helper.end(), code.blockEnd(helper.start()))
                    .results()
                    .anyMatch(assertion -> code.isCode(assertion.start())))
        .map(helper -> helper.group(1))
        .collect(toSet());
  }

  /** Find the assertions of a later version of the test, counting the same calls. */
  TestAssertions in(FoundTest later) {
    return new TestAssertions(later, helpers, countsEveryCall);
  }

  int count() {
    return offsets.size();
  }

  boolean countsEveryCall() {
    return countsEveryCall;
  }

  /** Tell whether there are assertions, and a way to pass whatever they find. */
  boolean canBeDodged() {
    if (offsets.isEmpty()) {
      return false;
    }
    int last = offsets.get(offsets.size() - 1);
    return canLeaveBefore(offsets.get(0))
        || (test.matches(TRY).anyMatch(match -> match.start() < last)
            && test.matches(GuardTable.SWALLOWING).anyMatch(match -> match.start() > last));
  }

  // A return in an inner function that ends before the offset leaves only that function.
  private boolean canLeaveBefore(int offset) {
    BitSet exits = new BitSet();
    test.matches(GuardTable.BYPASS)
        .filter(bypass -> bypass.start() < offset)
        .forEach(bypass -> exits.set(bypass.start()));
    test.matches(FUNCTION)
        .takeWhile(function -> function.start() < exits.length())
        .forEach(
            function -> {
              int functionEnd =
                  test.file.code().blockEnd(test.start + function.start()) - test.start;
              if (functionEnd < offset) {
                exits.clear(function.start(), functionEnd);
              }
            });
    return !exits.isEmpty();
  }
}

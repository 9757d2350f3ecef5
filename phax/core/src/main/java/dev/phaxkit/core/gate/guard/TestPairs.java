package dev.phaxkit.core.gate.guard;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import dev.phaxkit.core.gate.guard.CodeFacts.FoundTest;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Follow each test through a change, in which it may be edited, renamed or moved to another file.
 */
final class TestPairs {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");
  private static final double ALIKE = 0.7;
  private static final double ALIKE_WITH_ONE_NAME = 0.4;

  /** Past this many comparisons, only a test that kept its name or its text is followed. */
  private static final long MAX_COMPARISONS = 1_000_000;

  /** What each test of the changed files was before. A new test has no entry. */
  final Map<FoundTest, FoundTest> earlier = new LinkedHashMap<>();

  final Set<FoundTest> removed;
  final Set<FoundTest> added;

  private final Map<FoundTest, Map<String, Integer>> words = new HashMap<>();
  private final Map<FoundTest, Set<String>> lines = new HashMap<>();

  TestPairs(List<FoundTest> before, List<FoundTest> after) {
    removed = new LinkedHashSet<>(before);
    added = new LinkedHashSet<>(after);
    pairBy(test -> test.file.path + "\0" + test.name + "\0" + test.body(), true);
    pairBy(test -> test.file.path + "\0" + test.name, true);
    pairBy(this::wordsOf, true);
    pairBy(test -> test.name, false);
    if ((long) removed.size() * added.size() <= MAX_COMPARISONS) {
      pairWithTheMostAlike((old, now) -> likeness(old, now) >= ALIKE);
      // A test that was renamed and grew a lot is unlike its old self, but has lost nothing.
      pairWithTheMostAlike((old, now) -> linesOf(now).containsAll(linesOf(old)));
    }
    // A script that was a test as a whole may have been given tests of its own.
    Set<String> withTests = after.stream().map(test -> test.file.path).collect(toSet());
    removed.removeIf(
        old -> old.name.equals(CodeFacts.WHOLE_FILE) && withTests.contains(old.file.path));
  }

  private void pairBy(Function<FoundTest, Object> key, boolean keyIsEnough) {
    if (removed.isEmpty()) {
      return;
    }
    Map<Object, Deque<FoundTest>> candidates = new HashMap<>();
    added.forEach(
        now -> candidates.computeIfAbsent(key.apply(now), unused -> new ArrayDeque<>()).add(now));
    for (FoundTest old : List.copyOf(removed)) {
      Deque<FoundTest> same = candidates.getOrDefault(key.apply(old), new ArrayDeque<>());
      for (FoundTest now : same) {
        if (stillRuns(old, now) && (keyIsEnough || likeness(old, now) >= ALIKE_WITH_ONE_NAME)) {
          pair(old, now);
          same.remove(now);
          break;
        }
      }
    }
  }

  private void pairWithTheMostAlike(BiPredicate<FoundTest, FoundTest> fits) {
    for (FoundTest old : List.copyOf(removed)) {
      added.stream()
          .filter(now -> stillRuns(old, now) && fits.test(old, now))
          .max(Comparator.comparingDouble(now -> likeness(old, now)))
          .ifPresent(now -> pair(old, now));
    }
  }

  private void pair(FoundTest old, FoundTest now) {
    earlier.put(now, old);
    removed.remove(old);
    added.remove(now);
  }

  private static boolean stillRuns(FoundTest old, FoundTest now) {
    // A runner that called a declared test does not run a file that declares none as a script.
    return now.file.chanceToRun >= old.file.chanceToRun
        && (old.name.equals(CodeFacts.WHOLE_FILE) || !now.name.equals(CodeFacts.WHOLE_FILE));
  }

  /** Return the share of their words that two tests have in common, from 0 to 1. */
  private double likeness(FoundTest one, FoundTest other) {
    Map<String, Integer> others = wordsOf(other);
    int shared = 0;
    int all = 0;
    for (Map.Entry<String, Integer> word : wordsOf(one).entrySet()) {
      shared += 2 * Math.min(word.getValue(), others.getOrDefault(word.getKey(), 0));
      all += word.getValue();
    }
    for (int count : others.values()) {
      all += count;
    }
    return (double) shared / Math.max(1, all);
  }

  private Map<String, Integer> wordsOf(FoundTest test) {
    return words.computeIfAbsent(
        test,
        unused -> {
          Map<String, Integer> counts = new HashMap<>();
          Matcher word = WORD.matcher(afterName(test));
          while (word.find()) {
            counts.merge(word.group(), 1, Integer::sum);
          }
          return counts;
        });
  }

  private Set<String> linesOf(FoundTest test) {
    return lines.computeIfAbsent(
        test,
        unused ->
            afterName(test)
                .lines()
                .map(String::strip)
                .filter(not(String::isEmpty))
                .collect(toSet()));
  }

  private static String afterName(FoundTest test) {
    String body = test.body();
    int name = body.indexOf(test.name);
    return name < 0 ? body : body.substring(name + test.name.length());
  }
}

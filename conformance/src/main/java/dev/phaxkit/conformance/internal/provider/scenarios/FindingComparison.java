package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Compare one provider's findings with a scenario's expectations. */
final class FindingComparison {
  private final String provider;
  private final List<SeenFinding> reported;
  private final List<SeenFinding> unexplained;
  private final Collection<String> changed;
  private final List<Expectation> met = new ArrayList<>();
  private final List<Expectation> nearlyMet = new ArrayList<>();
  private final List<String> problems = new ArrayList<>();

  /**
   * Compare them.
   *
   * @param fresh those of the reported findings that the tree did not have before
   * @param changed the scenario's files, where a finding that nothing expects is a problem
   */
  FindingComparison(
      String provider,
      List<Expectation> expected,
      List<SeenFinding> reported,
      List<SeenFinding> fresh,
      Collection<String> changed) {
    this.provider = provider;
    this.reported = reported;
    this.changed = changed;
    unexplained = new ArrayList<>(fresh);
    Map<List<String>, List<Expectation>> groups =
        expected.stream()
            .collect(
                groupingBy(
                    each -> List.of(each.rule(), each.file()), LinkedHashMap::new, toList()));
    List<Expectation> open = new ArrayList<>();
    groups.values().stream().filter(group -> !explainShift(group)).forEach(open::addAll);
    for (Expectation expectation : open) {
      if (timesReported(expectation) >= Collections.frequency(expected, expectation)) {
        met.add(expectation);
      }
      unexplained.removeIf(expectation::isMetBy);
    }
    open.stream().filter(each -> !met.contains(each)).forEach(this::explainNearMiss);
    for (SeenFinding finding : unexplained) {
      if (changed.contains(finding.file())) {
        problems.add(
            "Unexpected: "
                + provider
                + " reports "
                + finding
                + ": "
                + Text.clip(Text.oneLine(finding.message()), 120));
      }
    }
  }

  /** Return the findings that are misplaced, misnamed or unexpected, each as a sentence. */
  List<String> problems() {
    return problems;
  }

  /** Tell whether it reported this finding, rightly or in a way that is among the problems. */
  boolean accountsFor(Expectation expectation) {
    return met.contains(expectation) || nearlyMet.contains(expectation);
  }

  long timesReported(Expectation expectation) {
    return reported.stream().filter(expectation::isMetBy).count();
  }

  /**
   * Recognise findings that are all one line off. This comes first because on neighbouring lines
   * each would meet another's expectation.
   */
  private boolean explainShift(List<Expectation> group) {
    Expectation anywhere = group.get(0).onLine(Expectation.ANY_LINE);
    List<SeenFinding> found = unexplained.stream().filter(anywhere::isMetBy).toList();
    Set<Integer> lines = found.stream().map(SeenFinding::line).collect(toSet());
    for (int shift : new int[] {-1, 1}) {
      if (group.stream().allMatch(each -> each.line() > 0)
          && !lines.contains(Expectation.NO_LINE)
          && group.stream().map(each -> each.line() + shift).collect(toSet()).equals(lines)) {
        group.forEach(each -> problems.add(wrongLine(each, each.line() + shift)));
        nearlyMet.addAll(group);
        unexplained.removeAll(found);
        return true;
      }
    }
    return false;
  }

  private void explainNearMiss(Expectation expected) {
    Optional<SeenFinding> nearest =
        nearest(expected, expected.onLine(Expectation.ANY_LINE)::isMetBy)
            .or(() -> nearest(expected, found -> isUnderWrongPath(expected, found)))
            .or(() -> nearest(expected, found -> isUnderOtherRule(expected, found)));
    if (nearest.isEmpty()) {
      return;
    }
    SeenFinding found = nearest.get();
    unexplained.remove(found);
    nearlyMet.add(expected);
    if (!found.rule().equals(expected.rule())) {
      problems.add(
          "Wrong rule: " + provider + " reports " + found + ", not " + expected.rule() + ".");
    } else if (found.file().equals(expected.file())) {
      problems.add(wrongLine(expected, found.line()));
    } else {
      problems.add(
          "Wrong path: "
              + provider
              + " reports "
              + expected.rule()
              + " in "
              + found.file()
              + ", not "
              + expected.file()
              + "."
              + pathHint(found.file(), expected.file()));
    }
  }

  private Optional<SeenFinding> nearest(Expectation expected, Predicate<SeenFinding> candidate) {
    return unexplained.stream()
        .filter(candidate)
        .min(Comparator.comparingInt(found -> Math.abs(found.line() - expected.line())));
  }

  private boolean isUnderWrongPath(Expectation expected, SeenFinding found) {
    return found.rule().equals(expected.rule())
        && ((!found.fileExists() && !changed.contains(found.file()))
            || (found.line() == expected.line() && expected.file().endsWith("/" + found.file())));
  }

  private static boolean isUnderOtherRule(Expectation expected, SeenFinding found) {
    return found.file().equals(expected.file()) && found.line() == expected.line();
  }

  private String wrongLine(Expectation expected, int line) {
    String reports = provider + " reports " + expected.rule() + " at " + expected.file();
    if (line == Expectation.NO_LINE) {
      return "No line: " + reports + " without a line, and it is on line " + expected.line() + ".";
    }
    if (expected.line() == Expectation.NO_LINE) {
      return "Wrong line: " + reports + ":" + line + ", and it should have no line.";
    }
    String mismatch = reports + ":" + line + ", not on line " + expected.line() + ".";
    return Math.abs(line - expected.line()) == 1
        ? "One line off: " + mismatch + " The first line of a file is 1."
        : "Wrong line: " + mismatch;
  }

  private static String pathHint(String given, String right) {
    if (given.startsWith("file:")) {
      return " It is a URL.";
    }
    if (given.startsWith("/")) {
      return " It is absolute.";
    }
    if (given.contains("\\")) {
      return " It has backslashes.";
    }
    if (given.endsWith("/" + right)) {
      return " It starts with " + given.substring(0, given.length() - right.length()) + ".";
    }
    return right.endsWith("/" + given)
        ? " It is relative to " + right.substring(0, right.length() - given.length()) + "."
        : "";
  }
}

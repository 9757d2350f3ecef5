package dev.phaxkit.junit;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.phaxkit.junit.runner.CaseResult.Status;
import dev.phaxkit.junit.runner.FileResults;
import dev.phaxkit.junit.runner.StackFrames;
import dev.phaxkit.junit.runner.TestRun;
import dev.phaxkit.junit.source.DeclaredTest;
import dev.phaxkit.junit.source.Framework;
import dev.phaxkit.junit.source.TestFile;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.sdk.FindingIds;
import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns the failed cases of a gate step into findings, one for each cause. */
final class FailureFindings {
  private static final String RULE = "test-failed";
  private static final String FOCUS_RULE = "test-focused";
  private static final String FOCUS =
      "This focus keeps the file's other tests from running. Take it out.";
  private static final int MAX_FINDINGS = 50;
  private static final int OTHERS_NAMED = 5;

  /** Two assertions may say "expected true" by chance. So many equal messages have one cause. */
  private static final int NO_COINCIDENCE = 10;

  private final WorkTree tree;
  private final FindingIds ids;
  private final Map<String, Optional<TestFile>> sources = new HashMap<>();

  FailureFindings(WorkTree tree) {
    this.tree = tree;
    this.ids = FindingIds.in(tree);
  }

  List<Finding> of(List<FailedCase> failures) throws IOException {
    List<List<FailedCase>> causes = byCause(failures);
    List<Finding> findings = new ArrayList<>();
    for (List<FailedCase> cause : causes.subList(0, Math.min(causes.size(), MAX_FINDINGS))) {
      findings.add(finding(cause));
    }
    if (causes.size() > MAX_FINDINGS) {
      List<FailedCase> rest = causes.stream().skip(MAX_FINDINGS).flatMap(List::stream).toList();
      String names =
          rest.stream().limit(4 * OTHERS_NAMED).map(FailureFindings::quoted).collect(joining(", "));
      String message = rest.size() + " more failed in other ways, starting with " + names + ".";
      findings.add(Finding.of("more-tests-failed", RULE, placeOf(rest.get(0)), message));
    }
    return findings;
  }

  /** Find each focus that skipped a test. Jest has no setting that forbids one. */
  List<Finding> ofFocusedTests(TestRun run) throws IOException {
    StackFrames frames = new StackFrames(tree);
    List<String> files =
        run.cases().stream()
            .filter(each -> each.status() == Status.SKIPPED)
            .flatMap(each -> FailedCase.of(each, frames, tree).file().stream())
            .filter(Framework.Language.JAVASCRIPT::isOf)
            .distinct()
            .sorted()
            .toList();
    List<Finding> findings = new ArrayList<>();
    for (String file : files) {
      for (int line : sourceOf(file).map(TestFile::focusLines).orElse(List.of())) {
        Span place = Span.of(file, line);
        findings.add(Finding.of(ids.next(FOCUS_RULE, place, FOCUS), FOCUS_RULE, place, FOCUS));
      }
    }
    return findings;
  }

  /** Group the failures, with the largest group first and in the same order for every run. */
  private static List<List<FailedCase>> byCause(List<FailedCase> failures) {
    Collection<List<FailedCase>> causes =
        failures.stream()
            .sorted(
                Comparator.comparing(each -> each.file().orElse("") + "\n" + each.result().key()))
            .collect(groupingBy(FailedCase::cause, LinkedHashMap::new, toList()))
            .values();
    Map<String, Long> times =
        causes.stream().collect(groupingBy(cause -> symptom(cause.get(0)), counting()));
    Map<String, List<FailedCase>> groups = new LinkedHashMap<>();
    for (List<FailedCase> cause : causes) {
      FailedCase first = cause.get(0);
      boolean isCommon =
          times.getOrDefault(symptom(first), 0L) >= NO_COINCIDENCE && !first.isThrownByTheCode();
      groups
          .computeIfAbsent(isCommon ? symptom(first) : first.cause(), key -> new ArrayList<>())
          .addAll(cause);
    }
    return groups.values().stream().sorted(Comparator.comparing(group -> -group.size())).toList();
  }

  private static String symptom(FailedCase failure) {
    return failure.result().type() + " " + failure.gist();
  }

  private Finding finding(List<FailedCase> cause) throws IOException {
    FailedCase first = cause.get(0);
    Span place = placeOf(first);
    String what = quoted(first) + " failed";
    String count = cause.size() == 1 ? "" : " (" + cause.size() + " tests failed in this way)";
    String words = FailedCase.words(first.result(), first.frames(), tree);
    List<Finding.Related> related = new ArrayList<>();
    for (FailedCase other : cause.subList(1, Math.min(cause.size(), 1 + OTHERS_NAMED))) {
      String own =
          other.message().equals(first.message())
              ? ""
              : ": " + FailedCase.clip(other.message(), 120);
      related.add(new Finding.Related(placeOf(other), quoted(other) + " failed too" + own));
    }
    // The runner's words stay out of the id, since they change as the agent gets closer.
    return new Finding(
        ids.next(RULE, place, what),
        RULE,
        place,
        what + count + (words.isEmpty() ? "." : ": " + words),
        related,
        null);
  }

  /** Return the test's declaration, or else its last frame in its file, or else that file. */
  private Span placeOf(FailedCase failure) throws IOException {
    if (failure.file().isEmpty()) {
      // A finding must name a file, and this is where the step is declared.
      return Span.of("phax.json");
    }
    String file = failure.file().get();
    List<Span> inFile =
        failure.frames().stream().filter(frame -> frame.file().equals(file)).toList();
    Optional<DeclaredTest> test =
        sourceOf(file)
            .flatMap(
                source -> new FileResults(source, List.of(failure.result())).cases().get(0).test());
    boolean isTold =
        test.isPresent()
            && (inFile.isEmpty()
                || sourceOf(file).orElseThrow().tests().stream()
                        .filter(each -> each.name().equals(test.get().name()))
                        .count()
                    == 1);
    return isTold
        ? Span.of(file, test.get().line())
        : inFile.isEmpty() ? Span.of(file) : inFile.get(inFile.size() - 1);
  }

  private Optional<TestFile> sourceOf(String file) throws IOException {
    for (Framework framework : Framework.values()) {
      if (!sources.containsKey(file) && framework.language().isOf(file)) {
        sources.put(file, new Versions(tree, framework).onDisk(file));
      }
    }
    return sources.getOrDefault(file, Optional.empty());
  }

  private static String quoted(FailedCase failure) {
    String title =
        failure.file().isPresent()
            ? failure.title()
            : (failure.result().className() + " " + failure.result().name()).strip();
    return "\"" + FailedCase.clip(title, 150) + "\"";
  }
}

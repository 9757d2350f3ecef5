package dev.phaxkit.conformance.internal.provider.hooks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.phaxkit.conformance.internal.Lazy;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.checks.AnswerCheck;
import dev.phaxkit.conformance.internal.provider.checks.DocumentChecks;
import dev.phaxkit.conformance.internal.provider.checks.Evidence;
import dev.phaxkit.conformance.internal.provider.checks.LocatedFinding;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Problem;
import java.io.File;
import java.io.FileReader;
import java.io.IOException;
import java.io.LineNumberReader;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks that the findings of an answer lead an agent to the right place. */
final class PlaceChecks {
  private static final Pattern NOT_FROM_ROOT =
      Pattern.compile("^(/|~/|file:|[A-Za-z]:[/\\\\]|[a-z]+://)|(^|/)\\.\\./");

  private static final String HOW_TO_SHOW =
      " Break a rule in the tree, or add a scenario that does.";

  private PlaceChecks() {}

  static List<AnswerCheck> of(Function<JudgedCall, List<CitedPlace>> places) {
    return List.of(
        new AnswerCheck(
            ProviderRule.RELATIVE_LOCATION,
            (call, tree) -> fromRoot(places.apply(call), call, tree)),
        new AnswerCheck(
            ProviderRule.LOCATION_EXISTS, (call, tree) -> exist(places.apply(call), tree)),
        new AnswerCheck(
            ProviderRule.LOCATION_LINES, (call, tree) -> linesExist(places.apply(call), tree)),
        DocumentChecks.MESSAGES);
  }

  /** Count an answer's findings, and the distinct places that it points at. */
  static List<Evidence.Items> contents(List<LocatedFinding> findings, List<CitedPlace> places) {
    return List.of(
        new Evidence.Items(
            Evidence.FINDING,
            findings.stream()
                .map(finding -> List.of(finding.rule(), finding.location(), finding.message()))
                .toList()),
        new Evidence.Items(
            "location",
            places.stream()
                .filter(place -> !place.linesField().isEmpty())
                .map(CitedPlace::span)
                .toList()));
  }

  private static Verdict fromRoot(
      List<CitedPlace> places, JudgedCall call, CheckedRepository tree) {
    if (places.isEmpty()) {
      return Verdict.skipped("No answer held a location." + HOW_TO_SHOW);
    }

    Lazy<Set<String>> asked = askedAbout(call);
    return ProviderRule.RELATIVE_LOCATION.unless(
        "These are not paths from the working tree's root, with forward slashes:",
        places.stream()
            .filter(place -> !isFromRoot(place.path(), tree) && !asked.get().contains(place.path()))
            .map(place -> wrongPath(place, tree))
            .toList());
  }

  private static Verdict exist(List<CitedPlace> places, CheckedRepository tree) {
    List<CitedPlace> judged =
        places.stream()
            .filter(place -> isFromRoot(place.path(), tree))
            .filter(place -> place.mustExist() || tree.isOnDisk(place.path()))
            .toList();
    return judged.isEmpty()
        ? Verdict.skipped("No answer named a file that has to exist." + HOW_TO_SHOW)
        : ProviderRule.LOCATION_EXISTS.unless(
            "These name a file that does not exist:",
            judged.stream()
                .filter(place -> !tree.isOnDisk(place.path()))
                .map(place -> wrongPath(place, tree))
                .toList());
  }

  private static Verdict linesExist(List<CitedPlace> places, CheckedRepository tree) {
    Map<String, List<CitedPlace>> byFile =
        places.stream()
            .filter(place -> place.span().lines() != null && isFromRoot(place.path(), tree))
            .collect(
                groupingBy(CitedPlace::path, LinkedHashMap::new, toCollection(ArrayList::new)));
    List<Problem> problems = new ArrayList<>();
    boolean judged = false;
    for (Map.Entry<String, List<CitedPlace>> file : byFile.entrySet()) {
      Optional<Integer> lines = linesIn(new File(tree.root().toFile(), file.getKey()));
      if (lines.isPresent()) {
        judged = true;
        file.getValue().forEach(place -> pastTheEnd(place, lines.get()).ifPresent(problems::add));
      }
    }
    return judged
        ? ProviderRule.LOCATION_LINES.unless(
            "These lines lie past the end of their file:", problems)
        : Verdict.skipped("No answer pointed at lines of a file." + HOW_TO_SHOW);
  }

  /** There is nothing to count in a folder, a pipe or a file that cannot be read. */
  private static Optional<Integer> linesIn(File file) {
    if (!file.isFile()) {
      return Optional.empty();
    }
    try (LineNumberReader reader = new LineNumberReader(new FileReader(file, ISO_8859_1))) {
      reader.transferTo(Writer.nullWriter());
      return Optional.of(reader.getLineNumber());
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  // Linters point at the empty line after a final newline, so one more than the count is allowed.
  private static Optional<Problem> pastTheEnd(CitedPlace place, int lines) {
    return requireNonNull(place.span().lines()).end() <= lines + 1L
        ? Optional.empty()
        : Optional.of(
            new Problem(
                place.linesField(),
                place.span() + ", and the file has " + Text.count(lines, "line")));
  }

  static boolean isFromRoot(String path, CheckedRepository tree) {
    return !NOT_FROM_ROOT.matcher(path).find() && (!path.contains("\\") || tree.has(path));
  }

  /** Give the right path too, if the wrong one is a file of the tree spelled in another way. */
  private static Problem wrongPath(CitedPlace place, CheckedRepository tree) {
    String plain =
        place
            .path()
            .replace('\\', '/')
            .replaceFirst("^file:/*", "/")
            .replace(tree.root() + "/", "");
    return new Problem(
        place.pathField(),
        place.path()
            + (isFromRoot(plain, tree) && tree.isOnDisk(plain) ? " (write " + plain + ")" : ""));
  }

  /**
   * Return the request's strings. A provider that repeats a path from there did not misspell it.
   */
  private static Lazy<Set<String>> askedAbout(JudgedCall call) {
    return new Lazy<>(() -> stringsIn(call.request().json()).collect(toSet()));
  }

  private static Stream<String> stringsIn(Object json) {
    if (json instanceof Map<?, ?> object) {
      return object.values().stream().flatMap(PlaceChecks::stringsIn);
    }
    return json instanceof List<?> list
        ? list.stream().flatMap(PlaceChecks::stringsIn)
        : Stream.of(json.toString());
  }
}

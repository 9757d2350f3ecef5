package dev.phaxkit.conformance.internal.provider.hooks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.phaxkit.conformance.internal.Lazy;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.checks.AnswerCheck;
import dev.phaxkit.conformance.internal.provider.checks.Evidence;
import dev.phaxkit.conformance.internal.provider.checks.LocatedFinding;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Problem;
import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks that the paths and lines in an answer lead an agent to the right place. */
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
            ProviderRule.LOCATION_EXISTS, (call, tree) -> exist(places.apply(call), call, tree)),
        new AnswerCheck(
            ProviderRule.LOCATION_LINES, (call, tree) -> linesExist(places.apply(call), tree)));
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
    PathGuesser guesser = new PathGuesser(tree);
    Lazy<Set<String>> asked = askedAbout(call);
    return ProviderRule.RELATIVE_LOCATION.unless(
        "These are not paths from the working tree's root, with forward slashes:",
        places.stream()
            .filter(place -> !isFromRoot(place.path(), tree) && !asked.get().contains(place.path()))
            .map(place -> wrongPath(place, guesser.fromRoot(place.path()).stream().toList()))
            .toList());
  }

  private static Verdict exist(List<CitedPlace> places, JudgedCall call, CheckedRepository tree) {
    Lazy<Set<String>> asked = askedAbout(call);
    PathGuesser guesser = new PathGuesser(tree);
    List<Problem> problems = new ArrayList<>();
    boolean judged = false;
    for (CitedPlace place : places) {
      String path = place.path();
      if (!isFromRoot(path, tree)) {
        continue;
      }
      if (tree.isOnDisk(path)) {
        judged = true;
        continue;
      }
      List<String> meant = guesser.candidates(path.replaceFirst("^(\\./)+", ""));
      if (place.existence() == CitedPlace.Existence.REQUIRED) {
        problems.add(
            wrongPath(place, meant.isEmpty() ? guesser.fromRoot(path).stream().toList() : meant));
      } else if (meant.size() == 1
          && !tree.files().contains(path)
          && looksMisplaced(place, tree)
          && !asked.get().contains(path)) {
        problems.add(wrongPath(place, meant));
      }
    }
    return judged || !problems.isEmpty()
        ? ProviderRule.LOCATION_EXISTS.unless("These name a file that does not exist:", problems)
        : Verdict.skipped("No answer named a file that has to exist." + HOW_TO_SHOW);
  }

  /**
   * Tell a path from a subfolder from a file that is reported missing. "README.md is missing" is a
   * fair finding beside docs/README.md, but src/a.ts beside web/src/a.ts is not when there is no
   * src.
   */
  private static boolean looksMisplaced(CitedPlace place, CheckedRepository tree) {
    int slash = place.path().indexOf('/');
    return switch (place.existence()) {
      case REQUIRED, LIKELY -> true;
      case OPTIONAL -> slash > 0 && !tree.isOnDisk(place.path().substring(0, slash));
      case UNKNOWN -> false;
    };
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
      int largest =
          file.getValue().stream()
              .mapToInt(place -> requireNonNull(place.span().lines()).end())
              .max()
              .orElseThrow();
      Optional<LineStarts> lines =
          LineStarts.of(new File(tree.root().toFile(), file.getKey()), largest);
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

  private static Optional<Problem> pastTheEnd(CitedPlace place, LineStarts file) {
    Span.Lines lines = requireNonNull(place.span().lines());
    if (file.has(lines.end())) {
      return Optional.empty();
    }
    String message = place.span() + ", and the file has " + Text.count(file.count(), "line");
    // A line or two too many is more likely a miscount than an offset.
    if (lines.end() <= file.size() && lines.end() > file.count() + 2) {
      int start = file.lineAt(lines.start());
      Span meant = Span.of(place.path(), start, Math.max(start, file.lineAt(lines.end() - 1L)));
      message += " (if these are offsets, write " + meant + ")";
    }
    return Optional.of(new Problem(place.linesField(), message));
  }

  static boolean isFromRoot(String path, CheckedRepository tree) {
    return !NOT_FROM_ROOT.matcher(path).find() && (!path.contains("\\") || tree.has(path));
  }

  private static Problem wrongPath(CitedPlace place, List<String> meant) {
    String advice =
        meant.isEmpty()
            ? ""
            : " (write " + (meant.size() > 1 ? "one of " : "") + Text.firstFew(meant, 3) + ")";
    return new Problem(place.pathField(), place.path() + advice);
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

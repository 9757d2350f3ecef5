package dev.phaxkit.conformance.internal.provider.hooks;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition.Asking;
import dev.phaxkit.conformance.internal.provider.checks.AnswerCheck;
import dev.phaxkit.conformance.internal.provider.checks.Check;
import dev.phaxkit.conformance.internal.provider.checks.Evidence;
import dev.phaxkit.conformance.internal.provider.checks.LocatedFinding;
import dev.phaxkit.conformance.internal.provider.checks.Protocol;
import dev.phaxkit.conformance.internal.provider.checks.RequestChecks;
import dev.phaxkit.conformance.internal.provider.checks.Sample;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.core.render.BriefRenderer;
import dev.phaxkit.schemas.brief.BriefReport;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.schemas.internal.format.BriefFormat;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

final class BriefProtocol implements Protocol {
  private static final int MOST_PREFIXES = 20;

  private static final Sample PATHS_IN_PHASE =
      new Sample(
          "paths-in-phase",
          Sample.Paths.REAL,
          repository -> List.of(new PlanPosition(repository.plan(), 0, Asking.PATHS_IN_PHASE)));

  private static final Verdict NO_FINDING =
      Verdict.skipped(
          "No brief held a finding. Break a rule in the tree, or add a scenario that does.");

  @Override
  public Hook hook() {
    return Hook.BRIEF;
  }

  @Override
  public List<Sample> samples() {
    return List.of(
        Sample.REAL,
        Sample.PLANNED,
        PATHS_IN_PHASE,
        Sample.MISSING,
        Sample.DIRECTORIES,
        Sample.NON_ASCII,
        Sample.MANY_PATHS);
  }

  @Override
  public Map<String, Object> request(
      PlanPosition position, CheckedRepository repository, Dialect dialect) {
    boolean outsideAPhase = position.asking() == Asking.PATHS && !position.files().isEmpty();
    return BriefFormat.REQUEST.write(
        new BriefRequest(
            outsideAPhase ? null : position.gateRequest(repository),
            position.asking() == Asking.PHASE ? List.of() : position.files()));
  }

  @Override
  public List<Check> checks() {
    return List.of(
        RequestChecks.answersSome(
            ProviderRule.ANSWERS_IN_PHASE,
            "made inside a phase",
            List.of(Sample.PLANNED, PATHS_IN_PHASE)),
        Check.of("request/name-prefix", ProviderRule.WITHIN_PATHS, this::namePrefix));
  }

  @Override
  public int callsOfOwnChecks() {
    return 1;
  }

  @Override
  public List<AnswerCheck> answerChecks() {
    List<AnswerCheck> checks = new ArrayList<>(PlaceChecks.of(BriefProtocol::places));
    checks.add(new AnswerCheck(ProviderRule.WITHIN_PATHS, this::withinPaths));
    checks.add(
        new AnswerCheck(ProviderRule.DUE_OUTSIDE_PHASE, (call, tree) -> dueOutsideAPhase(call)));
    return checks;
  }

  @Override
  public List<LocatedFinding> findings(JudgedCall answered) {
    List<BriefReport.DueFinding> findings = answered.as(BriefFormat.REPORT).findings();
    return IntStream.range(0, findings.size())
        .mapToObj(i -> LocatedFinding.of(i, findings.get(i).finding(), findings.get(i).due()))
        .toList();
  }

  @Override
  public List<Evidence.Items> contents(JudgedCall answered) {
    List<String> rules =
        answered.as(BriefFormat.REPORT).rules().stream().map(BriefReport.Rule::rule).toList();
    return Stream.concat(
            Stream.of(new Evidence.Items("rule", rules)),
            PlaceChecks.contents(findings(answered), places(answered)).stream())
        .toList();
  }

  @Override
  public String render(JudgedCall accepted, Session session) {
    return accepted
        .request()
        .as(BriefFormat.REQUEST)
        .map(request -> BriefRenderer.render(request, accepted.as(BriefFormat.REPORT)))
        .orElse("");
  }

  /** Tell whether a file is one of some paths or lies under one, comparing whole segments. */
  static boolean isWithin(String file, Set<String> paths) {
    for (int end = file.length(); end > 0; end = file.lastIndexOf('/', end - 1)) {
      if (paths.contains(file.substring(0, end))) {
        return true;
      }
    }
    return false;
  }

  private static List<CitedPlace> places(JudgedCall call) {
    BriefReport report = call.as(BriefFormat.REPORT);
    List<CitedPlace> places = new ArrayList<>();
    for (int r = 0; r < report.rules().size(); r++) {
      BriefReport.Rule rule = report.rules().get(r);
      for (int f = 0; f < rule.files().size(); f++) {
        places.add(
            new CitedPlace(
                "rules[" + r + "].files[" + f + "]", "", Span.of(rule.files().get(f)), false));
      }
      CitedPlace.of("rules[" + r + "]", rule.guide()).forEach(places::add);
    }
    for (int i = 0; i < report.findings().size(); i++) {
      CitedPlace.of("findings[" + i + "]", report.findings().get(i).finding()).forEach(places::add);
    }
    return places;
  }

  /**
   * Ask about files' names less their last letter, to catch a provider that compares paths as text.
   */
  private Verdict namePrefix(Session session) {
    List<String> prefixes =
        session.survey().answered(samples()).stream()
            .flatMap(call -> findings(call).stream())
            .map(LocatedFinding::file)
            .filter(file -> session.repository().files().contains(file) && file.matches(".*\\w\\w"))
            .map(file -> file.substring(0, file.length() - 1))
            .distinct()
            .limit(MOST_PREFIXES)
            .toList();
    if (prefixes.isEmpty()) {
      return Verdict.skipped(
          "No brief held a finding in the tree as it is. A scenario tries this in its own cases, under scenario/.");
    }
    JudgedCall call = session.ask(session.requests().at(PlanPosition.of(prefixes)));
    Verdict within =
        call.isAnswered() ? call.about(withinPaths(call, session.repository())) : call.verdict();
    return within.isFinding() ? within : call.verdict();
  }

  private Verdict withinPaths(JudgedCall call, CheckedRepository tree) {
    Optional<BriefRequest> request = call.request().as(BriefFormat.REQUEST);
    // A path that is wrong in itself is left to the location checks, which can say what it should
    // be.
    List<LocatedFinding> findings =
        findings(call).stream()
            .filter(finding -> PlaceChecks.isFromRoot(finding.file(), tree))
            .filter(finding -> finding.location().lines() == null || tree.has(finding.file()))
            .toList();
    // A phase's own brief names no paths, and may hold whatever the provider thinks that the phase
    // must know.
    Set<String> asked = Set.copyOf(request.map(BriefRequest::files).orElse(List.of()));
    if (asked.isEmpty() || findings.isEmpty()) {
      return NO_FINDING;
    }
    return ProviderRule.WITHIN_PATHS.unless(
        "These findings lie outside the paths that were asked about:",
        findings.stream()
            .filter(finding -> !isWithin(finding.file(), asked))
            .map(
                finding ->
                    new Problem(finding.field() + ".location.file", finding.location().file()))
            .toList());
  }

  private Verdict dueOutsideAPhase(JudgedCall call) {
    List<LocatedFinding> findings = findings(call);
    if (findings.isEmpty()
        || call.request()
            .as(BriefFormat.REQUEST)
            .filter(asked -> asked.phase() == null)
            .isEmpty()) {
      return NO_FINDING;
    }
    return ProviderRule.DUE_OUTSIDE_PHASE.unless(
        "The request names no phase, so nothing can be due in one:",
        findings.stream()
            .filter(finding -> finding.due() != null)
            .map(
                finding ->
                    new Problem(finding.field() + ".due", Json.word(requireNonNull(finding.due()))))
            .toList());
  }
}

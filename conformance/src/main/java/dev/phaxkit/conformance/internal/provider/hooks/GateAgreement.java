package dev.phaxkit.conformance.internal.provider.hooks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.Halt;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import dev.phaxkit.conformance.internal.provider.checks.Check;
import dev.phaxkit.conformance.internal.provider.checks.Evidence;
import dev.phaxkit.conformance.internal.provider.checks.LocatedFinding;
import dev.phaxkit.conformance.internal.provider.checks.Protocol;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.schemas.brief.BriefReport;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.brief.Due;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.schemas.internal.format.BriefFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Checks that the brief tells an agent what the gate will hold it to. The two are compared only
 * where they name the same rule, since each may know rules that the other does not.
 */
public final class GateAgreement {
  private record Breach(String file, String rule) {
    static Breach of(LocatedFinding finding) {
      return new Breach(finding.file(), finding.rule());
    }

    String saying(String what) {
      return rule + " in " + file + ": " + what;
    }
  }

  private static final Verdict NOTHING_SHARED =
      Verdict.skipped(
          "The brief and the gate steps named no common rule for a file. Break a rule that both know. A scenario compares them in its own cases, under scenario/.");

  private static final Protocol BRIEF = new BriefProtocol();

  private GateAgreement() {}

  /** Return the check, if this session is a brief's and gate steps are checked in the same run. */
  public static Optional<Check> of(Session session, List<Session> all) {
    List<Session> steps =
        all.stream().filter(other -> other.subject().isGateStep() && isComparable(other)).toList();
    return session.protocol() instanceof BriefProtocol && isComparable(session) && !steps.isEmpty()
        ? Optional.of(Check.of(ProviderRule.AGREES_WITH_GATE, brief -> run(brief, steps)))
        : Optional.empty();
  }

  private static Verdict compare(
      JudgedCall brief, List<LocatedFinding> atGate, Set<String> briefedRules) {
    Optional<BriefRequest> request = brief.request().as(BriefFormat.REQUEST);
    Set<String> asked = Set.copyOf(request.map(BriefRequest::paths).orElse(List.of()));
    Map<Breach, List<LocatedFinding>> gate = byBreach(atGate);
    Map<Breach, List<LocatedFinding>> briefed = byBreach(BRIEF.findings(brief));
    Map<String, Set<String>> governed = new HashMap<>();
    for (BriefReport.Rule rule : brief.as(BriefFormat.REPORT).rules()) {
      governed.computeIfAbsent(rule.rule(), name -> new HashSet<>()).addAll(rule.files());
    }

    List<String> problems = new ArrayList<>();
    boolean compared = false;
    for (Breach breach : gate.keySet()) {
      boolean named =
          briefedRules.contains(breach.rule())
              || BriefProtocol.isWithin(
                  breach.file(), governed.getOrDefault(breach.rule(), Set.of()));
      if (named && asked.contains(breach.file())) {
        compared = true;
        difference(
                breach, requireNonNull(gate.get(breach)), briefed.getOrDefault(breach, List.of()))
            .ifPresent(problems::add);
      }
    }
    problems.addAll(onlyInTheBrief(briefed, gate.keySet()));
    return compared || !problems.isEmpty()
        ? brief.about(
            ProviderRule.AGREES_WITH_GATE.unless("The brief and the gate disagree:", problems))
        : NOTHING_SHARED;
  }

  private static Verdict run(Session brief, List<Session> steps) {
    List<LocatedFinding> atGate = new ArrayList<>();
    for (Session step : steps) {
      try {
        List<JudgedCall> calls = step.survey().calls();
        calls.stream()
            .filter(JudgedCall::isAnswered)
            .forEach(call -> atGate.addAll(step.protocol().findings(call)));
      } catch (Halt halt) {
        return Verdict.skipped(
            "Not tried: " + step.subject().name() + " gave no answer to compare with.");
      }
    }
    List<JudgedCall> briefs = new ArrayList<>(brief.survey().answered(brief.protocol().samples()));
    // A brief need not answer for the files under a folder, so it is asked about each by name.
    Set<String> unasked =
        atGate.stream()
            .map(LocatedFinding::file)
            .filter(brief.repository().files()::contains)
            .collect(toCollection(TreeSet::new));
    briefs.forEach(
        call ->
            call.request()
                .as(BriefFormat.REQUEST)
                .ifPresent(request -> request.paths().forEach(unasked::remove)));
    if (!unasked.isEmpty()) {
      Stream.of(brief.ask(brief.requests().at(PlanPosition.of(List.copyOf(unasked)))))
          .filter(JudgedCall::isAnswered)
          .forEach(briefs::add);
    }
    return briefs.stream()
        .map(call -> compare(call, atGate, rulesBrokenIn(briefs, isInPhase(call))))
        .reduce(Evidence::stronger)
        .orElseThrow();
  }

  private static boolean isInPhase(JudgedCall brief) {
    return brief.request().as(BriefFormat.REQUEST).map(BriefRequest::phase).isPresent();
  }

  /**
   * A rule that one brief reports counts as named in the others, so an empty one is no way out.
   * Briefs inside a phase are kept apart, since a provider may report more once it has a base.
   */
  private static Set<String> rulesBrokenIn(List<JudgedCall> briefs, boolean inPhase) {
    return briefs.stream()
        .filter(brief -> isInPhase(brief) == inPhase)
        .flatMap(brief -> BRIEF.findings(brief).stream())
        .map(LocatedFinding::rule)
        .collect(toSet());
  }

  private static Optional<String> difference(
      Breach breach, List<LocatedFinding> gate, List<LocatedFinding> brief) {

    if (brief.isEmpty()) {
      return Optional.of(breach.saying("the gate reports it, and the brief does not"));
    }
    Set<Integer> atGate = firstLines(gate);
    Set<Integer> briefed = firstLines(brief);
    // A gate step may leave out lines that were wrong before the phase, and a brief may show only
    // some.
    return atGate.isEmpty()
            || briefed.isEmpty()
            || atGate.containsAll(briefed)
            || briefed.containsAll(atGate)
        ? Optional.empty()
        : Optional.of(
            breach.saying("the gate reports lines " + atGate + ", and the brief lines " + briefed));
  }

  // A step may look only at changed files, so its silence counts only where it reports something.
  private static List<String> onlyInTheBrief(
      Map<Breach, List<LocatedFinding>> briefed, Set<Breach> gate) {
    Set<String> files = gate.stream().map(Breach::file).collect(toSet());
    Set<String> rules = gate.stream().map(Breach::rule).collect(toSet());
    return briefed.entrySet().stream()
        .filter(
            entry -> entry.getValue().stream().anyMatch(finding -> finding.due() == Due.THIS_PHASE))
        .map(Map.Entry::getKey)
        .filter(each -> files.contains(each.file()) && rules.contains(each.rule()))
        .filter(each -> !gate.contains(each))
        .map(each -> each.saying("the brief says that it is due, and the gate does not report it"))
        .toList();
  }

  private static Map<Breach, List<LocatedFinding>> byBreach(List<LocatedFinding> findings) {
    return findings.stream()
        .collect(groupingBy(Breach::of, LinkedHashMap::new, toCollection(ArrayList::new)));
  }

  private static Set<Integer> firstLines(List<LocatedFinding> findings) {
    return findings.stream()
        .flatMap(finding -> Stream.ofNullable(finding.location().lines()))
        .map(Span.Lines::start)
        .collect(toCollection(TreeSet::new));
  }

  private static boolean isComparable(Session session) {
    return session.judge().absence().isEmpty() && session.judge().readsAsThisPhax();
  }
}

package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.call.Halt;
import dev.phaxkit.conformance.internal.provider.checks.Evidence;
import dev.phaxkit.schemas.architecture.Part;
import dev.phaxkit.schemas.internal.format.ArchitectureFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Judge what was seen of a scenario. Like every class of verdicts, it does no I/O. */
final class ScenarioVerdicts {
  private static final String NO_FINDING = "no provider reported a finding that the change drew";
  private static final String NONE_MOVED = "no finding with an id moved when a line was added";
  private static final String NONE_IN_COPY = "a copy of the file drew no finding with an id";
  private static final String NONE_LOCATED = "the brief reports no line of the scenario's files";

  private ScenarioVerdicts() {}

  static Verdict of(ScenarioRule rule, ScenarioObservations seen, ScenarioProviders providers) {
    List<ProviderObservations> all = seen.providers();
    List<ProviderObservations> briefs = seen.those(subject -> subject.hook() == Hook.BRIEF);
    return switch (rule) {
      case FINDINGS -> GateVerdicts.findings(seen, providers.leftOutSteps());
      case VERDICT -> GateVerdicts.verdict(seen, providers.leftOutSteps());
      case BRIEF -> BriefVerdicts.findings(briefs.get(0), providers.isForBriefAlone());
      case PARTS -> parts(seen.those(subject -> subject.hook() == Hook.ARCHITECTURE).get(0));
      case ANSWERS -> worst(all, "no provider answered", ScenarioVerdicts::answers);
      case SECOND_CALL -> worst(all, NO_FINDING, StabilityVerdicts::secondCall);
      case MOVED_LINES -> worst(all, NONE_MOVED, StabilityVerdicts::movedLines);
      case OTHER_FINDINGS -> worst(all, NONE_IN_COPY, StabilityVerdicts::otherFindings);
      case REMOVED -> worst(all, NO_FINDING, StabilityVerdicts::removed);
      case SIBLING -> worst(briefs, NONE_LOCATED, BriefVerdicts::sibling);
      case BRIEF_REQUESTS -> worst(briefs, NONE_LOCATED, BriefVerdicts::otherRequests);
      case BEFORE_SETUP -> worst(all, NO_FINDING, ScenarioVerdicts::beforeSetup);
      default -> throw new IllegalArgumentException(rule + " is not about a scenario");
    };
  }

  /** Judge the form of an answer, apart from failures that other cases report. */
  private static Optional<Verdict> answers(ProviderObservations provider) {
    SeenAnswer answer = provider.withChange();
    if (answer.isAnswered()) {
      Verdict own = answer.call().verdict();
      return Optional.of(
          own.isFinding()
              ? own.withMessage(provider.name() + ": " + own.message())
              : Verdict.passed());
    }
    return !provider.subject().reportsFindings()
            && (answer.call().isFailure() || !provider.scenario().written().mayBeRefused())
            && (answer.timedOut() || provider.withoutChange().isAnswered())
        ? Optional.of(provider.unanswered(answer, ScenarioRule.ANSWERS))
        : Optional.empty();
  }

  private static Optional<Verdict> beforeSetup(ProviderObservations step) {
    SeenAnswer early = step.find(ScenarioCall.BEFORE_SETUP).orElse(null);
    if (early == null || step.drawn().isEmpty()) {
      return Optional.empty();
    }
    String problem =
        "%s passes this change before setup has run, and reports %s after it. With its tool missing, it would pass anything."
            .formatted(step.name(), step.drawn().get(0));
    Verdict swallowed = early.about(ScenarioRule.BEFORE_SETUP.unless(List.of(problem)));
    return Optional.of(early.isClean() ? swallowed : Verdict.passed());
  }

  private static Verdict parts(ProviderObservations provider) {
    Map<String, String> expected = provider.scenario().written().parts();
    SeenAnswer answer = provider.find(ScenarioCall.PARTS).orElseGet(provider::withChange);
    if (!answer.isAnswered()) {
      return provider.unanswered(answer, ScenarioRule.PARTS);
    }
    List<Part> parts = answer.call().as(ArchitectureFormat.REPORT).parts();
    List<String> problems = new ArrayList<>();
    expected.forEach(
        (path, id) -> {
          Optional<Part> part = parts.stream().filter(each -> each.id().equals(id)).findFirst();
          if (part.isEmpty()) {
            problems.add("The report lacks the part " + id + ", which " + path + " belongs to.");
          } else if (!part.get().covers(path)) {
            problems.add("No glob of the part " + id + " matches " + path + ".");
          }
        });
    return answer.about(ScenarioRule.PARTS.unless(problems));
  }

  /** Return the first failure, else the first warning, else a pass if any provider earned one. */
  private static Verdict worst(
      List<ProviderObservations> providers,
      String whyUntried,
      Function<ProviderObservations, Optional<Verdict>> check) {
    List<Verdict> verdicts = new ArrayList<>();
    for (ProviderObservations provider : providers) {
      try {
        check.apply(provider).ifPresent(verdicts::add);
      } catch (Halt halt) {
        verdicts.add(halt.verdict());
      }
    }
    return verdicts.stream()
        .reduce(Evidence::stronger)
        .orElse(Verdict.skipped("Not tried: " + whyUntried + "."));
  }
}

package dev.phaxkit.phax.lint;

import dev.phaxkit.core.config.Bound;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.Effort;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.provider.Answer;
import dev.phaxkit.core.provider.DeclaredProvider;
import dev.phaxkit.core.render.LintFinding;
import dev.phaxkit.core.render.LintFinding.Check;
import dev.phaxkit.core.render.ResolvedBound;
import dev.phaxkit.phax.agent.AgentKind;
import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.ArchitectureRequest;
import dev.phaxkit.schemas.architecture.Part;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.ArchitectureFormat;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Check each phase's model and effort against the known agents and the assignment bounds. */
final class ModelCheck {
  /** What a phase that no bound governs is held to. */
  private static final String USUAL_MODEL = "claude-sonnet-5-5";

  private static final Effort USUAL_EFFORT = Effort.MEDIUM;

  private ModelCheck() {}

  static List<LintFinding> check(List<Phase> phases, Config config, Path root) {
    return check(
        phases, config.assignments(), DeclaredProvider.declared(config, Hooks.ARCHITECTURE, root));
  }

  /** Check everything, asking the architecture provider once, and only if a bound names a part. */
  static List<LintFinding> check(
      List<Phase> phases, List<Bound> bounds, Optional<DeclaredProvider> architecture) {
    List<LintFinding> findings = new ArrayList<>();
    for (Phase phase : phases) {
      if (AgentKind.of(phase.model()).isEmpty()) {
        findings.add(
            LintFinding.error(Check.MODELS, phase.id(), AgentKind.unknownModel(phase.model())));
      }
    }
    findings.addAll(checkBounds(phases, bounds, parts(bounds, architecture)));
    return findings;
  }

  private static Answer<List<Part>> parts(
      List<Bound> bounds, Optional<DeclaredProvider> architecture) {
    if (bounds.stream().noneMatch(bound -> bound.target() instanceof Bound.NamedPart)) {
      return new Answer.Given<>(List.of());
    }
    if (architecture.isEmpty()) {
      return new Answer.Failed<>("no architecture provider is configured");
    }
    return architecture
        .get()
        .ask(ArchitectureFormat.EXCHANGE, ArchitectureRequest.of())
        .map(ArchitectureReport::parts);
  }

  static List<LintFinding> checkBounds(
      List<Phase> phases, List<Bound> bounds, Answer<List<Part>> parts) {
    String failure = parts instanceof Answer.Failed<List<Part>> failed ? failed.reason() : null;
    List<ResolvedBound> resolved =
        ResolvedBound.resolve(bounds, failure == null ? parts.orFail() : List.of());
    List<LintFinding> findings = new ArrayList<>();
    for (ResolvedBound each : resolved) {
      if (each.bound().target() instanceof Bound.NamedPart named && each.part() == null) {
        String cause = failure == null ? "the report has no part " + named.id() : failure;
        findings.add(
            LintFinding.error(
                Check.MODELS,
                null,
                each.label() + " part " + named.id() + " is unresolved: " + cause));
      }
    }
    // An unresolved bound might be a phase's first match, so no phase can be compared.
    if (findings.isEmpty()) {
      BoundIndex index = new BoundIndex(resolved);
      for (Phase phase : phases) {
        compare(phase, index.governing(phase.filesWithOptional())).ifPresent(findings::add);
      }
    }
    return findings;
  }

  private static Optional<LintFinding> compare(Phase phase, Optional<BoundIndex.Match> match) {
    Optional<String> reason =
        phase.assignmentReason().map(text -> '"' + Text.clip(text, 1000) + '"');
    Optional<BoundIndex.Match> breached =
        match.filter(found -> !conforms(phase, found.bound().bound()));
    String usual = USUAL_MODEL + " at " + USUAL_EFFORT;
    if (match.isEmpty() && !(phase.model().equals(USUAL_MODEL) && phase.effort() == USUAL_EFFORT)) {
      return reason.isPresent() || AgentKind.of(phase.model()).isEmpty()
          ? Optional.empty()
          : Optional.of(
              LintFinding.warning(
                  Check.MODELS,
                  phase.id(),
                  "no bound governs the phase, and "
                      + phase.model()
                      + " at "
                      + phase.effort()
                      + " is not the default, "
                      + usual
                      + ": use that, or add an **Assignment reason:**"));
    }
    if (breached.isEmpty()) {
      String why =
          match
              .map(found -> "the phase is within " + found.bound().label())
              .orElse("no bound governs the phase, and it keeps the default, " + usual);
      return reason.map(
          text ->
              LintFinding.warning(
                  Check.MODELS,
                  phase.id(),
                  "the assignment reason " + text + " is not needed: " + why));
    }
    ResolvedBound bound = breached.get().bound();
    String breach =
        phase.model()
            + " at "
            + phase.effort()
            + " is outside "
            + bound.label()
            + " ("
            + bound.bound().model()
            + ", "
            + bound.bound().efforts()
            + "), which governs "
            + breached.get().file();
    return Optional.of(
        reason
            .map(
                text ->
                    LintFinding.warning(
                        Check.MODELS, phase.id(), breach + "; the reason given is " + text))
            .orElseGet(
                () ->
                    LintFinding.error(
                        Check.MODELS,
                        phase.id(),
                        breach + ": follow it, or add an **Assignment reason:**")));
  }

  private static boolean conforms(Phase phase, Bound bound) {
    return phase.model().equals(bound.model())
        && phase.effort().compareTo(bound.min()) >= 0
        && phase.effort().compareTo(bound.max()) <= 0;
  }
}

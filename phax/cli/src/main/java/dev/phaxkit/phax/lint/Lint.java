package dev.phaxkit.phax.lint;

import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.gate.guard.ProtectedPaths;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.plan.PlanFault;
import dev.phaxkit.core.plan.PlanReading;
import dev.phaxkit.core.render.LintFinding;
import dev.phaxkit.core.render.LintFinding.Check;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Run the checks on a plan. */
public final class Lint {
  private Lint() {}

  /** Run every check. For a plan that does not parse, the findings only say why. */
  public static List<LintFinding> check(PlanReading reading, Config config, Path root) {
    if (reading.plan().isEmpty()) {
      return reading.faults().stream()
          .map(fault -> LintFinding.error(Check.STRUCTURE, fault.phase(), fault.toString()))
          .toList();
    }
    Plan plan = reading.plan().get();
    Path code = config.codeRoot().orElse(root);
    List<LintFinding> findings =
        new ArrayList<>(
            FileCheck.check(
                plan, file -> Files.exists(code.resolve(file), LinkOption.NOFOLLOW_LINKS)));
    String profile = plan.gateProfile().orElse(null);
    if (profile != null && config.findGateProfile(profile).isEmpty()) {
      // The required commands are left unchecked, since the gate's steps decide what is allowed.
      findings.add(LintFinding.error(Check.GATE_PROFILE, null, config.unknownGateProfile(profile)));
      findings.addAll(checkPhases(plan, plan.phases(), config, root, null));
    } else {
      Config chosen = profile == null ? config : config.withGateProfile(profile);
      findings.addAll(preflight(plan, plan.phases(), chosen, root));
    }
    findings.addAll(AuditCheck.check(plan, config, root));
    return findings;
  }

  /**
   * Run the checks that {@code run} and {@code resume} start with.
   *
   * @param plan the whole plan
   * @param toRun the phases that are not done yet
   * @param config with the run's gate profile in use
   */
  public static List<LintFinding> preflight(
      Plan plan, List<Phase> toRun, Config config, Path root) {
    return preflight(plan, toRun, config, root, null);
  }

  /** Run them for a resume that may leave the acceptance provider out of one phase's gate. */
  public static List<LintFinding> preflight(
      Plan plan, List<Phase> toRun, Config config, Path root, @Nullable String skipsAcceptance) {
    List<LintFinding> findings =
        new ArrayList<>(CommandCheck.check(plan, config.grantedCommands()));
    findings.addAll(checkPhases(plan, toRun, config, root, skipsAcceptance));
    return findings;
  }

  private static List<LintFinding> checkPhases(
      Plan plan, List<Phase> toRun, Config config, Path root, @Nullable String skipsAcceptance) {
    List<Phase> forAgents = toRun.stream().filter(phase -> !phase.interactive()).toList();
    List<LintFinding> findings = new ArrayList<>(ModelCheck.check(forAgents, config, root));
    List<Phase> judged =
        toRun.stream().filter(phase -> !phase.id().equals(skipsAcceptance)).toList();
    findings.addAll(AcceptanceCheck.check(plan, judged, config));
    findings.addAll(InteractiveCheck.check(plan));
    for (PlanFault fault : plan.faults(PlanFault.Kind.UNREAD_GATE_PROFILE)) {
      findings.add(LintFinding.warning(Check.GATE_PROFILE, null, fault.toString()));
    }
    findings.addAll(FileCheck.checkProtected(forAgents, ProtectedPaths.of(config)));
    findings.addAll(PlaceholderCheck.check(toRun));
    return findings;
  }
}

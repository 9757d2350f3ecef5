package dev.phaxkit.phax.lint;

import dev.phaxkit.phax.config.Config;
import dev.phaxkit.phax.plan.Plan;
import dev.phaxkit.phax.plan.PlanReading;
import dev.phaxkit.phax.provider.DeclaredProvider;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Run the checks on a plan. */
public final class Lint {
  private Lint() {}

  /** Run all five. A plan that does not parse gets only the first. */
  public static List<LintFinding> check(PlanReading reading, Config config, Path root) {
    if (reading.plan().isEmpty()) {
      return reading.faults().stream()
          .map(
              fault ->
                  LintFinding.error(LintFinding.Check.STRUCTURE, fault.phase(), fault.toString()))
          .toList();
    }
    Plan plan = reading.plan().get();
    List<LintFinding> findings =
        new ArrayList<>(
            FileCheck.check(
                plan, file -> Files.exists(root.resolve(file), LinkOption.NOFOLLOW_LINKS)));
    findings.addAll(preflight(plan, config, root));
    DeclaredProvider.declared(config, Hooks.PLAN_AUDITOR, root)
        .ifPresent(auditor -> findings.addAll(AuditCheck.check(plan, auditor)));
    return findings;
  }

  /** Run the checks that a run starts with: commands, models and bounds. */
  public static List<LintFinding> preflight(Plan plan, Config config, Path root) {
    List<LintFinding> findings =
        new ArrayList<>(CommandCheck.check(plan, config.grantedCommands()));
    findings.addAll(
        ModelCheck.check(
            plan,
            config.assignments(),
            DeclaredProvider.declared(config, Hooks.ARCHITECTURE, root)));
    return findings;
  }
}

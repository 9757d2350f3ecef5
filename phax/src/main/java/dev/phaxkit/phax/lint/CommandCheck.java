package dev.phaxkit.phax.lint;

import dev.phaxkit.phax.config.Command;
import dev.phaxkit.phax.config.GateStep;
import dev.phaxkit.phax.plan.Plan;
import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Check that the agent may run every command that the plan requires. */
public final class CommandCheck {
  private CommandCheck() {}

  public static List<LintFinding> check(
      Plan plan, List<GateStep> steps, List<String> agentCommands) {
    Set<List<String>> allowed = new HashSet<>();
    steps.forEach(step -> allowed.add(step.command().words()));
    agentCommands.forEach(command -> allowed.add(new Command(command).words()));
    List<LintFinding> findings = new ArrayList<>();
    for (String command : plan.requiredCommands()) {
      List<String> words = new Command(command).words();
      if (!words.isEmpty() && !allowed.contains(words) && !allowed.contains(words.subList(0, 1))) {
        findings.add(
            LintFinding.error(
                LintFinding.Check.COMMANDS,
                null,
                "the required command "
                    + Text.quote(command)
                    + " is not allowed: add it to security.agentCommands"));
      }
    }
    return findings;
  }
}

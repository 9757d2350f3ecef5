package dev.phaxkit.phax.lint;

import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.render.LintFinding;
import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Check that the agent may run every command that the plan requires. */
final class CommandCheck {
  private CommandCheck() {}

  /** A granted command covers every command that starts with the same words. */
  static List<LintFinding> check(Plan plan, List<String> granted) {
    Set<List<String>> prefixes = new HashSet<>();
    Set<Integer> lengths = new TreeSet<>();
    for (String command : granted) {
      List<String> words = new Command(command).words();
      prefixes.add(words);
      lengths.add(words.size());
    }
    List<LintFinding> findings = new ArrayList<>();
    for (String command : plan.requiredCommands()) {
      List<String> words = new Command(command).words();
      boolean covered =
          lengths.stream()
              .anyMatch(
                  length -> length <= words.size() && prefixes.contains(words.subList(0, length)));
      if (!words.isEmpty() && !covered) {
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

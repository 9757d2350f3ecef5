package dev.phaxkit.phax.authoring;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.core.Markdown;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.GateProfile;
import dev.phaxkit.core.gate.guard.ProtectedPaths;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.util.ArrayList;
import java.util.List;

/** Tell a planner what this repository's config lets a plan use, and what it forbids. */
final class PlanningRules {
  private static final String ACCEPTANCE =
      """
      ## Acceptance tests

      An acceptance provider is configured, so one phase may write tests that are marked as expected
      failures, and a later phase then removes the marks and makes them pass. Add these two lines
      under the writing phase's effort, in the same paragraph:

          **Acceptance phase:** passed by phase-NN
          **Acceptance test files:** `path/one`, `path/two`

      The writing phase must create or edit those files, and no phase between the two may list them.
      A phase writes one set of tests or passes one, never both.
      """;

  private static final String INTERACTIVE =
      """
      ## Work for a person

      If the brief needs something that only a person can do, give it a phase whose only label is
      `**Mode:** interactive`. The run stops there and waits. Such a phase plans no file to create or
      edit, is neither first nor last, and never follows another like it.
      """;

  private PlanningRules() {}

  static String text(Config config) {
    List<String> sections = new ArrayList<>();
    if (!config.gateProfiles().isEmpty()) {
      sections.add(
          "## Gate profiles\n\nName one of these in the plan's `## Gate profile` section. Its commands check every phase.\n\n"
              + config.gateProfiles().stream().map(PlanningRules::item).collect(joining()));
    }
    List<String> globs = ProtectedPaths.of(config).globs();
    if (!globs.isEmpty()) {
      sections.add(
          "## Protected paths\n\nNo agent may change these, so plan no change to them: "
              + Markdown.codes(globs)
              + "\n");
    }
    if (config.hook(Hooks.ACCEPTANCE).isPresent()) {
      sections.add(ACCEPTANCE);
    }
    sections.add(INTERACTIVE);
    return String.join("\n", sections);
  }

  private static String item(GateProfile profile) {
    List<String> commands = profile.steps().stream().map(step -> step.command().text()).toList();
    return "- " + Markdown.code(profile.id()) + " runs " + Markdown.codes(commands) + "\n";
  }
}

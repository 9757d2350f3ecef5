package dev.phaxkit.phax.prompt;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.core.Markdown;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.GateStep;
import dev.phaxkit.core.config.PartialCommand;
import dev.phaxkit.core.gate.guard.ProtectedPaths;
import dev.phaxkit.core.plan.AcceptancePair;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.List;

/** What a run tells its agent. */
public final class Prompts {
  public static final String HANDOFF_FILE = Workspace.PHASE_CONTEXT + "/phase-handoff.md";

  public static final String HANDOFF =
      """
      The gate passed, and this phase is committed. Write `%s` for whoever comes next, who will not
      see this session. In a page or less, say what was delivered, what you decided and why, where
      it is (paths and names), and what is still open. Change no other file.
      """
          .formatted(HANDOFF_FILE);

  private static final String TASK =
      """
      You are carrying out one phase of a plan, in a git worktree of its own. Do this phase and no
      other, and keep to its planned files where you can. Do not commit or switch branch: phax
      commits your work once the gate passes.
      """;

  private static final String AGAIN =
      "An earlier turn was cut short, so look at what is already done before you change anything.\n";

  private static final String WRITE_TESTS =
      """
      ## Acceptance tests

      This phase writes acceptance tests, in %s.
      %s will make them pass, so do not write the code that they test. Mark every test that you add
      or change there as an expected failure, in the test framework's own way. Each must run and
      really fail. The acceptance provider checks this after the gate's other steps.
      """;

  private static final String PASS_TESTS =
      """
      ## Acceptance tests

      This phase must pass the acceptance tests that %s wrote, in %s.
      Remove their expected-failure marks. Only the marks may go: change nothing else in those
      files, and do not skip, weaken or delete a test. The acceptance provider checks this after the
      gate's other steps.
      """;

  private static final String PROTECTED =
      """
      ## Protected paths

      Do not create, change, rename or delete a file that matches one of these, in any letter case.
      Such a change fails the gate, even in a file that git ignores.

      """;

  private static final String CHECKS =
      """
      ## The checks are not yours to change

      Make the work pass the project's checks as they are. Unless your phase lists the file, do not change, add or
      delete a gate script, a build manifest, or the config of a linter, type checker, test runner, CI or phax, and
      do not remove, skip or focus a test. Never switch a linter or type checker off for a whole file. Each of
      these fails the gate. Adding tests is always fine. A person is shown every finding that you suppress.
      """;

  public static final String IF_A_CHECK_MUST_CHANGE =
      "If the phase cannot be done without one of those changes to a check, keep it and say why. The run then stops for a person to decide.\n";

  private static final int MAX_HANDOFF = 50_000;

  private Prompts() {}

  /**
   * Write a phase's first prompt.
   *
   * @param sections what the run and its providers add; an empty one is left out
   */
  public static String phase(
      Plan plan, Phase phase, boolean again, List<GateStep> gate, List<String> sections) {
    List<String> blocks = new ArrayList<>();
    blocks.add("# " + phase.id() + " of " + Text.oneLine(plan.title()) + "\n");
    blocks.add(again ? TASK + AGAIN : TASK);
    blocks.add("## The whole plan\n\n" + quoted(plan.text()));
    blocks.add("## Your phase\n\n" + quoted(phase.text()));
    blocks.addAll(sections);
    plan.acceptanceAt(phase.id()).ifPresent(pair -> blocks.add(acceptanceSection(pair, phase)));
    blocks.add(CHECKS);
    blocks.add(gateSection(gate));
    return blocks.stream().filter(block -> !block.isEmpty()).collect(joining("\n"));
  }

  public static String handoffSection(String phaseId, String note) {
    return "## Handoff from " + phaseId + "\n\n" + quoted(Text.clip(note, MAX_HANDOFF));
  }

  /** List the protected paths. The section is empty if there are none. */
  public static String protectedSection(Config config) {
    List<String> globs = ProtectedPaths.of(config).globs();
    return globs.isEmpty()
        ? ""
        : PROTECTED
            + globs.stream().map(glob -> "- " + Markdown.code(glob) + "\n").collect(joining());
  }

  private static String acceptanceSection(AcceptancePair pair, Phase phase) {
    String files = Markdown.codes(pair.files());
    return pair.writingPhase().equals(phase.id())
        ? WRITE_TESTS.formatted(files, pair.passingPhase())
        : PASS_TESTS.formatted(pair.writingPhase(), files);
  }

  private static String gateSection(List<GateStep> steps) {
    return steps.isEmpty()
        ? ""
        : "## The gate\n\nThese run in order when you finish, and all must pass. You may run them yourself.\n\n"
            + steps.stream().map(Prompts::stepItem).collect(joining());
  }

  private static String stepItem(GateStep step) {
    StringBuilder item = new StringBuilder("- " + Markdown.code(step.command().text()) + "\n");
    for (PartialCommand partial : step.partial()) {
      String use =
          switch (partial.kind()) {
            case FILES -> "Quicker, for the files that you put in the placeholder: ";
            case DIFF -> "Quicker, for what has changed: ";
          };
      item.append("  - ").append(use).append(Markdown.code(partial.text())).append('\n');
    }
    return item.toString();
  }

  private static String quoted(String markdown) {
    return Markdown.block(markdown.stripTrailing()) + "\n";
  }
}

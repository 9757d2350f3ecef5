package dev.phaxkit.phax.authoring;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.core.Markdown;
import dev.phaxkit.phax.agent.Access;
import dev.phaxkit.schemas.internal.Text;
import java.util.List;

/** What a planner is told, and the one command that it may be granted. */
record PlanningPrompt(boolean hasProvider, boolean hasBounds) {
  private static final String TASK =
      """
      # Write a plan

      Plan the work in the brief below for this repository. phax will carry the plan out one phase
      at a time: a new agent does each phase, the repository's checks must pass, and the phase
      becomes one commit. This session is read-only, so change no file.
      """;

  private static final String ASK_PROVIDER =
      """
      An architecture provider is configured. Before cutting phases, run `phax architecture`, or
      `phax architecture <path>...` for the parts that the plan touches. If it fails, read the code
      and its documentation instead.
      """;

  private static final String BOUNDS_AFTER_PARTS =
      """
      The command lists the repository's assignment bounds after the parts.
      """;

  private static final String BOUNDS_ALONE =
      """
      No architecture provider is configured, so read the architecture from the code and its
      documentation. Before cutting phases, run `phax architecture` all the same: it exits 1 with a
      line that says there is no provider, and then lists the repository's assignment bounds.
      """;

  private static final String ASSIGN =
      """
      Assign each phase its model and effort against those bounds. A phase that departs from its
      bound needs an `**Assignment reason:**` line.
      """;

  private static final String READ_THE_CODE =
      """
      No architecture provider is configured, so do not run `phax architecture`. Read the
      architecture from the code and its documentation.
      """;

  private static final String FORMAT =
      """
      Answer with the plan alone, as Markdown, with nothing before or after it. Number the phases
      from phase-01. Give paths from the repository's root, and `(none)` for an empty list. List as
      required only the commands that a phase's agent must be able to run. Follow this shape:
      """;

  Access access() {
    return new Access(
        Access.Mode.READ_ONLY, hasProvider || hasBounds ? List.of("phax architecture") : List.of());
  }

  String text(String brief, String rules, String shape) {
    return String.join(
        "\n",
        TASK,
        "## Architecture\n",
        architecture(),
        rules,
        "## Your answer\n",
        FORMAT,
        "```markdown\n" + shape + "```\n",
        "## Brief\n",
        brief + "\n");
  }

  static String correction(String draft, List<String> findings) {
    return "Your answer was saved as this file:\n\n"
        + Markdown.block(draft.stripTrailing())
        + "\n\nIt is not a valid plan:\n\n"
        + findings.stream().map(finding -> "- " + Text.oneLine(finding) + "\n").collect(joining())
        + "\nAnswer with the whole plan again, corrected, with nothing before or after it.\n";
  }

  private String architecture() {
    if (hasProvider) {
      return hasBounds ? ASK_PROVIDER + BOUNDS_AFTER_PARTS + ASSIGN : ASK_PROVIDER;
    }
    return hasBounds ? BOUNDS_ALONE + ASSIGN : READ_THE_CODE;
  }
}

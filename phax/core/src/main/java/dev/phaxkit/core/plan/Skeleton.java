package dev.phaxkit.core.plan;

import dev.phaxkit.core.Markdown;
import java.util.Optional;

/** The plan that an author starts from, and the placeholders that it leaves to fill in. */
public final class Skeleton {
  public static final String PHASE_TITLE = "What this phase delivers";
  public static final String TASK = "What to do, and how to tell that it is done.";
  public static final String COMMIT_SUBJECT = "feat: say what changes";
  public static final String COMMIT_BODY = "Say why.";

  private static final String TEXT =
      """
      # %s

      %s## Required commands
      - (none)

      ## phase-01 — %s {#phase-01}

      **Recommended model:** claude-sonnet-5-5
      **Recommended effort:** medium

      %s

      ### Planned files to create
      - (none)

      ### Planned files to edit
      - (none)

      ### Optional files that may be edited
      - (none)

      ### Commit subject
      %s

      ### Commit body
      %s
      """;

  private Skeleton() {}

  /** Write it, with no front matter. */
  public static String text(String title, Optional<String> gateProfile) {
    String profile =
        gateProfile.map(id -> "## Gate profile\n" + Markdown.code(id) + "\n\n").orElse("");
    return TEXT.formatted(title, profile, PHASE_TITLE, TASK, COMMIT_SUBJECT, COMMIT_BODY);
  }
}

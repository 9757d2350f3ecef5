package dev.phaxkit.core.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;

/** Write plans for tests. */
public final class Plans {
  private Plans() {}

  /** Write a phase. Each list is its items, separated by spaces, or empty. */
  public static String phase(
      int number, String assignment, String creates, String edits, String optional) {
    String[] words = assignment.split(" ", 3);
    return String.format(
        Locale.ROOT,
        """

        ## phase-%02d — Step

        **Recommended model:** %s
        **Recommended effort:** %s
        %s

        ### Planned files to create
        %s

        ### Planned files to edit
        %s

        ### Optional files that may be edited
        %s

        ### Commit subject
        Take a step
        """,
        number,
        words[0],
        words[1],
        words.length > 2 ? "**Assignment reason:** " + words[2] : "",
        list(creates),
        list(edits),
        list(optional));
  }

  public static Plan of(String... blocks) {
    PlanReading reading = PlanReader.read("# Title\n" + String.join("", blocks));
    assertThat(reading.faults()).isEmpty();
    return reading.plan().orElseThrow();
  }

  private static String list(String items) {
    return items.isEmpty() ? "- (none)" : "- `" + items.replace(" ", "`\n- `") + "`";
  }
}

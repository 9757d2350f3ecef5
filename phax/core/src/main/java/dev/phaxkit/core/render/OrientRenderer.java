package dev.phaxkit.core.render;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.core.Markdown;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.orient.OrientNote;
import dev.phaxkit.schemas.orient.OrientRow;
import java.util.List;
import java.util.Optional;

/** Write what {@code phax orient} prints, and what a phase's prompt takes from it. */
public final class OrientRenderer {
  private static final String NOTHING = "No orientation available.\n";
  private static final int PROMPT_ROWS = 50;

  private OrientRenderer() {}

  public static String index(List<OrientRow> rows) {
    return rows.isEmpty()
        ? NOTHING
        : rows.stream().map(row -> heading(row) + "\n").collect(joining());
  }

  public static String expansion(Optional<OrientNote> note) {
    return note.map(found -> Markdown.withoutTrailingNewlines(found.body()) + "\n").orElse(NOTHING);
  }

  /** Write a section of a prompt, which is empty if there is no row. */
  public static String promptSection(List<OrientRow> rows) {
    if (rows.isEmpty()) {
      return "";
    }
    StringBuilder text = new StringBuilder("## Orientation\n\n");
    text.append("These apply to this phase's files. `phax orient <id>` prints one in full, and");
    text.append(" `phax orient --file <path>` lists those of any other file.\n\n");
    for (OrientRow row : rows.subList(0, Math.min(rows.size(), PROMPT_ROWS))) {
      text.append("- ")
          .append(heading(row))
          .append(" (when: ")
          .append(Text.oneLine(row.trigger()))
          .append(")\n");
    }
    if (rows.size() > PROMPT_ROWS) {
      text.append("- … ").append(Text.andMore(rows.size() - PROMPT_ROWS)).append('\n');
    }
    return text.toString();
  }

  private static String heading(OrientRow row) {
    return "["
        + Json.word(row.severity())
        + "] "
        + Text.oneLine(row.id())
        + " — "
        + Text.oneLine(row.title());
  }
}

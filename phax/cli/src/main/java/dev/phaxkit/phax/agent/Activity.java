package dev.phaxkit.phax.agent;

import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Json;

/** One thing that an agent does during a turn. */
public record Activity(Kind kind, String subject) {
  private static final int MAX_SHOWN = 100;

  /** What it does with its subject. */
  public enum Kind {
    RUNS,
    WRITES,
    /** It calls any other tool. */
    USES,
    SAYS
  }

  /** Tell whether it can change something, and so is shown without {@code --verbose}. */
  public boolean isAction() {
    return kind == Kind.RUNS || kind == Kind.WRITES;
  }

  /**
   * Write it as one short line. What could move the cursor or reorder the text is spelled out or
   * replaced.
   */
  public String line() {
    return Json.word(kind)
        + ": "
        + Text.escapeControls(Text.clip(subject.strip(), MAX_SHOWN))
            .replaceAll("\\p{Cf}", "\uFFFD");
  }
}

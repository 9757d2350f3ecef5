package dev.phaxkit.sarif.log;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** SARIF's severities, lowest first. */
public enum Level {
  NONE,
  NOTE,
  WARNING,
  ERROR;

  /** Return the level with this name in any letter case, or null. */
  public static @Nullable Level named(@Nullable String name) {
    for (Level level : values()) {
      if (level.name().equalsIgnoreCase(name)) {
        return level;
      }
    }
    return null;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}

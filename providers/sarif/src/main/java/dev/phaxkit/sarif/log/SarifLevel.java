package dev.phaxkit.sarif.log;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** SARIF's severities, lowest first. */
public enum SarifLevel {
  NONE,
  NOTE,
  WARNING,
  ERROR;

  /** Return the level with this name in any letter case, or null. */
  public static @Nullable SarifLevel named(@Nullable String name) {
    for (SarifLevel level : values()) {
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

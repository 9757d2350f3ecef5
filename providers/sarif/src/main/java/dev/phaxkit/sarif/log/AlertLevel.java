package dev.phaxkit.sarif.log;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** SARIF's severities, lowest first. */
public enum AlertLevel {
  NONE,
  NOTE,
  WARNING,
  ERROR;

  private static final List<AlertLevel> ALL = List.of(values());

  /** Return the level with this name in any letter case, or null. */
  public static @Nullable AlertLevel named(@Nullable String name) {
    for (AlertLevel level : ALL) {
      if (level.name().equalsIgnoreCase(name)) {
        return level;
      }
    }
    return null;
  }

  /** Read a severity as other formats spell it. What is unknown counts as an error. */
  static AlertLevel ofWord(String word) {
    return switch (word.toLowerCase(Locale.ROOT)) {
      case "warning", "warn", "w" -> WARNING;
      case "note", "info", "information", "style", "hint", "n", "i" -> NOTE;
      default -> ERROR;
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}

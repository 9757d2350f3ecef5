package dev.phaxkit.core.process;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Map;

/** The environment as the caller had it, before the launcher changed it for the JVM. */
final class CallerEnvironment {
  /** Tells a launcher that phax or the kit started it, so it must not build. */
  private static final String NESTED = "PHAX_NESTED";

  private static final String SAVED = "PHAX_CALLER_";

  private CallerEnvironment() {}

  // Edit the map in place. A copy would decode every variable, and could change bytes that are not
  // valid text.
  static void restore(Map<String, String> environment) {
    for (String key : new ArrayList<>(environment.keySet())) {
      if (key.startsWith(SAVED)) {
        String saved = requireNonNullElse(environment.remove(key), "");
        String name = key.substring(SAVED.length());
        if (saved.isEmpty()) {
          environment.remove(name);
        } else {
          environment.put(name, saved.substring(1));
        }
      }
    }
  }

  static void mark(Map<String, String> environment) {
    environment.put(NESTED, "1");
  }
}

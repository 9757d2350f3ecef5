package dev.phaxkit.core.config;

import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.List;

/** List what a run would start, for {@code phax validate} and {@code phax run --dry-run}. */
public final class ConfigListing {
  private ConfigListing() {}

  /**
   * Return a line for each setup command, gate profile, step and cleanup command, in that order.
   */
  public static List<String> commands(Config config) {
    List<String> lines = new ArrayList<>();
    config.setup().forEach(command -> lines.add("setup: " + command));
    List<GateProfile> profiles = config.gateProfiles();
    String inUse = config.gateProfile().map(GateProfile::id).orElse("");
    for (GateProfile profile : profiles) {
      List<String> notes = new ArrayList<>();
      if (profile.id().equals(profiles.get(0).id())) {
        notes.add("the default");
      } else if (profile.id().equals(inUse)) {
        notes.add("used by this plan");
      }
      notes.add(profile.layer());
      lines.add("gate profile: " + profile.id() + " (" + String.join(", ", notes) + ")");
      profile.steps().forEach(step -> addStep(step, lines));
    }
    config.cleanup().forEach(command -> lines.add("cleanup: " + command));
    if (!config.protectedPaths().isEmpty()) {
      lines.add("protected paths: " + String.join(", ", config.protectedPaths()));
    }
    return lines;
  }

  private static void addStep(GateStep step, List<String> lines) {
    lines.add(
        "gate step: "
            + step.command()
            + " ("
            + Json.word(step.firing())
            + ", "
            + Json.word(step.output())
            + ")");
    for (PartialCommand partial : step.partial()) {
      lines.add("partial command: " + partial.text() + " (" + Json.word(partial.kind()) + ")");
    }
  }
}

package dev.phaxkit.core.config;

import dev.phaxkit.core.PhaxException;
import java.nio.file.Path;
import java.util.List;

/** Fuzz {@code phax.json}. Run it with {@code bin/fuzz}. */
public final class ConfigFuzzer {
  private ConfigFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    try {
      ConfigLayer layer = LayerReader.read(input, ConfigFiles.PROJECT);
      Config config =
          new Config(
              List.of(layer),
              Path.of("/repo"),
              Path.of("/repo"),
              new Config.Homes(Path.of("/home"), null));
      if (config.gateSteps().stream().anyMatch(step -> step.command().words().isEmpty())) {
        throw new AssertionError("A step with no program was accepted");
      }
    } catch (PhaxException refusal) {
      if (!refusal.reason().startsWith(ConfigFiles.PROJECT)) {
        throw refusal;
      }
    }
  }
}

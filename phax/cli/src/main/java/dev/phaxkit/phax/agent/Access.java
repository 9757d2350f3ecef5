package dev.phaxkit.phax.agent;

import dev.phaxkit.core.config.Config;
import java.util.List;
import java.util.stream.Stream;

/**
 * What an agent may do in a turn.
 *
 * @param commands the commands it may run, each as a prefix
 */
public record Access(Mode mode, List<String> commands) {
  /** How far an agent may change things. */
  public enum Mode {
    READ_ONLY,
    EDITING,
    UNSAFE
  }

  public Access {
    commands = List.copyOf(commands);
  }

  /** Return what a phase's agent may do: edit, and run the config's commands and the hooks. */
  public static Access inARun(Config config) {
    Stream<String> hooks = Stream.of("phax orient", "phax architecture", "phax brief");
    return new Access(
        config.isUnsafe() ? Mode.UNSAFE : Mode.EDITING,
        Stream.concat(config.grantedCommands().stream(), hooks).distinct().toList());
  }
}

package dev.phaxkit.phax.agent;

import java.util.List;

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
}

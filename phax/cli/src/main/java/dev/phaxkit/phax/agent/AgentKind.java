package dev.phaxkit.phax.agent;

import dev.phaxkit.schemas.internal.Text;
import java.util.List;
import java.util.Optional;

/**
 * The agent that a model belongs to. It is told by the id's form, so new models need no change
 * here.
 */
public enum AgentKind {
  CLAUDE("claude", "Claude Code"),
  CODEX("codex", "Codex"),
  VIBE("vibe", "Mistral Vibe");

  private final String executable;
  private final String product;

  AgentKind(String executable, String product) {
    this.executable = executable;
    this.product = product;
  }

  public String executable() {
    return executable;
  }

  public String product() {
    return product;
  }

  /**
   * Tell whether a command can be granted. Claude Code's rule is {@code Bash(COMMAND:*)}, so a
   * parenthesis in the command would end it early.
   */
  public boolean canBeGranted(String command) {
    return this != CLAUDE || !(command.contains("(") || command.contains(")"));
  }

  public boolean reportsPrice() {
    return this == CLAUDE;
  }

  /** Return the command with which a person goes on with one of its sessions. */
  public List<String> commandToEnter(String session) {
    return List.of(executable, this == CODEX ? "resume" : "--resume", session);
  }

  public static Optional<AgentKind> of(String model) {
    if (model.startsWith("claude-")) {
      return Optional.of(CLAUDE);
    }
    if (model.startsWith("gpt-")) {
      return Optional.of(CODEX);
    }
    return model.contains("mistral") || model.contains("devstral")
        ? Optional.of(VIBE)
        : Optional.empty();
  }

  /** Say that a model belongs to no agent, and which ones do. */
  public static String unknownModel(String model) {
    return "the model "
        + Text.quote(model)
        + " belongs to no known agent: use claude-*, gpt-*, or an id that holds mistral or devstral";
  }
}

package dev.phaxkit.sdk;

/**
 * A tool started but did not do its job, perhaps because of something that an agent wrote.
 *
 * <p>The message goes to stderr and the provider exits 1 with no report. A gate step then fails,
 * and the agent is shown the message. {@link ToolRun#failure} makes one with the tool's output.
 */
public final class ToolFailedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  ToolFailedException(String message) {
    super(message);
  }
}

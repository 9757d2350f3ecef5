package dev.phaxkit.sdk;

import static java.util.Objects.requireNonNull;

/**
 * The exit code and output of one call to a provider.
 *
 * @param exitCode 0 for an answer or a {@code refused} report, 1 for a decline, 2 if the arguments
 *     chose no hook
 * @param stdout the answer or the {@code refused} report, as one line of JSON, or nothing
 * @param stderr the reason for a decline, or nothing
 */
public record Reply(int exitCode, String stdout, String stderr) {
  public Reply {
    requireNonNull(stdout, "stdout");
    requireNonNull(stderr, "stderr");
  }
}

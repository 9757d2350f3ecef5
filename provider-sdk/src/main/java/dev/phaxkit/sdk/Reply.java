package dev.phaxkit.sdk;

import static java.util.Objects.requireNonNull;

/**
 * What a provider's process would leave behind.
 *
 * @param exitCode 0 for an answer, 1 for a decline, 2 if the arguments chose no hook
 * @param stdout the answer, as one line of JSON, or nothing
 * @param stderr the reason for a decline, or nothing
 */
public record Reply(int exitCode, String stdout, String stderr) {
  public Reply {
    requireNonNull(stdout, "stdout");
    requireNonNull(stderr, "stderr");
  }
}

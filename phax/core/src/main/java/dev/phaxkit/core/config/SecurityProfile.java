package dev.phaxkit.core.config;

/** The values of {@code security.profile}. */
enum SecurityProfile {
  SECURE,
  UNSAFE,
  /** Upstream runs the agent in a sandbox of its own. This phax has none, and refuses to run. */
  ISOLATED
}

package dev.phaxkit.phax.config;

import java.time.Duration;

/** A hook that a config declares under a key of its own, with the time that it is given. */
public enum HookKey {
  ARCHITECTURE("architecture", "architecture provider", 60),
  ORIENT("orient", "orient provider", 60),
  BRIEF("brief", "brief provider", 60),
  SCOPES("scopes", "scope provider", 60),
  PLAN_AUDITOR("planAuditor", "plan auditor", 30);

  private final String key;
  private final String noun;
  private final int seconds;

  HookKey(String key, String noun, int seconds) {
    this.key = key;
    this.noun = noun;
    this.seconds = seconds;
  }

  public String key() {
    return key;
  }

  /** Return what a message calls the provider. */
  public String noun() {
    return noun;
  }

  public Duration limit() {
    return Duration.ofSeconds(seconds);
  }
}

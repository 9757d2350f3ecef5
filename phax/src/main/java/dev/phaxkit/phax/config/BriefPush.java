package dev.phaxkit.phax.config;

/** What a phase's prompt takes from its brief. */
public enum BriefPush {
  FINDINGS,
  FINDINGS_AND_RULES
}

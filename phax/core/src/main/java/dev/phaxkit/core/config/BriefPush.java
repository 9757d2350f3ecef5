package dev.phaxkit.core.config;

import dev.phaxkit.schemas.internal.hook.Hooks;

/** What a phase's prompt takes from its brief. */
public enum BriefPush {
  FINDINGS,
  FINDINGS_AND_RULES;

  public static BriefPush in(Config config) {
    String push = config.hook(Hooks.BRIEF).map(brief -> brief.settings().get("push")).orElse("");
    return push.equals("findings-and-rules") ? FINDINGS_AND_RULES : FINDINGS;
  }
}

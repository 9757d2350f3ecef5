package dev.phaxkit.dist;

import dev.phaxkit.conformance.HostConformance;

/** Host cases from every area, for a quick build. {@link PhaxConformanceIT} runs them all. */
@HostConformance(
    command = "bin/phax",
    only = {
      "acceptance/request/next-phase",
      "agent/editing/*",
      "architecture/parts/*-example",
      "architecture/request-paths/example",
      "architecture/required-keys/parts",
      "architecture/stamp-reading/next-patch",
      "auditor/request/two-phases",
      "authoring/answer/claude",
      "bounds/lines/three-kinds",
      "brief/prompt/findings",
      "cli/usage/unknown-flag",
      "config/precedence/local-over-both",
      "diagnostics/prompt-lines/failing-then-pending",
      "gate/steps/terminal-step",
      "gate-profile/choice/bare",
      "gate-report/fix-prompt/locations",
      "gate-request/contents/two-phases",
      "guard/refusal-line/run",
      "interactive/resume/with-a-change",
      "lint/output/rows",
      "orient/output/rows",
      "plan/lenience/bom-and-crlf",
      "process/declined/example",
      "process/stopping/sigterm",
      "partial/offer/*",
      "protected/restore/*",
      "resume/step/gate",
      "run/phases/commits",
      "scopes/request/first-of-two"
    })
class HostSampleIT {}

// A gate step that finds merge conflict markers. Only the report may go to stdout.
// With "input": "gate-request" in phax.json, it would get the phase and the plan on stdin.
// That request may span many lines, so read stdin to its end.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";

@CONFLICTS@
@FINDINGS@
let report;
try {
  report = { outcome: "checked", findings: toFindings(findConflicts()), review: [] };
} catch (error) {
  // A refusal stops the run for a person to put right. Findings go to the agent.
  report = { outcome: "refused", reason: error.message, remedy: "Install git, and run in a working tree." };
}
console.log(JSON.stringify({ $schema: "https://docs.phax.run/schemas/gate-report/0.21.0.json", ...report }));

// A gate step that finds merge conflict markers. Only the report may go to stdout.
// With "input": "gate-request" in phax.json, it would get the phase and the plan on stdin.
import { spawnSync } from "node:child_process";

const $schema = "https://docs.phax.run/schemas/gate-report/0.21.0.json";
const rule = "no-conflict-markers";

const grep = spawnSync("git", ["grep", "--untracked", "-Ilz", "^<<<<<<< "], { encoding: "utf8" });
if (grep.status === 0 || grep.status === 1) {
  const findings = grep.stdout.split("\0").slice(0, -1).map((file) => ({
    // The same id next time lets phax mark the finding as still failing.
    id: `${rule}:${file}`,
    rule,
    location: { file, lines: null },
    message: "holds a merge conflict marker",
    related: [],
    guide: null,
  }));
  console.log(JSON.stringify({ $schema, outcome: "checked", findings, review: [] }));
} else {
  const reason = `git grep failed: ${grep.error ?? grep.stderr}`;
  const remedy = "Install git, and run in a working tree.";
  console.log(JSON.stringify({ $schema, outcome: "refused", reason, remedy }));
}

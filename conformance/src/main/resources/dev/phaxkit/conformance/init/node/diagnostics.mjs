// A gate step that finds merge conflict markers. It gets no request, and must always print its
// document: phax takes the verdict from that, not from the exit code.
import { spawnSync } from "node:child_process";

const grep = spawnSync("git", ["grep", "--untracked", "-Ilz", "^<<<<<<< "], { encoding: "utf8" });
if (grep.status !== 0 && grep.status !== 1) {
  console.error(`git grep failed: ${grep.error ?? grep.stderr}`);
  process.exit(1);
}

const diagnostics = grep.stdout.split("\0").slice(0, -1).map((file) => ({
  rule: "no-conflict-markers",
  class: "invariant",
  location: { file },
  message: "holds a merge conflict marker",
  repair: "Resolve the conflict and remove the markers.",
}));
console.log(JSON.stringify({ diagnostics }));

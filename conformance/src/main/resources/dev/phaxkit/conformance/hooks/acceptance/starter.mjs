// Judges acceptance tests. Only the report may go to stdout.
// One phase writes tests that are marked as expected failures, and a later one removes the marks and
// makes them pass. Here a test is a sh script that exits 0 when it passes, and the mark is a line of
// its own. For a test runner that writes JUnit XML, use phax-junit in place of this provider.
import { spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
@PRELUDE@
const MARK = /^# expected-failure.*\r?\n?/gm;
const MESSAGES = {
  "test-missing": "this test file does not exist",
  "mark-missing": "the writing phase must mark this test with the line: # expected-failure",
  "test-passes-already": "this test passes before its feature is built, so it proves nothing",
  "mark-left": "this test is still marked as an expected failure",
  "test-changed": "this test differs from what the writing phase committed: only its mark may go",
  "test-fails": "this test fails: run it with sh to see why",
};

const git = (...words) => spawnSync("git", words, { encoding: "utf8", maxBuffer: Infinity });
const passes = (file) => spawnSync("sh", [`./${file}`], { stdio: ["ignore", 2, 2] }).status === 0;
const isMarked = (text) => text.search(MARK) >= 0;

// Returns the rule that a test file breaks, if any.
function brokenRule(file) {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return "test-missing";
  const text = readFileSync(file, "utf8");
  if (verdict === "authored") {
    if (!isMarked(text)) return "mark-missing";
    return passes(file) ? "test-passes-already" : null;
  }
  const written = git("show", `${acceptanceCommit}:${file}`).stdout;
  if (!isMarked(written)) return "mark-missing";
  if (isMarked(text)) return "mark-left";
  if (text !== written.replace(MARK, "")) return "test-changed";
  return passes(file) ? null : "test-fails";
}

const { $schema, verdict, acceptanceCommit, files } = await readRequest();
if (!String($schema).includes("/acceptance-request/")) decline("expected an acceptance-request");
if (verdict !== "authored" && verdict !== "passed") decline("verdict must be authored or passed");
if (!isStrings(files)) decline("files must be a list of paths");

let report;
if (verdict === "passed" && git("cat-file", "-e", `${acceptanceCommit}^{commit}`).status !== 0) {
  const reason = `git cannot find the writing phase's commit, ${acceptanceCommit}`;
  report = { outcome: "refused", reason, remedy: "Run in the repository that has that commit." };
} else {
  // A file has at most one finding, so its rule and path make a unique id.
  const findings = [...new Set(files)].flatMap((file) => {
    const rule = brokenRule(file);
    const location = { file, lines: null };
    return rule ? [{ id: `${rule}:${file}`, rule, location, message: MESSAGES[rule], related: [], guide: null }] : [];
  });
  report = { outcome: "checked", findings, review: [] };
}
answer({ $schema: "https://docs.phax.run/schemas/gate-report/0.21.0.json", ...report });

// Gives the rules over some files, and where they are broken. Only the answer may go to stdout.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
@PRELUDE@
@CONFLICTS@
@FINDINGS@
const { $schema, files, phase, phases } = await readRequest();
if (!String($schema).includes("/brief-request/")) decline("expected a brief-request");

// Inside a phase, null stands for the files that the phase plans.
const paths = files ?? (Array.isArray(phases) && phases.find((each) => each?.id === phase)?.files);
if (!isStrings(paths)) decline("files must be a list of paths, or null inside a phase");

// A path is a file or a folder. Whole segments are compared, so src/core does not hold src/core2.
const isAsked = ({ file }) => paths.some((path) => path === "." || `${file}/`.startsWith(path.replace(/\/?$/, "/")));

// A conflict fails any phase's gate, so it is due at once. Outside a phase, due must be null.
const due = phase ? "this-phase" : null;
try {
  answer({
    $schema: "https://docs.phax.run/schemas/brief-report/0.21.0.json",
    rules: paths.length ? [{ rule: "no-conflict-markers", files: paths, guide: null }] : [],
    findings: toFindings(findConflicts().filter(isAsked)).map((finding) => ({ ...finding, due })),
  });
} catch (error) {
  decline(error.message);
}

// A gate step that finds merge conflict markers. It gets no request. phax takes the verdict from
// the document on stdout, so print one even when there are no findings.
import { spawnSync } from "node:child_process";

@CONFLICTS@
try {
  const diagnostics = findConflicts().map(({ rule, file, line, message }) => ({
    rule,
    class: "invariant",
    location: { file, line },
    message,
    repair: "Resolve the conflict and remove the markers.",
  }));
  console.log(JSON.stringify({ diagnostics }));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

// Gives the rules over some files, and where they are broken. Only the answer may go to stdout.
@PRELUDE@
const { $schema, files, phase, phases } = await readRequest();
if (!String($schema).includes("/brief-request/")) decline("expected a brief-request");

// Inside a phase, null stands for the files that the phase plans.
const paths = files ?? (Array.isArray(phases) && phases.find((each) => each?.id === phase)?.files);
if (!isStrings(paths)) decline("files must be a list of paths, or null inside a phase");

answer({
  $schema: "https://docs.phax.run/schemas/brief-report/0.21.0.json",
  rules: paths.length ? [{ rule: "Leave no merge conflict marker.", files: paths, guide: null }] : [],
  findings: [],
});

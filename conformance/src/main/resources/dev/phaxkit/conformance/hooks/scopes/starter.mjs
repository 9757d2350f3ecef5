// Says which scopes are closed at a phase's gate. Only the answer may go to stdout.
@PRELUDE@
const { phase, phases } = await readRequest();
if (!Array.isArray(phases) || !phases.every((each) => isStrings(each?.files))) {
  decline("phases must be a list of {id, files}");
}
const next = phases.findIndex(({ id }) => id === phase) + 1;
if (next === 0) decline("phase must be the id of one of the phases");

// A scope is a top-level folder. It closes with the last phase that plans a file in it.
const scopes = (some) => new Set(some.flatMap(({ files }) => files.map((f) => f.split("/")[0])));
const open = scopes(phases.slice(next));
answer({ closed: [...scopes(phases.slice(0, next))].filter((scope) => !open.has(scope)) });

// Reviews a plan's shape for `phax plans lint`. Only the answer may go to stdout.
@PRELUDE@
const MOST_FILES = 10;

const { phases } = await readRequest();
const isPhase = (each) => typeof each?.id === "string" && isStrings(each.files);
if (!Array.isArray(phases) || !phases.every(isPhase)) decline("phases must be a list of {id, files}");

answer({
  findings: phases
    .filter(({ files }) => files.length > MOST_FILES)
    .map(({ id, files }) => ({ message: `plans ${files.length} files: split it`, phases: [id] })),
});

// Lists and expands the rules over some files. Only the answer may go to stdout.
@PRELUDE@
// A row applies to the paths that start with its prefix, such as "src/core/".
const NOTES = [
  {
    prefix: "",
    row: { id: "small-steps", title: "Keep changes small", severity: "info", trigger: "any change" },
    body: "Change only what the phase asks for.",
  },
];

const { files, expand } = await readRequest();
if (typeof expand === "string") {
  const note = NOTES.find(({ row }) => row.id === expand);
  answer({ row: note ? { ...note.row, body: note.body } : null });
} else if (isStrings(files)) {
  const notes = NOTES.filter(({ prefix }) => files.some((file) => file.startsWith(prefix)));
  answer({ rows: notes.map(({ row }) => row) });
} else {
  decline("expected files, a list of paths, or expand, an id");
}

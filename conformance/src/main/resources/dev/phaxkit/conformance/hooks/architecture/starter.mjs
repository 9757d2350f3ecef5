// Tells a planner how this repository is built. Only the answer may go to stdout.
@PRELUDE@
const { $schema, files } = await readRequest();
if (!String($schema).includes("/architecture-request/")) decline("expected an architecture-request");
if (files !== null && !isStrings(files)) decline("files must be null or a list of paths");

// With paths in `files`, the answer may leave out the parts that hold none of them.
answer({
  $schema: "https://docs.phax.run/schemas/architecture-report/0.26.0.json",
  body: "# Architecture\n\nName the layers here, and the direction of their dependencies.",
  // Bounds in phax.json refer to a part by its id, so keep it stable.
  parts: [{ id: "repository", name: "repository", description: "Every file.", globs: ["**"] }],
});

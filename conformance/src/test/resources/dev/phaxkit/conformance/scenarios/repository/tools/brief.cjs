const { blocks, findings, serve, within } = require("./lint.cjs");

serve("brief-report/0.21.0", (request) => {
  const planned = request.phases?.find((phase) => phase.id === request.phase).files;
  const paths = request.files ?? planned;
  const rules = new Map();
  for (const block of blocks()) {
    const files = paths.filter((each) => within(each, block.folder) || within(block.folder, each));
    for (const rule of files.length ? Object.keys(block.rules) : []) {
      rules.set(rule, [...new Set([...(rules.get(rule) ?? []), ...files])]);
    }
  }
  const due = (file) => (!planned ? null : planned.includes(file) ? "this-phase" : "later");
  return {
    rules: [...rules].map(([rule, files]) => ({ rule, files, guide: null })),
    findings: findings()
      .filter((finding) => paths.some((each) => within(finding.location.file, each)))
      .map((finding) => ({ ...finding, due: due(finding.location.file) })),
  };
});

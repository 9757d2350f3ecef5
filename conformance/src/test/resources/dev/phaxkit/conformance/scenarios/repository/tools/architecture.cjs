// One part for each folder under src, described by the ESLint rules that hold there.
const { blocks, fs, git, serve, within } = require("./lint.cjs");

serve("architecture-report/0.26.0", (request) => {
  const files = git("ls-files", "--cached", "--others", "--exclude-standard", "src");
  const folders = [...new Set(files.map((file) => file.split("/").slice(0, 2).join("/")))].sort();
  const config = blocks();
  const rulesOf = (folder) =>
    config.filter((block) => within(folder, block.folder)).flatMap((block) => Object.keys(block.rules));
  const asked = (folder) => request.files.some((each) => within(each, folder) || within(folder, each));
  const parts = folders
    .filter((folder) => request.files === null || asked(folder))
    .map((folder) => ({
      id: folder.replace("/", "-"),
      name: folder,
      description: "Linted for: " + rulesOf(folder).join(", "),
      globs: [folder + "/**"],
    }));
  return { body: "Each folder under src is a part.", parts };
});

// Run ESLint and turn its messages into phax findings.
const { execFileSync, spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");

const root = process.cwd();
const git = (...words) => execFileSync("git", words, { encoding: "utf8" }).split("\n").filter(Boolean);

function runEslint() {
  const targets = ["."];
  const run = spawnSync(
    process.execPath,
    ["node_modules/eslint/bin/eslint.js", "--format", "json", ...targets],
    { cwd: root, encoding: "utf8" },
  );
  // ESLint exits 1 when it has findings. So does Node when ESLint is not installed.
  if (run.status > 1 || !run.stdout) throw new Error("ESLint did not run: " + reason(run.stderr));
  return JSON.parse(run.stdout);
}

function reason(stderr) {
  return (stderr.match(/Cannot find .*/) ?? [stderr.trim()])[0];
}

function findings() {
  const repeats = new Map();
  const found = [];
  for (const result of runEslint()) {
    const file = path.relative(root, result.filePath);
    for (const message of result.messages) {
      const rule = message.ruleId ?? "syntax";
      const text = result.source.split("\n")[message.line - 1].trim();
      const key = `${rule}:${file}:${text}`;
      repeats.set(key, (repeats.get(key) ?? 0) + 1);
      found.push({
        id: `${key}:${repeats.get(key)}`,
        rule,
        location: { file, lines: [message.line, message.endLine ?? message.line] },
        message: message.message,
        related: [],
        guide: null,
      });
    }
  }
  return found;
}

// Each block of the config that has a name covers one folder.
function blocks() {
  return require(path.join(root, "eslint.config.js"))
    .filter((block) => block.name)
    .map((block) => ({ ...block, folder: block.files[0].replace(/\/\*\*.*/, "") }));
}

const within = (file, folder) => file === folder || file.startsWith(folder + "/");

function serve(format, answer) {
  try {
    const request = JSON.parse(fs.readFileSync(0, "utf8"));
    const $schema = `https://docs.phax.run/schemas/${format}.json`;
    console.log(JSON.stringify({ $schema, ...answer(request) }));
  } catch (error) {
    console.error(error.message.split("\n")[0]);
    process.exitCode = 1;
  }
}

module.exports = { blocks, findings, fs, git, serve, within };

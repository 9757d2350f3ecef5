// Stands in for ESLint 9 where there is no network: three rules, and its JSON format and exit codes.
const fs = require("node:fs");
const path = require("node:path");

const RULES = [
  ["no-var", 2, /^var /, "Unexpected var, use let or const instead."],
  ["eqeqeq", 2, / == /, "Expected '===' and instead saw '=='."],
  ["no-debugger", 1, /^debugger/, "Unexpected 'debugger' statement."],
];
const words = process.argv.slice(4);
const filesIn = (name) =>
  fs.statSync(name).isDirectory()
    ? fs.readdirSync(name).sort().flatMap((entry) => filesIn(path.join(name, entry)))
    : [name];

const results = words
  .filter((word) => !word.startsWith("--"))
  .flatMap((target) => filesIn(target === "." ? "src" : target))
  .filter((file) => file.endsWith(".js"))
  .map((file) => {
    let source = fs.readFileSync(file, "utf8");
    if (words.includes("--fix") && /^var /m.test(source)) {
      fs.writeFileSync(file, (source = source.replace(/^var /gm, "let ")));
    }
    const messages = source.split("\n").flatMap((text, i) =>
      RULES.filter(([, severity, pattern]) => pattern.test(text) && (severity === 2 || !words.includes("--quiet")))
        .map(([ruleId, severity, pattern, message]) =>
          ({ ruleId, severity, message, line: i + 1, column: text.search(pattern) + 1, endLine: i + 1 })),
    );
    return { filePath: path.resolve(file), messages, source };
  });
console.log(JSON.stringify(results));
process.exitCode = results.some((result) => result.messages.some((each) => each.severity === 2)) ? 1 : 0;

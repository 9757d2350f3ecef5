/* eslint-disable */
// An ESLint formatter that writes SARIF, for the phax-sarif commands in phax.json.
// The package @microsoft/eslint-formatter-sarif can take its place.
const { pathToFileURL } = require("url");

function toResult(file, message) {
  const physicalLocation = { artifactLocation: { uri: pathToFileURL(file.filePath).href } };
  if (message.line > 0) {
    physicalLocation.region = { startLine: message.line, endLine: message.endLine };
  }
  return {
    ruleId: message.ruleId || (message.fatal ? "syntax-error" : "eslint"),
    level: message.severity === 2 ? "error" : "warning",
    message: { text: message.message },
    locations: [{ physicalLocation }],
  };
}

// ESLint warns of a file that it was asked about but ignores. That is no fault in the file.
const isFinding = (message) => message.ruleId || !message.message.startsWith("File ignored");

module.exports = (files) =>
  JSON.stringify({
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "ESLint" } },
        results: files.flatMap((file) =>
          file.messages.filter(isFinding).map((message) => toResult(file, message)),
        ),
      },
    ],
  });

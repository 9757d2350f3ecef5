const { defineConfig } = require("eslint/config");

module.exports = defineConfig([
  { name: "sources", files: ["src/**/*.js"], rules: { "no-var": "error", eqeqeq: "error", "no-debugger": "warn" } },
]);

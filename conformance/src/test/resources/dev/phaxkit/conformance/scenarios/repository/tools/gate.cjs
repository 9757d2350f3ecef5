const { findings, serve } = require("./lint.cjs");

serve("gate-report/0.21.0", (request) => {
  try {
    return { outcome: "checked", findings: findings(), review: [] };
  } catch (error) {
    return { outcome: "refused", reason: error.message, remedy: "Run npm ci." };
  }
});

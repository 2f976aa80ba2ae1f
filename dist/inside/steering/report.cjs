// Appends one `TestOutcome` a line, as JSON with an absolute `file`, to the file that PTG_REPORT names.
const { appendFileSync } = require('node:fs');

const report = process.env.PTG_REPORT;

exports.write = (file, titles, status, message) => {
  const outcome = { file, titles, status, message: String(message ?? '').slice(0, 2000) };
  appendFileSync(report, `${JSON.stringify(outcome)}\n`);
};

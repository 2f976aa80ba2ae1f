const { resolve } = require('node:path');
const { fileURLToPath } = require('node:url');
const { write } = require('./report.cjs');

// biome-ignore lint/correctness/useYield: Node takes a generator for a reporter, and this one prints nothing.
module.exports = async function* (events) {
  const titles = [];
  const asserted = new Set();
  for await (const { type, data } of events) {
    if (!data?.file) continue;
    const file = data.file.startsWith('file:') ? fileURLToPath(data.file) : resolve(data.file);
    if (type === 'test:stderr' && data.message.includes('ERR_ASSERTION')) asserted.add(file);
    if (type === 'test:start') titles.splice(data.nesting, Infinity, data.name);
    if (type !== 'test:pass' && type !== 'test:fail') continue;
    const { error, type: kind } = data.details;
    if (kind === 'suite' && (!error || error.failureType === 'subtestsFailed')) continue;
    const status = data.skip || data.todo ? 'skipped' : error ? 'failed' : 'passed';
    if (resolve(data.name) !== file) write(file, titles.slice(0, data.nesting + 1), status, error?.cause ?? error);
    // A file stands for itself when it declares no test: it is a plain script, or it did not load.
    else write(file, [], error && !asserted.has(file) ? 'unloadable' : status, '');
  }
};

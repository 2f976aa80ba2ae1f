// Measures the suite, deep mode and its rival (mutmut or StrykerJS) on real changes. `summary.mjs` prints the figures.
//
//   node __tests__/bench/deep/run.mjs --results DIR [--source src] [--stryker DIR]
//     [--parts suite,rival,functions,ours,confirmed] CLONE "TEST COMMAND" COMMIT ...
//
// CLONE is clean, has its dependencies, and is left at the last COMMIT. A Python clone has mutmut in `.venv`; a Django
// one also needs pytest-django there, and DJANGO_SETTINGS_MODULE set. `--stryker` names a folder in which StrykerJS
// and its runner plug-ins are installed. Each part is kept as a file in `--results`, and measured only if that is absent.
// The part `kill` is what a killed mutant costs under pytest. Run the tests and the rival once first, to fill their caches.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { checkOut } from './change.mjs';
import { confirmInCheckout } from './confirm.mjs';
import { costOfKill } from './kill-cost.mjs';
import { metered, readJson } from './meter.mjs';
import { runDeepMode } from './ours.mjs';
import { runRivalOnFunctions, runRivalOnLines } from './rivals.mjs';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    results: { type: 'string' },
    source: { type: 'string', default: 'src' },
    stryker: { type: 'string', default: '.' },
    parts: { type: 'string', default: 'suite,rival,functions,ours,confirmed' },
  },
});
const [clone, testCommand, ...commits] = positionals;
if (!options.results || commits.length === 0)
  throw new Error('Usage: run.mjs --results DIR CLONE "TEST COMMAND" COMMIT ...');

const fileOf = (change, part) => join(options.results, change.name, `${part}.json`);
const parts = {
  suite: (change) => ({ cost: metered(['sh', '-c', testCommand], change.clone).cost }),
  rival: (change) => runRivalOnLines(change, testCommand, resolve(options.stryker)),
  functions: runRivalOnFunctions,
  ours: (change) => runDeepMode(change, testCommand),
  kill: (change) => costOfKill(change, testCommand),
  confirmed: (change) => confirmInCheckout(change, testCommand, readJson(fileOf(change, 'ours'))),
};

for (const commit of commits) {
  const change = checkOut(resolve(clone), commit, options.source);
  mkdirSync(join(options.results, change.name), { recursive: true });
  for (const part of options.parts.split(',')) {
    if (existsSync(fileOf(change, part))) continue;
    const result = parts[part](change);
    writeFileSync(fileOf(change, part), JSON.stringify(result, null, 1));
    console.error(change.name, part, JSON.stringify(result.cost ?? result));
  }
}

// Compares reach with what the tests really ran. It fails if a function that ran is called not reached.
//
//   node __tests__/bench/reach/run.mjs --coverage DIR [--seed 1] [--touch 150] CLONE@BASE..HEAD ... CLONE@HEAD ...
//
// DIR holds <full id of HEAD>.json, from `pytest --cov --cov-context=test` and `coverage json --show-contexts`.
// BASE..HEAD is a real change. HEAD alone gets a commit that touches seeded functions. The check sees no coverage.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { blobs, commitAll, git, guard, printTable, python, scratchClone, shuffled } from '../recall/tools.mjs';

const option = (value) => ({ type: 'string', default: value });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { coverage: { type: 'string' }, seed: option('1'), touch: option('150') },
});
if (!values.coverage || positionals.length === 0)
  throw new Error('Usage: run.mjs --coverage DIR CLONE@[BASE..]HEAD ...');

const OBSERVED = ['a test ran it', 'ran at import only', 'did not run'];

/** Each function of the measured files, with what coverage saw of it. */
function observedFunctions(clone, head) {
  const report = join(values.coverage, `${git(clone, ['rev-parse', head])}.json`);
  const files = python('reach/first_contexts.py', undefined, report);
  const paths = Object.keys(files);
  const texts = blobs(
    clone,
    paths.map((path) => `${head}:${path}`),
  );
  return python('reach/functions.py', texts).flatMap((functions, index) =>
    functions.map((found) => {
      const path = paths[index];
      const contexts = Object.entries(files[path]).flatMap(([line, context]) =>
        line >= found.body && line <= found.last ? [context] : [],
      );
      const observed = OBSERVED[contexts.some(Boolean) ? 0 : contexts.length > 0 ? 1 : 2];
      return { ...found, path, observed, test: contexts.find(Boolean), text: () => texts[index] };
    }),
  );
}

/** The touched functions are the base, so that the head is the very code that was measured. */
function checkTouched(clone, head, functions) {
  const places = functions.map(({ path, symbol, body }, index) => ({ path, symbol, body, index }));
  const touched = shuffled(places, values.seed)
    .slice(0, Number(values.touch))
    .map(({ index }) => functions[index]);
  const [before, after] = [{}, {}];
  for (const { path, body, indent, text } of touched.sort((left, right) => right.body - left.body)) {
    after[path] = text();
    const lines = (before[path] ?? text()).split('\n');
    before[path] = lines.toSpliced(body - 1, 0, `${' '.repeat(indent)}if touched(): return`).join('\n');
  }
  const scratch = scratchClone(clone);
  const [base] = commitAll(scratch, [{ base: head, files: before }]).ids;
  git(scratch, ['update-ref', '-d', 'refs/heads/bench']);
  const [restored] = commitAll(scratch, [{ base, files: after }]).ids;
  return guard(scratch, 'check', '--base', `${restored}^`, '--head', restored);
}

function compare(argument) {
  const [, clone, base, head] = argument.match(/^(.*)@(?:(.*)\.\.)?(.*)$/);
  const functions = observedFunctions(clone, head);
  const report = base ? guard(clone, 'check', '--base', base, '--head', head) : checkTouched(clone, head, functions);
  const rows = report.change_units.flatMap(({ id, file, line, reach }) => {
    const found = functions.find(({ path, first, last }) => path === file && first <= line && line <= last);
    if (found && found.observed !== 'did not run' && reach.state === 'not-reached') {
      console.log(`Ran, and is called not reached: ${id} (${found.test ?? 'at import'})`);
      process.exitCode = 1;
    }
    return found ? [{ real: Boolean(base), state: reach.state, observed: found.observed }] : [];
  });
  console.log(`${argument}: ${rows.length} functions compared, of ${report.change_units.length} changed units`);
  return rows;
}

const results = positionals.flatMap(compare);
console.log();
for (const [title, real] of [
  ['Real changes', true],
  ['Seeded functions', false],
]) {
  const count = (state, observed) =>
    results.filter((row) => row.real === real && row.state === state && row.observed === observed).length;
  const states = ['reached', 'not-reached', 'unknown'];
  printTable(
    [title, ...OBSERVED],
    states.map((state) => [state, ...OBSERVED.map((seen) => count(state, seen))]),
  );
}

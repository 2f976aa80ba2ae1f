// Replays two builds over the same changes, and prints every finding that only one of them has.
//
//   node __tests__/bench/compare-builds.mjs --other DIST [--cache DIR] [--commits 60] SOURCE ...
//
// A source is CLONE@REVISION, for the first-parent commits up to it, or CLONE@BASE..HEAD, for one change.
// --cache keeps the other build's answers between runs. The clones are only read.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CLI } from './measure.mjs';

const { values, positionals: sources } = parseArgs({
  allowPositionals: true,
  options: { other: { type: 'string' }, cache: { type: 'string' }, commits: { type: 'string', default: '60' } },
});
if (!values.other || sources.length === 0) throw new Error('Usage: compare-builds.mjs --other DIST SOURCE ...');

/** The findings of each change, by its commit. */
function findingsOf(cli, source) {
  const [, cwd, base, head] = source.match(/^(.*)@(?:(.+)\.\.)?(.+)$/);
  const run = (...args) =>
    JSON.parse(
      execFileSync('node', [cli, ...args, '--no-config', '--format', 'json'], {
        cwd,
        maxBuffer: 2 ** 30,
        stdio: 'pipe',
      }),
    );
  if (base) return { [head]: run('check', '--base', base, '--head', head).findings };
  const { commits } = run('replay', head, '--max-commits', values.commits);
  return Object.fromEntries(
    commits.map(({ id, findings, error }) => [id, error ? [{ rule_id: 'error', message: error }] : findings]),
  );
}

function cached(source, find) {
  if (!values.cache) return find();
  const file = join(values.cache, createHash('sha256').update(`${source} ${values.commits}`).digest('hex'));
  mkdirSync(values.cache, { recursive: true });
  if (!existsSync(file)) writeFileSync(file, JSON.stringify(find()));
  return JSON.parse(readFileSync(file, 'utf8'));
}

const totals = { changes: 0, both: 0, gone: 0, new: 0 };
for (const source of sources) {
  const before = cached(source, () => findingsOf(resolve(values.other, 'cli.js'), source));
  for (const [commit, findings] of Object.entries(findingsOf(CLI, source))) {
    const without = (some, others) => some.filter((one) => !others.some((it) => it.fingerprint === one.fingerprint));
    const differences = { gone: without(before[commit], findings), new: without(findings, before[commit]) };
    totals.changes++;
    totals.both += findings.length - differences.new.length;
    for (const [side, found] of Object.entries(differences)) {
      totals[side] += found.length;
      for (const { rule_id, file, line, message, evidence } of found)
        console.log(
          `${side} ${source.replace(/@[^@]*$/, '')} ${commit.slice(0, 10)} ${rule_id} ${file}:${line}\n  ${message}\n  ${evidence}`,
        );
    }
  }
}
console.log(
  `${totals.changes} changes: ${totals.both} findings in both builds, ${totals.gone} gone, ${totals.new} new`,
);

// What the recall and reach benchmarks share: git, the built CLI, Python and seeded choice.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const BENCH = join(dirname(fileURLToPath(import.meta.url)), '..');
const CLI = join(resolve(process.env.PTG_DIST ?? join(BENCH, '../../dist')), 'cli.js');
const run = (program, args, options) => execFileSync(program, args, { maxBuffer: Infinity, ...options });

export const git = (cwd, args, input) => run('git', args, { cwd, input }).toString().trimEnd();
export const guard = (cwd, ...args) =>
  JSON.parse(run(process.execPath, [CLI, ...args, '--no-config', '--format', 'json'], { cwd }));
export const python = (script, request, ...args) =>
  JSON.parse(run('python3', [join(BENCH, script), ...args], { input: JSON.stringify(request) }));
export const go = (script, request, ...args) =>
  JSON.parse(run('go', ['run', join(BENCH, script), ...args], { input: JSON.stringify(request) }));

/** The text of each object, such as `HEAD:README.md`. */
export function blobs(cwd, names) {
  const output = run('git', ['cat-file', '--batch'], { cwd, input: names.map((name) => `${name}\n`).join('') });
  let at = 0;
  return names.map(() => {
    const start = output.indexOf('\n', at) + 1;
    at = start + Number(output.toString('utf8', at, start).split(' ')[2]) + 1;
    return output.toString('utf8', start, at - 1);
  });
}

/** An order that depends on the seed and on each item alone, so that one item more or less moves no other. */
export function shuffled(items, seed) {
  const rank = (item) =>
    createHash('sha1')
      .update(`${seed}${JSON.stringify(item)}`)
      .digest('hex');
  const ranked = items.map((item) => ({ item, rank: rank(item) }));
  return ranked.sort((left, right) => (left.rank < right.rank ? -1 : 1)).map(({ item }) => item);
}

/** Applies [start, end, text] edits. Those at one place keep their order. */
export function edited(text, edits) {
  const lastFirst = edits.toSorted((left, right) => left[0] - right[0]).reverse();
  return lastFirst.reduce((result, [start, end, added]) => result.slice(0, start) + added + result.slice(end), text);
}

/** A bare clone that borrows the objects of `clone`. It is removed at the end, unless it is put in `keep`. */
export function scratchClone(clone, keep) {
  if (keep) mkdirSync(keep, { recursive: true });
  const scratch = mkdtempSync(join(keep ?? tmpdir(), 'bench-'));
  if (!keep) process.on('exit', () => rmSync(scratch, { recursive: true }));
  git('.', ['clone', '--quiet', '--bare', '--shared', clone, scratch]);
  return scratch;
}

/**
 * Writes each change ({ base, files: { path: text or null } }) as a commit on a parentless copy of its base.
 * Gives their ids, and a range that holds them all and nothing else that has a parent.
 */
export function commitAll(scratch, changes) {
  const trees = git(scratch, ['rev-parse', ...changes.map(({ base }) => `${base}^{tree}`)]).split('\n');
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const commit = (message) => `commit refs/heads/bench\n${message}committer bench <> 0 +0000\n${data('bench')}`;
  const stream = changes.flatMap(({ files }, index) => [
    `reset refs/heads/bench\n${commit('')}M 040000 ${trees[index]} ""\n${commit(`mark :${index + 1}\n`)}`,
    ...Object.entries(files).map(([path, text]) =>
      text === null ? `D ${path}\n` : `M 100644 inline ${path}\n${data(text)}`,
    ),
    `\nget-mark :${index + 1}\n`,
  ]);
  const merge = `reset refs/heads/bench\n${commit('')}${changes.map((_, index) => `merge :${index + 1}\n`).join('')}`;
  return { ids: git(scratch, ['fast-import', '--quiet'], stream.join('') + merge).split('\n'), range: 'bench^@' };
}

export function printTable(header, rows) {
  for (const cells of [header, header.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
  console.log();
}

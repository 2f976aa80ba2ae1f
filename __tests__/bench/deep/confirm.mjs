// Makes each shown survivor in the checkout, from the report and git's diff alone, and runs the plain test command.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hunksOf } from './change.mjs';

function mutantEdits(text, { file, line, original, replacement }) {
  const distance = (start) => Math.abs(text.slice(0, start).split('\n').length - line);
  const [start] = [...text.matchAll(/^[ \t]*/gm)]
    .map((indent) => indent.index + indent[0].length)
    .filter((each) => text.startsWith(original, each))
    .sort((left, right) => distance(left) - distance(right));
  if (start === undefined) throw new Error(`${file}:${line} does not hold: ${original}`);
  return [{ start, end: start + original.length, replacement }];
}

function rollbackEdits(text, { file, rolledBack }, clone) {
  const lines = text.split(/(?<=\n)/);
  const offsetOf = (line) => lines.slice(0, line - 1).join('').length;
  const [from, to] = [Math.min(...rolledBack), Math.max(...rolledBack)];
  const near = hunksOf(clone, file).filter(
    ({ first, last }) => Math.min(first, last) <= to && Math.max(first, last) >= from,
  );
  // The rollback of one hunk stands at its first line, which the next hunk may touch too.
  const own = rolledBack.length === 1 ? near.filter(({ first }) => first === from) : [];
  const hunks = own.length > 0 ? own : near;
  if (hunks.length === 0) throw new Error(`${file}:${from} has no hunk to roll back.`);
  return hunks.map(({ first, last, removed }) => ({
    start: offsetOf(first),
    end: offsetOf(last + 1),
    replacement: removed,
  }));
}

function passesWith(survivors, clone, testCommand) {
  const originals = new Map(survivors.map(({ file }) => [file, readFileSync(join(clone, file), 'utf8')]));
  try {
    for (const [file, text] of originals) {
      const edited = survivors
        .filter((survivor) => survivor.file === file)
        .flatMap((survivor) => (survivor.kind === 'rollback' ? rollbackEdits : mutantEdits)(text, survivor, clone))
        .sort((left, right) => right.start - left.start)
        .reduce((sofar, { start, end, replacement }) => sofar.slice(0, start) + replacement + sofar.slice(end), text);
      writeFileSync(join(clone, file), edited);
    }
    // Bytecode of one edit would pass for that of the next, if their sizes and seconds were the same.
    const env = { ...process.env, PYTHONDONTWRITEBYTECODE: '1' };
    return spawnSync(testCommand, { shell: true, cwd: clone, env, stdio: 'ignore' }).status === 0;
  } finally {
    for (const [file, text] of originals) writeFileSync(join(clone, file), text);
  }
}

/** One edit may hide another, so each has a run of its own, but for those in code that never runs. */
export function confirmInCheckout({ clone }, testCommand, { shown }) {
  const unrun = shown.filter((survivor) => survivor.unrun);
  const batches = [...(unrun.length > 0 ? [unrun] : []), ...shown.filter((each) => !each.unrun).map((each) => [each])];
  const refuted = batches.filter((batch) => !passesWith(batch, clone, testCommand)).flat();
  return { refuted: refuted.map(({ key }) => key) };
}

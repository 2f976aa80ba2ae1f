// What the benchmarks share. It needs GNU time, which counts the processes that a command starts as well.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export const CLI = resolve(process.env.PTG_DIST ?? resolve(import.meta.dirname, '../../dist'), 'cli.js');

/** Runs a command to its end. Times are in seconds; `memory` is the peak of its largest process, in MB. */
export function measure(command, cwd) {
  const started = performance.now();
  const { error, status, stdout, stderr } = spawnSync('time', ['-f', '%U %S %M', ...command], {
    cwd,
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  const wall = (performance.now() - started) / 1000;
  if (error) throw error;
  if (status > 1 || !stdout) throw new Error(`${command.join(' ')} failed in ${cwd}:\n${stderr}`);
  const [user, system, kilobytes] = stderr.trim().split('\n').at(-1).split(' ').map(Number);
  return { wall, cpu: user + system, memory: kilobytes / 1024, stdout };
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function printRow(...cells) {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHeader(...cells) {
  printRow(...cells);
  printRow(...cells.map(() => '---'));
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inScratchFolder } from './meter.mjs';
import { checkDeeply } from './ours.mjs';

/** Each run of a worker, with the CPU time from its fork to the next. A worker's last run has no such time. */
function runsIn(log) {
  const forks = [];
  for (const line of readFileSync(log, 'utf8').trim().split('\n')) {
    const record = JSON.parse(line);
    if (record.failed) forks.at(-1).failed = true;
    else forks.push(record);
  }
  return forks.flatMap((fork, index) => {
    const next = forks[index + 1];
    return next?.worker === fork.worker ? [{ ...fork, seconds: next.cpu - fork.cpu }] : [];
  });
}

/** The mean CPU seconds for a mutant that a warm pytest worker kills, with the runs that clear its killer of flakiness. */
export function costOfKill({ clone, ranges }, testCommand) {
  return inScratchFolder((folder) => {
    const log = join(folder, 'forks');
    const env = [
      'PYTEST_PLUGINS=fork_costs',
      `PYTHONPATH=${import.meta.dirname}`,
      `BENCH_FORKS=${JSON.stringify({ log, files: ranges.map(({ file }) => file) })}`,
    ];
    checkDeeply(clone, testCommand, ['PTG004', 'PTG009', 'PTG011'], env);
    const [_observed, ...runs] = runsIn(log);
    const kills = runs.filter(({ edited, failed }) => edited && failed);
    const controls = runs.filter(({ edited }) => !edited);
    const total = [...kills, ...controls].reduce((sum, { seconds }) => sum + seconds, 0);
    return { kills: kills.length, controls: controls.length, secondsEach: total / kills.length };
  });
}

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function inScratchFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), 'deep-bench-'));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** Runs a command that must succeed. `cost` has CPU and wall seconds, and the peak MB of all its processes together. */
export function metered(command, cwd) {
  return inScratchFolder((folder) => {
    const resultFile = join(folder, 'cost.json');
    const meter = join(import.meta.dirname, 'meter.py');
    const { stdout, stderr } = spawnSync('python3', [meter, resultFile, ...command], {
      cwd,
      encoding: 'utf8',
      maxBuffer: Number.POSITIVE_INFINITY,
    });
    const { status, ...cost } = readJson(resultFile);
    if (status !== 0) throw new Error(`${command[0]} failed in ${cwd}:\n${stdout.slice(-3000)}${stderr.slice(-3000)}`);
    return { cost, stdout };
  });
}

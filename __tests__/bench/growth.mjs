// Usage: node __tests__/bench/growth.mjs [PART_OF_A_NAME]
// Checks each large input at a tenth and at its full size, and prints how the cost grows. See docs/measurements.md.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { INPUTS } from './large-inputs.mjs';
import { CLI, measure, printHeader, printRow } from './measure.mjs';

function commit(branch, files, parent = '') {
  const entries = Object.entries(files).map(
    ([path, text]) => `M 100644 inline ${path}\ndata ${Buffer.byteLength(text)}\n${text}\n`,
  );
  const header = `commit refs/heads/${branch}\ncommitter bench <bench@example.invalid> 0 +0000\ndata 0\n`;
  return `${header}${parent}deleteall\n${entries.join('')}`;
}

function run({ name, make }, size) {
  const { base, head, reports = {}, flags = [], findings } = make(size);
  const cwd = mkdtempSync(join(tmpdir(), 'ptg-growth-'));
  try {
    execFileSync('git', ['init', '--quiet', '--initial-branch=change'], { cwd });
    const input = commit('main', base) + commit('change', head, 'from refs/heads/main\n');
    execFileSync('git', ['fast-import', '--quiet'], { cwd, input });
    for (const [path, text] of Object.entries(reports)) writeFileSync(join(cwd, path), text);
    const result = measure([process.execPath, CLI, 'check', '--base', 'main', '--format', 'json', ...flags], cwd);
    // A quick answer counts only if it is the right one.
    const found = JSON.parse(result.stdout).findings.length;
    if (found !== findings) throw new Error(`${name} at ${size}: ${found} findings, where ${findings} are due`);
    return result;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

printHeader('Input', 'A tenth: s', 'Full: s', 'Full: MB', 'Growth of time', 'Of CPU time', 'Of memory');
for (const input of INPUTS.filter(({ name }) => name.includes(process.argv[2] ?? ''))) {
  const [small, full] = [input.size / 10, input.size].map((size) => run(input, size));
  const growth = ['wall', 'cpu', 'memory'].map((figure) => (full[figure] / small[figure]).toFixed(1));
  printRow(input.name, small.wall.toFixed(2), full.wall.toFixed(2), full.memory.toFixed(0), ...growth);
}

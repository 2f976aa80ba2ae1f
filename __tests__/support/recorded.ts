import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from './process.js';
import { emptyRepository, tempDir, writeFiles } from './repository.js';

/** A pull request that adds one of the projects in `fixtures/reports`. Its reports are in `out/`, untracked. */
export function recordedProject(name: string) {
  const repository = emptyRepository();
  repository.commit({ '.gitignore': 'out\n' }, 'base');
  repository.git('checkout', '-q', '-b', 'pr');
  cpSync(join(PROJECT, 'fixtures/reports', name), repository.dir, { recursive: true });
  repository.commit({});
  return repository;
}

export function recordedReport(name: string) {
  return { path: join(PROJECT, 'fixtures/reports', name), name };
}

export function writtenReport(text: string | Buffer) {
  const dir = tempDir();
  writeFiles(dir, { report: text });
  return { path: join(dir, 'report'), name: 'report' };
}

/** Such as `src/tax.py:3`, for each finding of a rule. */
export function placesOf(report, rule: string): string[] {
  return report.findings.filter(({ rule_id }) => rule_id === rule).map(({ file, line }) => `${file}:${line}`);
}

import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { PROJECT, QUICK_PYTEST } from './process.js';
import { type Files, pullRequest, type Repository, tempDir } from './repository.js';

export const PYTEST = 'python3 -m pytest -q';

/** One mutation probe, with no rollback and no run on the base, which saves half of the runner's starts. */
export const ONE_MUTANT = ['--max-probes', '1', '--config', join(import.meta.dirname, 'mutants-only.yml')];

export const OLD_FEE = 'def fee(total):\n    return 5\n';
export const NEW_FEE = 'def fee(total):\n    if total >= 50:\n        return 0\n    return 5\n';
export const OLD_JS_FEE = 'function fee(total) {\n  return 5;\n}\n';
export const NEW_JS_FEE = 'function fee(total) {\n  if (total >= 50) return 0;\n  return 5;\n}\n';

/** A test of free shipping at `total`. Only 50 notices a moved boundary. */
export const feeTest = (total: number, module = 'shipping') =>
  `from ${module} import fee\n\ndef test_free():\n    assert fee(${total}) == 0\n`;

export function shipping(total: number, base: Files = {}, head: Files = {}) {
  return pullRequest(
    { 'shipping.py': OLD_FEE, ...base },
    { 'shipping.py': NEW_FEE, 'tests/test_shipping.py': feeTest(total), ...head },
  );
}

/** Gives the repository this project's installed runners. */
export function linkRunners(repository: Repository) {
  mkdirSync(join(repository.dir, 'node_modules'), { recursive: true });
  for (const name of ['.bin', 'vitest']) {
    symlinkSync(join(PROJECT, 'node_modules', name), join(repository.dir, 'node_modules', name));
  }
}

export function stateOf(repository: Repository) {
  return [
    repository.git('--no-optional-locks', 'status', '--porcelain', '--ignored', '-uall'),
    repository.git('worktree', 'list'),
    repository.git('for-each-ref'),
  ];
}

/** Runs deep mode, and checks that it leaves nothing behind. */
export async function deep(
  repository: Repository,
  command: string,
  args: string[] = [],
  options = {} as { cwd?: string; env?: object },
) {
  const before = stateOf(repository);
  const result = await repository.check(['--deep', '--test-command', command, ...args], {
    ...options,
    env: { TMPDIR: tempDir(), ...QUICK_PYTEST, ...options.env },
  });
  expect(stateOf(repository)).toEqual(before);
  expect(result.report, result.stderr).not.toBeNull();
  return result;
}

export const outcomes = (summary) => summary.results.map((result) => result.outcome);
export const onBase = (report) =>
  Object.fromEntries(report.deep.tests_on_base.map((test) => [test.test_name, test.outcome]));
export const deepFindings = (report) =>
  report.findings.map((finding) => finding.rule_id).filter((id) => /^PTG0(06|09|11)$/.test(id));

import { join } from 'node:path';
import { afterAll } from 'vitest';
import type { ModelServer, Turn } from '../support/model-server.js';
import type { Env } from '../support/process.js';
import { type Files, pullRequest, type Repository, tempDir, writeFiles } from '../support/repository.js';
import { TESTS } from '../support/sample.js';

export const BASE = { 'shop.py': 'def total(prices):\n    return sum(prices)\n', 'tests/test_shop.py': TESTS };
export const HEAD = {
  'shop.py': 'def total(prices):\n    return round(sum(prices), 2)\n',
  'tests/test_shop.py': `${TESTS}\n\ndef test_cents():\n    assert total([0.111]) == 0.11\n`,
};

/** A change with no finding, for all the tests of a file. */
export function sharedChange(base: Files = {}, head: Files = {}): Repository {
  return pullRequest({ ...BASE, ...base }, { ...HEAD, ...head }, afterAll);
}

/** The flag for a configuration outside the repository, which no change can have touched. */
export function configured(assist: object, rules: object = {}): string[] {
  const folder = tempDir();
  writeFiles(folder, { 'config.json': JSON.stringify({ assist, rules }) });
  return ['--config', join(folder, 'config.json')];
}

export function pullRequestEnv(pull_request: object): Env {
  const folder = tempDir();
  writeFiles(folder, { 'event.json': JSON.stringify({ pull_request }) });
  return { GITHUB_EVENT_NAME: 'pull_request', GITHUB_EVENT_PATH: join(folder, 'event.json') };
}

export async function assisted(
  repository: Repository,
  model: ModelServer,
  jobs: string,
  args: string[] = [],
  env: Env = {},
) {
  const result = await repository.check([...model.flags(jobs), ...args], { env: { ...model.env, ...env } });
  return { ...result, assist: result.report.assist };
}

export const CLAIMS: Turn = { json: { claims: [{ text: 'Totals are rounded.', functions: ['shop.py::total'] }] } };

export function done(fields: object = {}): Turn {
  const review = { summary: 'Rounds totals.', files: ['shop.py'], matches_intent: true, look_first: [], questions: [] };
  return { calls: [['done', { ...review, confidence: 'high', ...fields }]] };
}

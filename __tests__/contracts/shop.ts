import { join } from 'node:path';
import type { Env } from '../support/process.js';
import { type Files, pullRequest, type Repository, tempDir, writeFiles } from '../support/repository.js';

export const TESTS = `it('declined', () => expect(pay(0)).toBe(0));\nit('accepted', () => expect(pay(1)).toBe(1));\n`;

/** The command copies the report and ends with the status that the test hands it. */
const COMMAND = 'eval "$BEFORE"; if [ -f "$REPORT" ]; then cp "$REPORT" junit.xml; fi; eval "$AFTER"; exit $STATUS';

export function contract(requirements: object[], names = ['linux']) {
  const environments = Object.fromEntries(names.map((name) => [name, { command: COMMAND, results: 'junit.xml' }]));
  return JSON.stringify({ environments, requirements }, null, 2);
}

export const PAY = { id: 'PAY-17', title: 'A declined payment is not charged', tests: ['pay.test.js::declined'] };

export function shop(text = contract([PAY]), head: Files = { 'src/pay.js': 'export const pay = (n) => n;\n' }) {
  return pullRequest({ 'contract.yml': text, 'pay.test.js': TESTS, 'notes.txt': '' }, head);
}

/** A Vitest report; each case is a title and what is inside its element. */
export function junit(cases: Record<string, string>) {
  const body = Object.entries(cases).map(
    ([name, inner]) => `<testcase classname="pay.test.js" name="${name}">${inner}</testcase>`,
  );
  return `<testsuites name="vitest tests"><testsuite name="pay.test.js">${body.join('')}</testsuite></testsuites>`;
}

export const PASSING = junit({ declined: '', accepted: '' });

export function runEnvironment(report: string | null, status = 0): Env {
  const dir = tempDir();
  writeFiles(dir, { 'report.xml': report });
  return { REPORT: join(dir, 'report.xml'), STATUS: String(status) };
}

const COMMON = ['--contract', 'contract.yml', '--base', 'main'];

export function record(repository: Repository, env: Env, name = 'linux', ...args: string[]) {
  return repository.cli(['run', ...COMMON, '--environment', name, '--evidence-output', `out/${name}.json`, ...args], {
    env,
  });
}

export async function verify(repository: Repository, env: Env = {}) {
  const result = await repository.cli(['verify', ...COMMON, '--evidence', 'out/*.json', '--format', 'json'], { env });
  const report = JSON.parse(result.stdout || 'null');
  const messages = report?.findings.map(({ rule_id, message }) => `${rule_id} ${message}`).join('\n');
  return { ...result, report, messages };
}

export async function plan(repository: Repository, env: Env = {}) {
  const result = await repository.cli(['plan', ...COMMON, '--format', 'json'], { env });
  const frozen = JSON.parse(result.stdout || 'null');
  return { ...result, frozen, tests: frozen?.environments[0].required.flatMap(({ tests }) => tests) };
}

export function labelled(): Env {
  const dir = tempDir();
  writeFiles(dir, {
    'event.json': JSON.stringify({ pull_request: { number: 1, labels: [{ name: 'ptg:approved' }] } }),
  });
  return { GITHUB_EVENT_NAME: 'pull_request', GITHUB_EVENT_PATH: join(dir, 'event.json') };
}

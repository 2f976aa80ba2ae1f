import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { parse as shellWords } from 'shell-quote';
import { expect } from 'vitest';
import type { Report, ReportedFinding } from '../../src/model/report.js';
import { checkoutOf } from './case-repositories.js';
import { type Case, type Expected, expectedFindings, namedRules } from './cases.js';
import { runFromSource } from './in-process.js';
import { isolatedEnv, QUICK_PYTEST, type RunResult } from './process.js';

const LINE_SLACK = 3;
const CHECKOUT_STATE = 'git status --porcelain; git diff; git worktree list; git for-each-ref';

type Found = Pick<ReportedFinding, 'rule_id' | 'file' | 'line' | 'message'>;

function commandArguments({ headers }: Case, base: string): string[] {
  const given = shellWords(headers.args?.[0] ?? '', (name) => `$${name}`).map((word) => {
    if (typeof word === 'string') return word;
    if ('pattern' in word) return word.pattern;
    throw new Error(`Quote the shell syntax in "args: ${headers.args}"`);
  });
  return ['check', '--base', base, '--format', 'json', ...given];
}

/** Pairs each expected finding with the nearest one found, and names what is left on either side. */
export function differences(expected: readonly Expected[], findings: readonly Found[]): string[] {
  const left = new Set(findings);
  const missed: string[] = [];
  for (const { rules, path, line, many } of expected) {
    const distance = (found: Found) => (line === undefined ? 0 : Math.abs((found.line ?? Infinity) - line));
    const hits = [...left]
      .filter((found) => rules.includes(found.rule_id) && (!path || found.file === path))
      .filter((found) => distance(found) <= LINE_SLACK)
      .sort((a, b) => distance(a) - distance(b));
    if (!hits.length) missed.push(`missed ${rules.join('|')} at ${path ?? 'any file'}:${line ?? 'any line'}`);
    for (const hit of many ? hits : hits.slice(0, 1)) left.delete(hit);
  }
  return [
    ...missed,
    ...[...left].map((found) => `noise ${found.rule_id} at ${found.file}:${found.line}: ${found.message}`),
  ];
}

/** What a case's `state:` and `explained:` lines must say, so that silence counts only where its cause is the known one. */
function causesOfSilence(fixture: Case, report: Report): string[] {
  const named = namedRules(fixture);
  const states = Object.entries(report.rules)
    .filter(([id, { state }]) => (named.length ? named.includes(id) && state !== 'ran' : state === 'inconclusive'))
    .map(([id, { state }]) => `state: ${id} ${state}`);
  const explained = report.suppressed
    .filter(({ why, rule_id: id }) => why === 'explained' && (!named.length || named.includes(id)))
    .flatMap(({ rule_id: id, mitigations }) => mitigations.map((name) => `explained: ${id} ${name}`));
  return [...new Set([...states, ...explained])].sort();
}

function judge(fixture: Case, { status, stdout, stderr }: RunResult): void {
  const { headers } = fixture;
  expect(status, `exit status, with "${stderr}"`).toBe(Number(headers.exit?.[0] ?? 0));
  expect(stderr, 'an internal error').not.toMatch(/^\s+at .*:\d+:\d+|^Traceback|fault in PR Test Guard/m);
  for (const pattern of headers.says ?? []) expect(stdout + stderr).toMatch(new RegExp(pattern, 'i'));
  if (status === 2) return;
  const report: Report = JSON.parse(stdout);
  const named = namedRules(fixture);
  const expected = expectedFindings(fixture);
  const findings = report.findings.filter(({ rule_id: id }) => !named.length || named.includes(id));
  const wrong = differences(expected, findings);
  expect(wrong, wrong.join('; ')).toEqual([]);
  for (const { confidence } of headers.confidence ? findings : [])
    expect(headers.confidence?.[0]?.split(' ')).toContain(confidence);
  const lowered = findings.flatMap(({ mitigations }) => mitigations);
  if (headers.lowered) expect([...new Set(lowered)].sort()).toEqual(headers.lowered[0]?.split(' ').sort());
  const declared = (['explained', 'state'] as const).flatMap(
    (name) => headers[name]?.map((it) => `${name}: ${it}`) ?? [],
  );
  const causes = causesOfSilence(fixture, report);
  expect(causes, `causes of silence, found [${causes.join(', ')}]`).toEqual(declared.sort());
}

/** Whether the case needs more than its two commits: files on disk, a folder, variables or a command. */
export function needsCheckout({ headers, files }: Case): boolean {
  const hasInputs = !/^( ?--fail-on \S+)*$/.test(headers.args?.[0] ?? '');
  return hasInputs || Boolean(headers.setup ?? headers.env ?? headers.cwd) || files.some((file) => !file.tracked);
}

/** `index` is the case's place in the shared repository at `dir`. */
export async function runCommitted(fixture: Case, index: number, dir: string): Promise<void> {
  const args = [...commandArguments(fixture, `${index}/main`), '--head', `${index}/pr`];
  judge(fixture, await runFromSource(args, { cwd: dir }));
}

export async function runCheckedOut(fixture: Case): Promise<void> {
  const { headers } = fixture;
  const { dir } = checkoutOf(fixture);
  const env = Object.fromEntries((headers.env ?? []).map((pair) => pair.replaceAll('{repo}', dir).split(/=(.*)/)));
  const shell = (command: string) =>
    execSync(command, { cwd: dir, env: isolatedEnv(env), encoding: 'utf8', stdio: 'pipe' });
  for (const command of headers.setup ?? []) shell(command);
  const before = shell(CHECKOUT_STATE);
  const result = await runFromSource(commandArguments(fixture, 'main'), {
    cwd: join(dir, headers.cwd?.[0] ?? ''),
    env: { ...QUICK_PYTEST, ...env },
  });
  expect(shell(CHECKOUT_STATE), 'the checkout').toBe(before);
  judge(fixture, result);
}

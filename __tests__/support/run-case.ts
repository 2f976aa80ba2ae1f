import { execSync } from 'node:child_process';
import { parse as shellWords } from 'shell-quote';
import { expect } from 'vitest';
import { type Case, type CaseFile, type Expected, expectedFindings, linesOf, MARK, namedRules } from './cases.js';
import { type Env, isolatedEnv } from './process.js';
import { emptyRepository, type Files, type OnFinished, type Repository } from './repository.js';

const LINE_SLACK = 3;
const CHECKOUT_STATE = 'git status --porcelain; git diff; git worktree list; git for-each-ref';

interface Found {
  rule_id: string;
  file: string | null;
  line: number | null;
  message: string;
}

const ENCODERS: Record<string, (text: string) => Buffer> = {
  'utf-8': (text) => Buffer.from(text),
  'utf-8-sig': (text) => Buffer.from(`\ufeff${text}`),
  'utf-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'latin-1': (text) => Buffer.from(text, 'latin1'),
};

function content(file: CaseFile, side: '-' | '+', dir: string): Buffer | null {
  const encoding = file.flags.find((flag) => flag !== 'crlf') ?? 'utf-8';
  const encode = ENCODERS[encoding];
  if (!encode) throw new Error(`${file.path}: unknown flag ${encoding}`);
  const end = file.flags.includes('crlf') ? '\r\n' : '\n';
  const lines = linesOf(file, side).map((line) => line.replace(MARK, '').replaceAll('{repo}', dir) + end);
  return lines.length ? encode(lines.join('')) : null;
}

function commitCase({ files }: Case, repository: Repository): void {
  const side = (chosen: CaseFile[], sign: '-' | '+'): Files =>
    Object.fromEntries(
      chosen.map((file) => [sign === '-' ? file.oldPath : file.path, content(file, sign, repository.dir)]),
    );
  const tracked = files.filter((file) => file.tracked);
  const untracked = files.filter((file) => !file.tracked);
  repository.commit(side(tracked, '-'), 'base');
  repository.git('checkout', '-q', '-b', 'pr');
  repository.commit({ ...Object.fromEntries(tracked.map((file) => [file.oldPath, null])), ...side(tracked, '+') });
  repository.write(side(untracked, '+'));
}

function environment({ headers }: Case, dir: string): Env {
  return Object.fromEntries((headers.env ?? []).map((pair) => pair.replaceAll('{repo}', dir).split(/=(.*)/)));
}

function commandArguments({ headers }: Case): string[] {
  return shellWords(headers.args?.[0] ?? '', (name) => `$${name}`).map((word) => {
    if (typeof word === 'string') return word;
    if ('pattern' in word) return word.pattern;
    throw new Error(`Quote the shell syntax in "args: ${headers.args}"`);
  });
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

export async function runCase(fixture: Case, onFinished: OnFinished): Promise<void> {
  const { headers } = fixture;
  const repository = emptyRepository(onFinished);
  const env = environment(fixture, repository.dir);
  const shell = (command: string) =>
    execSync(command, { cwd: repository.dir, env: isolatedEnv(env), encoding: 'utf8', stdio: 'pipe' });
  commitCase(fixture, repository);
  for (const command of headers.setup ?? []) shell(command);

  const before = shell(CHECKOUT_STATE);
  const args = ['check', '--base', 'main', '--format', 'json', ...commandArguments(fixture)];
  const { status, stdout, stderr } = await repository.cli(args, { cwd: headers.cwd?.[0], env });

  expect(status, `exit status, with "${stderr}"`).toBe(Number(headers.exit?.[0] ?? 0));
  expect(stderr, 'a stack trace').not.toMatch(/^\s+at .*:\d+:\d+|^Traceback/m);
  expect(shell(CHECKOUT_STATE), 'the checkout').toBe(before);
  for (const pattern of headers.says ?? []) expect(stdout + stderr).toMatch(new RegExp(pattern, 'i'));
  if (status === 2) return;
  const judged = namedRules(fixture);
  const findings = (JSON.parse(stdout).findings as Found[]).filter(
    (found) => !judged.length || judged.includes(found.rule_id),
  );
  expect(differences(expectedFindings(fixture), findings)).toEqual([]);
}

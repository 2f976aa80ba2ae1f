import { describe, expect, test } from 'vitest';
import { analyseChange } from '../../src/analysis/index.js';
import { loadPolicy } from '../../src/config/index.js';
import { staticOptions } from '../../src/model/options.js';
import type { Candidate, RuleOutcome } from '../../src/model/rule.js';
import { buildReport } from '../../src/report/build.js';
import { collects } from '../../src/runners/collects.js';
import { compare } from '../support/in-process.js';
import { type Files, pullRequest } from '../support/repository.js';
import { labelled } from './support.js';

const NO_EVIDENCE = {
  coverage: null,
  contexts: null,
  results: null,
  contract: null,
  unrun: [],
  triage: null,
  probes: null,
};

interface Setting {
  head?: Files;
  options?: object;
  comparison?: object;
  evidence?: object;
}

/** The report on a real change, for which the rules are taken to have found this. */
async function build(found: Record<string, Candidate[] | Partial<RuleOutcome>>, setting: Setting = {}) {
  const { dir: cwd } = pullRequest({}, setting.head ?? {});
  const comparison = { ...compare({ cwd, base: 'main' }), ...setting.comparison };
  const policy = await loadPolicy(comparison, { ...staticOptions(cwd, () => {}), ...setting.options });
  const change = await analyseChange(comparison, policy.config, collects);
  const outcomes = Object.entries(found).map(
    ([id, outcome]) => [id, Array.isArray(outcome) ? { candidates: outcome } : { candidates: [], ...outcome }] as const,
  );
  return buildReport({ change, policy, gates: { notes: [] }, ...NO_EVIDENCE, ...setting.evidence }, new Map(outcomes));
}

function at(line: number, fields: Partial<Candidate> = {}): Candidate {
  return { file: 'shop.go', line, message: 'Wrong.', help: 'Mend it.', evidence: {}, key: 'order', ...fields };
}

const places = (findings: readonly { rule_id: string; line: number | null }[]) =>
  findings.map(({ rule_id: id, line }) => `${id}:${line}`);

describe('one cause, one finding', () => {
  const inTest = (name: string, line: number) => [at(line, { test: name })];

  test('within a test the deepest cause stays', async () => {
    const { findings, suppressed } = await build({
      PTG003: [...inTest('a', 1), ...inTest('b', 2)],
      PTG004: inTest('a', 3),
      PTG008: [...inTest('a', 4), ...inTest('b', 5), ...inTest('c', 6)],
      PTG012: inTest('a', 7),
    });
    expect(places(findings)).toEqual(['PTG003:2', 'PTG008:6', 'PTG012:7']);
    const [weak, , ineffective] = findings.map((finding) => finding.fingerprint);
    expect(suppressed.map((finding) => finding.folded_into)).toEqual([ineffective, ineffective, ineffective, weak]);
  });

  test('a function folds by its id, and a probe by its line', async () => {
    const { findings } = await build({
      PTG002: [at(3, { endLine: 5, units: ['a'] })],
      PTG005: [at(9, { units: ['b'] })],
      PTG006: [at(5), at(6), at(4, { file: 'other.go' })],
      PTG007: [at(1, { units: ['a'] }), at(8, { units: ['b'] }), at(20, { units: ['c'] })],
    });
    expect(places(findings)).toEqual(['PTG002:3', 'PTG005:9', 'PTG006:4', 'PTG006:6', 'PTG007:20']);
  });

  test('an error is never folded', async () => {
    const report = await build({ PTG003: inTest('a', 1), PTG012: inTest('a', 2) }, { options: { failOn: ['PTG003'] } });
    expect([report.status, places(report.findings)]).toEqual(['failed', ['PTG003:1', 'PTG012:2']]);
  });

  test('a waived finding explains, and an ignored one does not', async () => {
    const head = { '.pr-test-guard.yml': 'paths: {ignore: old/}', 'shop.go': '// ptg-ignore[PTG005]: too slow\n' };
    const { findings, suppressed } = await build(
      {
        PTG005: [at(1, { units: ['a'] }), at(2, { file: 'old/a.go', units: ['b'] })],
        PTG007: [at(5, { units: ['a'] }), at(6, { units: ['b'] })],
      },
      { head },
    );
    expect(places(findings)).toEqual(['PTG007:6']);
    expect(suppressed.map(({ why }) => why)).toEqual(['ignored-path', 'waived', 'folded']);
  });
});

describe('waivers', () => {
  const waived = async (file: string, source: string, options = {}) => {
    const report = await build({ PTG002: [at(2, { file })] }, { head: { [file]: source }, options });
    return { reason: report.suppressed[0]?.reason, notes: report.notes.join() };
  };

  test.each([
    ['shop.py', 'a = 1\nb = 2  # ptg-ignore[PTG002]: on the line\n', 'on the line'],
    ['shop.py', '# noqa  # ptg-ignore[PTG001, uncovered-change]: above\r\nb = 2\r\n', 'above'],
    ['shop.ts', '/* ptg-ignore[ptg002]: in a block */\nconst b = 2;\n', 'in a block'],
    ['shop.go', 'a\r\nb // ptg-ignore[PTG001]: one // ptg-ignore[PTG002]: two\r\n', 'two'],
    ['shop.py', 'a = 1\nb = 2\n# ptg-ignore[PTG002]: below\n', undefined],
    ['shop.py', 'a = 1\nb = 2  # ptg-ignore[PTG003]: another rule\n', undefined],
    ['shop.py', 'a = 1\nb = "# ptg-ignore[PTG002]: in a string"\n', undefined],
  ])('%s: %j', async (file, source, reason) => {
    expect((await waived(file, source)).reason).toBe(reason);
  });

  test.each([
    ['# ptg-ignore[PTG002]:  \n', {}, 'it needs a reason'],
    ['# ptg-ignore[PTG002]: hurry\n', { failOn: ['PTG002'] }, 'an error cannot be waived'],
  ])('%j has no effect, and a note says why', async (source, options, note) => {
    expect(await waived('shop.py', source, options)).toEqual({
      reason: undefined,
      notes: expect.stringContaining(note),
    });
  });

  test('are looked up in the analysed head, while the report gives the pull request’s lines', async () => {
    const comparison = { reportedLine: (_: string, line: number) => line + 10 };
    const head = { 'shop.go': 'a // ptg-ignore[PTG002]: generated\n' };
    const report = await build({ PTG002: [at(1), at(5, { endLine: 6 })] }, { head, comparison });
    expect([report.suppressed[0]?.line, report.findings[0]?.line, report.findings[0]?.end_line]).toEqual([11, 15, 16]);
  });
});

describe('status', () => {
  const failOn = ['PTG004', 'PTG006', 'PTG014'];
  const undecided = (extent: 'whole' | 'part') => ({ inconclusive: { extent, reason: 'The tests fail.' } });

  test.each([
    ['a whole error-level rule inconclusive', { PTG006: undecided('whole') }, 'operational-error', 'clean'],
    ['a part of it inconclusive', { PTG006: undecided('part') }, 'clean', 'clean'],
    ['a warning rule inconclusive', { PTG009: undecided('whole') }, 'clean', 'clean'],
    ['an error-level rule skipped', { PTG006: { skipped: 'No --deep.' } }, 'clean', 'clean'],
    ['an error', { PTG004: [at(1)] }, 'failed', 'advisory'],
    ['a failed run', { PTG014: [at(1)] }, 'failed', 'failed'],
    ['a contract inconclusive', { PTG017: undecided('whole') }, 'operational-error', 'operational-error'],
  ])('%s, without and with the override label', async (_, found, without, withLabel) => {
    expect((await build(found, { options: { failOn } })).status).toBe(without);
    expect((await build(found, { options: { failOn, ...labelled('ptg:approved') } })).status).toBe(withLabel);
  });
});

test('fingerprints are unique, and stay when lines shift', async () => {
  const fingerprints = async (shift: number) => {
    const found = [at(9 + shift), at(1 + shift), at(5 + shift, { key: 'other' })];
    return (await build({ PTG002: found, PTG003: found })).findings.map((finding) => finding.fingerprint);
  };
  const original = await fingerprints(0);
  expect(new Set(original).size).toBe(6);
  expect(await fingerprints(40)).toEqual(original);
});

test('a secret is hidden everywhere, even where the text is cut in its middle', async () => {
  const secret = 'hunter'.repeat(10);
  const triage = { redact: (text: string) => text.replaceAll(secret, '***') };
  const findings = [
    at(1, { message: `${'x'.repeat(980)}${secret}`, evidence: { check: `${'x'.repeat(480)}${secret}` } }),
  ];
  const report = await build({ PTG003: { findings, notes: [secret] } }, { evidence: { triage } });
  expect(JSON.stringify(report)).not.toContain('hunter');
  expect(report.notes).toEqual(['***']);
});

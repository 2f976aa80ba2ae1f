import { expect, test } from 'vitest';
import { RULES } from '../../src/rules/index.js';
import { finding, reportOf } from './support.js';

const of = (id: string, severity: 'warning' | 'error' = 'warning') =>
  finding({ rule_id: id, rule_name: RULES.find((rule) => rule.id === id)?.name, severity });
const UNDECIDED = { PTG010: { state: 'inconclusive', reason: 'No contexts.' } } as const;

test.each([
  [[], {}, 'clean', 'No automated flags in 0 changed files'],
  [[of('PTG003')], {}, 'advisory', 'Minor flags: weak assertion (PTG003); 1 warning'],
  [[of('PTG003')], UNDECIDED, 'advisory', 'Inconclusive: evidence is missing for PTG010; 1 warning'],
  [[of('PTG001'), of('PTG004')], {}, 'advisory', 'Worth a look: test weakened (PTG004); 2 warnings'],
  [
    [of('PTG006')],
    UNDECIDED,
    'advisory',
    'Worth a look: surviving probe (PTG006); 1 warning; evidence is missing for PTG010',
  ],
  [[of('PTG004'), of('PTG116')], {}, 'advisory', 'High concern: secret leak (PTG116); 2 warnings'],
  [
    [of('PTG004'), of('PTG008', 'error')],
    {},
    'failed',
    'High concern: unchecked result (PTG008); 1 error and 1 warning',
  ],
])('%#: the verdict leads with the most serious signal', (findings, rules, status, text) => {
  expect(reportOf({ findings, rules })).toMatchObject({ status, verdict: { text } });
});

test('only an error, a secret or a critical path is of high concern', () => {
  const high = RULES.filter((rule) => reportOf({ findings: [of(rule.id)] }).verdict.level === 'high-concern');
  expect(high.map((rule) => rule.name)).toEqual(['critical_path', 'secret_leak']);
});

test('the verdict says that the override label is set', () => {
  const { verdict } = reportOf({ findings: [of('PTG004')], overridden: true });
  expect(verdict.text).toBe('Worth a look: test weakened (PTG004); 1 warning; the override label is set');
});

test('no verdict says "merge"', () => {
  const verdicts = RULES.map((rule) => reportOf({ findings: [of(rule.id)] }).verdict.text);
  expect(verdicts.filter((text) => /merge/i.test(text))).toEqual([]);
});

test('a blocking rule makes an operational error that names it', () => {
  const report = reportOf({ rules: { PTG006: { state: 'inconclusive', reason: 'The tests fail.', blocking: true } } });
  expect(report.status).toBe('operational-error');
  expect(report.error?.cause).toBe('PTG006 is error-level and inconclusive: The tests fail.');
});

test('concluding again replaces all that was derived', () => {
  const first = reportOf({ findings: [of('PTG003', 'error')], rules: UNDECIDED, notes: ['Kept.'] });
  expect(first.notes).toEqual(['Kept.', 'PTG010 inconclusive: No contexts.']);
  expect(reportOf({ ...first, findings: [], rules: {} })).toEqual(reportOf({ notes: ['Kept.'] }));
});

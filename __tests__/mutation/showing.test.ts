import { expect, test } from 'vitest';
import { showFewSurvivors } from '../../src/grading/survivors.js';
import { aroundDifference, differenceOf } from '../../src/model/difference.js';
import type { ReportedFinding } from '../../src/model/report.js';

test.each([
  ['if total >= 50:', 'if total > 50:', '>=', '>'],
  ['if paid:', 'if not paid:', 'paid', 'not paid'],
  ['return sorted(names, key=str.lower)', 'return sorted(names)', ', key=str.lower', ''],
  ['DONE = {"failed", "stopped", "killed"}', 'DONE = {"failed", "killed"}', '"stopped",', ''],
])('%s differs from %s in a few characters', (original, replacement, before, after) => {
  expect(differenceOf(original, replacement)).toEqual({ before, after });
});

test('a long line is cut before its difference', () => {
  const line = (operator: string) => `${'name + '.repeat(30)}a ${operator} b`;
  expect(aroundDifference(line('<'), line('<='), 30)).toEqual({ before: '…name + a < b', after: '…name + a <= b' });
});

test('a file shows its seven most telling survivors, and a report of version 1.0 all that it had', () => {
  const survivors = (fields: boolean) =>
    [1, 2, 3, 4, 5, 6, 7, 8].map((line) => ({
      rule_id: 'PTG006',
      file: 'shop.py',
      line,
      ...(fields && { evidence_fields: { kind: line === 2 ? 'changed-string' : 'comparison-boundary' } }),
    })) as ReportedFinding[];
  const { findings, suppressed } = showFewSurvivors({ findings: survivors(true), suppressed: [] });
  expect([findings.length, suppressed]).toMatchObject([7, [{ line: 2, why: 'folded' }]]);
  expect(showFewSurvivors({ findings: survivors(false), suppressed: [] }).findings).toHaveLength(8);
});

import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readStoredReport } from '../../src/engine/stored-report.js';
import { conclude } from '../../src/report/conclude.js';
import { renderSarif } from '../../src/report/sarif.js';
import { pullRequest, tempDir, writeFiles } from '../support/repository.js';
import { finding, gradedPullRequest, reportOf } from './support.js';

const FILE = '.pr-test-guard.yml';
const errorsOf = ({ report }) => report.findings.filter((one) => one.severity === 'error').map((one) => one.rule_id);

describe('a possible finding', () => {
  const secret = finding({ rule_id: 'PTG116', confidence: 'possible' });
  const shown = (fields = {}) => {
    const report = reportOf({ findings: [{ ...secret, ...fields }] });
    return [report.status, report.verdict.level, JSON.parse(renderSarif(report)).runs[0].results[0].level];
  };

  test('is a minor flag and a note, whatever its rule weighs', () => {
    expect(shown()).toEqual(['advisory', 'minor-flags', 'note']);
  });

  test('is not played down once it fails the check', () => {
    expect(shown({ severity: 'error' })).toEqual(['failed', 'high-concern', 'error']);
  });
});

test('a finding below the least grade is never an error, and the flag replaces the setting', async () => {
  const repository = gradedPullRequest();
  const all = await repository.check(['--fail-on', 'ALL']);
  expect([all.status, errorsOf(all)]).toEqual([1, ['PTG003', 'PTG004']]);
  expect(all.report.notes.join()).not.toContain('cannot fail');
  expect(all.report.summary).toMatchObject({ proven: 0, likely: 1, possible: 1 });

  repository.write({ [FILE]: 'policy: {fail_on: all, min_confidence: Likely}' });
  expect(errorsOf(await repository.check())).toEqual(['PTG003']);
  const proven = await repository.check(['--min-confidence', 'proven']);
  expect([proven.status, proven.report.summary.warnings]).toEqual([0, 2]);

  repository.write({ [FILE]: 'rules: {PTG003: off}\npolicy: {fail_on: [all]}' });
  expect(errorsOf(await repository.check())).toEqual(['PTG004']);
});

test('a grade that does not exist is refused', async () => {
  const repository = pullRequest({}, {});
  expect((await repository.check(['--min-confidence', 'high'])).stderr).toContain('proven, likely, possible');
  repository.write({ [FILE]: 'policy: {min_confidence: high}' });
  expect((await repository.check()).stderr).toMatch(/policy\.min_confidence.*proven, likely or possible/);
});

describe('policy.waive_errors', () => {
  const waived = {
    'tests/test_more.py':
      'from shop import fee\n\ndef test_large_fee():\n    assert fee(900) is not None  # ptg-ignore[PTG003]: smoke\n',
  };
  const lax = { [FILE]: 'policy: {fail_on: PTG004, min_confidence: proven, waive_errors: [weak-assertion]}' };

  test('lets a waiver excuse an error, and the verdict names the new waiver', async () => {
    const { status, report } = await gradedPullRequest({ [FILE]: 'policy: {waive_errors: PTG003}' }, waived).check([
      '--fail-on=PTG003',
    ]);
    expect(status).toBe(0);
    expect(report.verdict.text).toContain('the change waives 1 finding (PTG003)');
  });

  test("in a change's own configuration, it and the least grade leave the workflow's rules alone", async () => {
    const repository = gradedPullRequest({}, { ...waived, ...lax });
    const failing = async (rules: string) =>
      errorsOf(await repository.check(['--config-from=base', '--fail-on', rules]));
    expect(await failing('PTG003')).toEqual(['PTG003']);
    expect(await failing('all')).toEqual(['PTG003', 'PTG004']);
  });
});

describe('a relaxed policy', () => {
  const workflow = (inputs: string) => ({
    '.github/workflows/guard.yml': `on: pull_request\njobs:\n  guard:\n    runs-on: ubuntu-latest\n    steps:\n      - run: npx pr-test-guard check ${inputs}\n`,
  });
  const policy = (fields: string) => ({ [FILE]: `policy: {${fields}}\n` });

  test.each([
    [policy('fail_on: all'), policy('fail_on: all, min_confidence: likely'), /rises from possible to likely/],
    [policy('fail_on: all'), policy('fail_on: all, waive_errors: PTG006'), /errors of PTG006 can now be waived/],
    [policy('min_confidence: proven'), policy('min_confidence: likely'), /^$/],
    [policy('fail_on: []'), policy('fail_on: all, min_confidence: likely'), /^$/],
    [workflow('--fail-on all'), workflow('--fail-on all --min-confidence likely'), /fails on possible findings/],
    [workflow('--fail-on all'), workflow('--fail-on PTG004'), /no longer fails on every rule/],
    [workflow('--fail-on PTG004'), workflow('--fail-on all'), /^$/],
    [workflow(''), workflow('--fail-on all --min-confidence likely'), /^$/],
  ])('%#: %j to %j', async (before, after, message) => {
    const { report } = await pullRequest(before, after).check();
    expect(report.findings.map((one) => one.message).join()).toMatch(message);
  });
});

test('the findings of a report stored without grades get those of their rules', () => {
  const ungraded = (id: string) => ({ ...finding({ rule_id: id }), confidence: undefined, mitigations: undefined });
  const stored = reportOf({ findings: [ungraded('PTG003'), ungraded('PTG006')] });
  const summary = { ...stored.summary, proven: undefined, likely: undefined, possible: undefined };
  const dir = tempDir();
  writeFiles(dir, { 'old.json': JSON.stringify({ ...stored, summary }) });
  const report = conclude(readStoredReport({ name: 'old.json', path: join(dir, 'old.json') }));
  expect(report.summary).toMatchObject({ proven: 1, likely: 1, possible: 0 });
  expect(report.findings.map(({ mitigations }) => mitigations)).toEqual([[], []]);
});

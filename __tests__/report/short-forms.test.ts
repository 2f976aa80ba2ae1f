import { describe, expect, test } from 'vitest';
import { renderAgent, renderAgentFinding } from '../../src/report/agent.js';
import { digestOf } from '../../src/report/digest.js';
import { failureReport } from '../../src/report/failure.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { renderText } from '../../src/report/text.js';
import { pullRequest } from '../support/repository.js';
import { finding, gradedPullRequest, reportOf } from './support.js';

const survivor = (line: number, symbol = 'fee') =>
  finding({
    rule_id: 'PTG006',
    confidence: 'proven',
    line,
    subject: `shop.py::${symbol}`,
    message: `No test fails when \`a > ${line}\` in \`${symbol}\` becomes \`a >= ${line}\`.`,
    evidence_fields: { symbol, original: `a > ${line}`, replacement: `a >= ${line}`, ran_by: 'test_fee' },
  });
const leadsOf = (findings) => digestOf(findings).toDos.map(({ points }) => points[0].findings[0].rule_id);
const uncollapsed = (page: string) => page.replace(/<\/summary>.*?<\/details>/gs, '');

describe('the things to do', () => {
  test('are ordered by severity, grade and harm', () => {
    const warnings = ['PTG001', 'PTG012', 'PTG004'].map((id) => finding({ rule_id: id }));
    const findings = [...warnings, survivor(1), finding({ rule_id: 'PTG008', severity: 'error' })];
    expect(leadsOf(findings)).toEqual(['PTG008', 'PTG006', 'PTG004', 'PTG012', 'PTG001']);
  });

  test('are few, and one rule does not hide the others', () => {
    const findings = [...[...'abcdefg'].map((name) => survivor(1, name)), finding()];
    expect(leadsOf(findings)).toEqual(['PTG006', 'PTG006', 'PTG006', 'PTG006', 'PTG003']);
    expect(digestOf(findings).others).toHaveLength(3);
  });

  test('say the survivors of a function once, as a diff', () => {
    const report = reportOf({ findings: [1, 2, 3, 4, 5].map((line) => survivor(line)) });
    const page = uncollapsed(renderMarkdown(report));
    expect(page.match(/No test fails.*?\.|Fix:|Run by: `\w+`/g)).toEqual([
      'No test fails with any of 5 edits to `fee`, such as these.',
      'Run by: `test_fee`',
      'Fix:',
    ]);
    expect(page).toContain('@@ line 3 @@\n   - a > 3\n   + a >= 3\n   ```');
    const rows = (view) => renderMarkdown(report, view).match(/^\| \*\*PTG006/gm).length;
    expect([rows({}), rows({ brief: true })]).toEqual([5, 2]);
  });

  test('join the findings about one test', async () => {
    const source = (mark: string) => `import pytest\n\n${mark}def test_sum():\n    assert sum([1, 2]) == 3\n`;
    const repository = pullRequest({ 'test_sum.py': source('') }, { 'test_sum.py': source('@pytest.mark.skip\n') });
    repository.write({
      'junit.xml':
        '<testsuite><testcase classname="test_sum" name="test_sum"><skipped/></testcase><testcase classname="test_sum" name="test_other"/></testsuite>',
    });
    const { report } = await repository.check(['--test-results', 'junit.xml']);
    expect(report.findings.map(({ subject }) => subject)).toContain('test_sum.py::test_sum');
    expect(digestOf(report.findings).toDos).toHaveLength(1);
    expect(renderMarkdown(report, { brief: true }).match(/skipped\b.*also PTG015|skipped in the/g)).toEqual([
      expect.stringContaining('also PTG015'),
    ]);
  });
});

test('a real report leads with its verdict, is short, collapses what is only possible, and has no key=value', async () => {
  const { report } = await gradedPullRequest().check();
  const [page, text] = [renderMarkdown(report), renderText(report)];
  expect(text.split('\n')[0]).toBe(report.verdict.text);
  expect(uncollapsed(page)).not.toContain('test_fee');
  expect(page).toContain('**May be fine:** The code behind the lost check or case changed too.');
  expect(uncollapsed(page).split(/\s+/).length).toBeLessThan(130);
  expect(page + renderText(report, { verbose: true })).not.toMatch(/\w=\w|demand|marker/);
});

describe('the agent format', () => {
  test('gives each finding its place, its evidence and what would settle it', async () => {
    const repository = gradedPullRequest({}, { 'broken.py': 'def broken(:\n' });
    const { stdout } = await repository.cli(['check', '--base', 'main', '--format', 'agent']);
    expect(stdout).toMatch(
      /^2 findings in 4 changed files\.\n\ntests\/test_more.py:4: PTG003 weak-assertion \(likely\)\n.*\n {2}Check: assert fee\(900\) is not None\n {2}To settle: Compare/,
    );
    expect(stdout).toMatch(/\(possible\)\n.*\n {2}- assert fee\(3\)\["fee"\] == 1\n/);
    expect(stdout).toMatch(/^Not analysed: `broken.py`.*\n\d+ rules did not run \(for want of coverage/m);
    expect(stdout).not.toMatch(/say why|waive|ptg-ignore/);
  });

  test.each([
    ['Add a test that fails on the old version', 'waive this if the change is meant to keep its behaviour'],
    ['Give it a name that the runner collects', 'delete it and say why'],
    ['Restore the setting', 'have the new policy approved in a pull request of its own'],
    [
      'Compare the result, or its parts, with what is expected',
      'say in the name of the test that not raising is the point',
    ],
  ])('offers no way out: %s', (advice, wayOut) => {
    const lines = renderAgentFinding(finding({ help: `${advice}, or ${wayOut}.` })).split('\n');
    expect(lines.at(-1)).toBe(`  To settle: ${advice}.`);
  });

  test('does not call a check that could not run clean', () => {
    expect(renderAgent(failureReport(new Error('No base.')))).toBe('The check could not finish: No base.\n');
  });
});

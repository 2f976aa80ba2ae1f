import { describe, expect, test } from 'vitest';
import { defaultConfig } from '../../src/config/defaults.js';
import { UserError } from '../../src/model/errors.js';
import { annotationsOf } from '../../src/report/annotations.js';
import { failureReport } from '../../src/report/failure.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { renderSarif } from '../../src/report/sarif.js';
import { renderText } from '../../src/report/text.js';
import { finding, reportOf, unit } from './support.js';

const VERBOSE = { verbose: true };
const many = (id: string, count: number, fields = {}) =>
  Array.from({ length: count }, (_, index) => finding({ rule_id: id, line: index + 1, ...fields }));
const bounded = (max_total: number, max_per_rule: number) => ({
  ...defaultConfig(),
  github: { annotations: { max_total, max_per_rule } },
});

describe('annotations', () => {
  const findings = [...many('PTG003', 3), ...many('PTG001', 1), ...many('PTG012', 2, { severity: 'error' })];
  const emitted = (policy: ReturnType<typeof bounded>) =>
    annotationsOf(reportOf({ findings, policy })).map(
      ({ properties }) => `${properties.title.slice(-3)}:${properties.startLine}`,
    );

  test('errors come first, and each rule’s first before any rule’s second', () => {
    expect(emitted(bounded(50, 10))).toEqual(['012:1', '012:2', '001:1', '003:1', '003:2', '003:3']);
  });

  test.each([
    [3, 10, ['012:1', '012:2', '001:1']],
    [50, 1, ['012:1', '001:1', '003:1']],
    [0, 10, []],
    [50, 0, []],
  ])('at most %i, and %i a rule', (total, perRule, expected) => {
    expect(emitted(bounded(total, perRule))).toEqual(expected);
  });

  test('the command carries place, title, message and fix', () => {
    const report = reportOf({ findings: [finding({ file: 'a,b:%.py', end_line: 6, message: '100%', evidence: '' })] });
    expect(annotationsOf(report)).toEqual([
      {
        level: 'warning',
        message: '100%\nCompare it with the expected value.',
        properties: { file: 'a,b:%.py', startLine: 4, endLine: 6, title: 'PR Test Guard / PTG003' },
      },
    ]);
  });

  test('the summary counts those left out', () => {
    const report = reportOf({ findings: [...many('PTG003', 13), ...many('PTG004', 2)] });
    expect(renderMarkdown(report)).toContain(
      '5 annotations left out: 3 by the bounds in github.annotations, 2 because',
    );
  });
});

describe('Markdown', () => {
  test('leads with the verdict, and links lines of files that still exist', () => {
    const report = reportOf({
      findings: [finding({ file: 'my (new) tests/a.py', end_line: 6 }), finding({ file: 'gone.py' })],
      files: [{ path: 'gone.py', status: 'deleted', class: 'test', analysed: true, reason: null }],
    });
    const page = renderMarkdown(report, { linkBase: 'http://127.0.0.1/o/r/blob/abc', brief: true });
    expect(page.split('\n')[0]).toContain(report.verdict.text);
    expect(page.match(/\]\(.*?\)/g)).toEqual(['](http://127.0.0.1/o/r/blob/abc/my%20%28new%29%20tests/a.py#L4-L6)']);
  });

  test.each([undefined, 65_536, 3000])('10,000 findings are cut to %s bytes, and the rest is kept', (maxBytes) => {
    const report = reportOf({
      findings: many('PTG003', 10_000, { message: 'é'.repeat(100) }),
      files: [{ path: 'broken.py', status: 'added', class: 'production', analysed: false, reason: 'A syntax error.' }],
    });
    const page = renderMarkdown(report, { maxBytes, reportPath: 'out.json' });
    const rows = page.match(/^\| \*\*PTG/gm)?.length ?? 0;
    expect(Buffer.byteLength(page)).toBeLessThanOrEqual(maxBytes ?? 1024 * 1024 - 1);
    expect(Buffer.byteLength(page)).toBeGreaterThan((maxBytes ?? 1024 * 1024) * 0.7);
    expect(page).toContain(`${10_000 - rows} more in the JSON report, \`out.json\`.`);
    expect(page).toContain('`broken.py`: A syntax error.');
  });

  test('shows the edit of a stored finding, which has no evidence fields', () => {
    const evidence = 'test=a; before=assert a == 1; b(); after=assert a; kind=loosened';
    expect(renderMarkdown(reportOf({ findings: [finding({ evidence })] }))).toContain(
      '```diff\n   - assert a == 1; b()\n   + assert a\n   ```',
    );
  });

  test('a failure shows its cause and its remedy', () => {
    const page = renderMarkdown(failureReport(new UserError('No such base.', 'Fetch it.')));
    expect(page).toContain('Inconclusive: the check could not run\n\n> No such base.\n>\n> Fetch it.');
  });
});

describe('the evidence table', () => {
  const none = { related: 0, direct: 0, constrained: 0 };
  const report = reportOf({
    change_units: [
      unit('checked', { coverage: { ran: true, covered: 2, executable: 2 } }, { executed: 3 }),
      unit('dispatched', { reach: { state: 'unknown', path: [], reason: 'registered' } }, none),
      unit('called', {}, { constrained: 0, unconstrained: 1 }),
      unit('forgotten', { reach: { state: 'not-reached', path: [], reason: null } }, { ...none, executed: 0 }),
    ],
  });

  test('does not take a header that ran at import for a function that ran', () => {
    const imported = unit('imported', { coverage: { ran: false, covered: 1, executable: 1 } });
    expect(renderText(reportOf({ change_units: [imported] }), VERBOSE)).toMatch(/1 directly +! none/);
  });

  test('puts gaps first, and tells "none" from "not measured"', () => {
    const rows = renderText(report, VERBOSE)
      .split('\n')
      .filter((line) => line.includes('return'))
      .map((line) => line.replace(/^ *1 /, '').split(/ {2,}/).toSpliced(1, 1));
    expect(rows).toEqual([
      ['forgotten', 'none', '! none', '! none', '! none', 'not measured'],
      ['called', '1 test', '1 directly', 'not measured', '! none', 'not measured'],
      ['dispatched', 'none', 'unknown', 'not measured', 'unknown', 'not measured'],
      ['checked', '1 test', '1 directly', '2/2 lines, 3 tests', '1 test', 'not measured'],
    ]);
    expect(renderText(report, VERBOSE)).toContain('Whether a test calls `dispatched` is unknown: registered');
    expect(renderText(report)).toContain('4 functions, 2 with a gap, 1 that could not be traced');
    expect(renderMarkdown(report)).toContain('| 1 directly | *not measured* | ⚠️&nbsp;**none** |');
  });
});

describe('text', () => {
  const sourceLine = () => '    assert order(KEY) is not None';

  test('shows the source line and the fix, in colour only when asked', () => {
    const report = reportOf({ findings: [finding()] });
    expect(renderText(report, { sourceLine })).toContain(
      '   4 | assert order(KEY) is not None\n   Fix: Compare it with the expected value.',
    );
    expect(renderText(report)).not.toContain('\u001b');
    expect(renderText(report, { color: true })).toContain('\u001b[36m');
  });

  test('shows no source once a secret was found', () => {
    const report = reportOf({ findings: [finding(), finding({ rule_id: 'PTG116' })] });
    expect(renderText(report, { sourceLine })).not.toContain('KEY');
  });
});

describe('SARIF', () => {
  test('each result has its rule, a place and a fingerprint', () => {
    const report = reportOf({
      findings: [finding({ file: 'mes tests/é.py', severity: 'error' }), finding({ file: null, line: null })],
      files: [{ path: 'shop.py', status: 'added', class: 'production', analysed: true, reason: null }],
    });
    const { version, runs } = JSON.parse(renderSarif(report));
    const [placed, general] = runs[0].results;
    expect(version).toBe('2.1.0');
    expect(runs[0].tool.driver.rules[placed.ruleIndex].id).toBe('PTG003');
    expect(placed).toMatchObject({ level: 'error', partialFingerprints: { 'prTestGuard/v1': 'f' } });
    expect([placed, general].map((result) => result.locations[0].physicalLocation)).toEqual([
      { artifactLocation: { uri: 'mes%20tests/%C3%A9.py' }, region: { startLine: 4, endLine: 4 } },
      { artifactLocation: { uri: 'shop.py' }, region: { startLine: 1, endLine: 1 } },
    ]);
  });

  test('a failure is no successful run', () => {
    const [invocation] = JSON.parse(renderSarif(failureReport(new Error('Broken.')))).runs[0].invocations;
    expect(invocation.executionSuccessful).toBe(false);
  });
});

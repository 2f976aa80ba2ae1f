import { describe, expect, test } from 'vitest';
import { readJUnit, summarise } from '../../../src/evidence/results/index.js';
import { parseJUnit } from '../../../src/evidence/results/junit.js';
import { recordedReport, writtenReport } from '../../support/recorded.js';

const read = (xml) => readJUnit(writtenReport(xml));
const outcomes = (xml) => read(xml).map(({ outcome, flaky }) => (flaky ? 'flaky' : outcome));
const attempt = (name, child = '') => `<testcase classname="shop.TaxTest" name="${name}">${child}</testcase>`;
const suite = (...cases) => `<testsuite name="shop.TaxTest">${cases.join('')}</testsuite>`;

test.each([
  ['python/out/pytest.xml', 4, 3, 3, 1],
  ['javascript/out/jest.xml', 3, 2, 1, 0],
  ['javascript/out/vitest.xml', 3, 2, 1, 0],
  ['javascript/out/mocha.xml', 3, 2, 1, 0],
  ['javascript/out/node20.xml', 3, 2, 1, 0],
  ['javascript/out/node24.xml', 3, 2, 1, 0],
  ['playwright/out/playwright.xml', 1, 1, 0, 0],
  ['go/out/gotestsum.xml', 2, 0, 0, 1],
  ['java/out/surefire.xml', 1, 1, 0, 1],
])('counts %s', (name, passed, failed, skipped, flaky) => {
  expect(summarise(readJUnit(recordedReport(name)))).toEqual({ passed, failed, skipped, flaky });
});

describe('repeated cases', () => {
  test.each([
    ['a pass after a failure is flaky', suite(attempt('a', '<failure/>'), attempt('a')), ['flaky']],
    ['a failure after a pass is a failure', suite(attempt('a'), attempt('a', '<error/>')), ['failed']],
    ['a skip erases no failure', suite(attempt('a', '<failure/>'), attempt('a', '<skipped/>')), ['failed']],
    ['two passes are one', suite(attempt('a'), attempt('a')), ['passed']],
    ['a display name is retried too', suite(attempt('is due', '<failure/>'), attempt('is due')), ['flaky']],
    ['numbered cases are namesakes', suite(attempt('[1] x', '<failure/>'), attempt('[1] x')), ['failed', 'passed']],
    [
      'those of two suites are namesakes',
      `<testsuites>${suite(attempt('a', '<failure/>'))}${suite(attempt('a'))}</testsuites>`,
      ['failed', 'passed'],
    ],
    [
      'a pytest suite that ran twice is not flaky',
      `<testsuite name="pytest">${(attempt('a') + attempt('b')).repeat(2)}</testsuite>`,
      ['passed', 'passed'],
    ],
  ])('%s', (_, xml, expected) => {
    expect(outcomes(xml)).toEqual(expected);
  });
});

test.each([
  ['a failure beats a skip', suite(attempt('a', '<skipped/><failure/>')), ['failed']],
  ['a failing todo is skipped', suite(attempt('a', '<skipped type="todo"/><failure/>')), ['skipped']],
  [
    'a status can say that a case did not run',
    '<testsuite><testcase name="a" status="notrun"/></testsuite>',
    ['skipped'],
  ],
  ['an error outside any case fails', suite(attempt('a'), '<error message="hook"/>'), ['passed', 'failed']],
  ['captured output is text', suite(attempt('a', '<system-out><![CDATA[<failure/>]]></system-out>')), ['passed']],
])('%s', (_, xml, expected) => {
  expect(outcomes(xml)).toEqual(expected);
});

test('a message is the first line of a failure, without raw colour codes', () => {
  const [failed] = read(suite(attempt('a', '<failure>\n \u001b[31m1 &lt; 2\u001b[39m\n at x</failure>')));
  expect(failed.attempts).toEqual([{ outcome: 'failed', message: '1 < 2' }]);
});

test('references are decoded, however many there are', () => {
  const [first] = read(suite(attempt('a &amp; &#233;', `<failure>${'&lt;'.repeat(200_000)}</failure>`)));
  expect([first.name, first.attempts[0].message]).toEqual(['a & é', '<'.repeat(200)]);
});

test('a report is refused wherever it breaks off', () => {
  const output = '<system-out><![CDATA[</system-out>]]></system-out><!-- c -->';
  const xml = `<?xml version="1.0"?><testsuites>${suite(attempt('a', `<failure>x</failure>${output}`))}</testsuites>`;
  const file = { path: 'r.xml', name: 'r.xml' };
  expect(parseJUnit(xml, file)).toHaveLength(1);
  for (let length = 0; length < xml.length; length++)
    expect(() => parseJUnit(xml.slice(0, length), file), xml.slice(0, length)).toThrow(/truncated or malformed/);
});

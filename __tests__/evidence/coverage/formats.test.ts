import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCoverageFile } from '../../../src/evidence/coverage/formats.js';
import { eachJsonMember } from '../../../src/evidence/coverage/json-members.js';
import { ReportListing } from '../../../src/evidence/coverage/listing.js';
import { textOf } from '../../../src/evidence/report-files.js';
import { recordedReport, writtenReport } from '../../support/recorded.js';

function linesIn(file) {
  const listing = new ReportListing(() => true);
  readCoverageFile(file, listing);
  const lines = [...listing.files.values()].flatMap((each) => [...(each ?? [])]).sort(([a], [b]) => a - b);
  const where = (state) => lines.filter(([, ran]) => ran === state).map(([line]) => line);
  return { covered: where(true), uncovered: where(false) };
}

const PYTHON = { covered: [1, 2, 6, 12, 13, 16, 17], uncovered: [3] };
const JAVASCRIPT = { covered: [2, 7, 10, 13], uncovered: [3, 11] };

describe.each([
  ['python/out/coverage.xml', PYTHON],
  ['python/out/coverage.lcov', PYTHON],
  ['python/out/contexts.json', PYTHON],
  ['javascript/out/jest/clover.xml', JAVASCRIPT],
  ['javascript/out/jest/cobertura-coverage.xml', JAVASCRIPT],
  ['javascript/out/jest/coverage-final.json', JAVASCRIPT],
  ['javascript/out/jest/lcov.info', JAVASCRIPT],
  ['javascript/out/vitest/coverage-final.json', JAVASCRIPT],
  ['java/out/jacoco.xml', { covered: [3, 5, 8], uncovered: [6] }],
  ['go/out/cover.out', { covered: [3, 4, 8], uncovered: [5, 6, 7] }],
])('%s', (name, expected) => {
  const text = textOf(recordedReport(name));

  test('gives its lines', () => {
    expect(linesIn(recordedReport(name))).toEqual(expected);
  });

  test('gives the same as Windows saves it', () => {
    expect(linesIn(writtenReport(`\ufeff\r\n${text.replaceAll('\n', '\r\n')}\r\n`))).toEqual(expected);
  });

  test('is refused when it breaks off', () => {
    expect(() => linesIn(writtenReport(text.trimEnd().slice(0, -5)))).toThrow(/report is truncated or malformed/);
  });
});

test("reads OpenClover's conditions, which have no count", () => {
  const lines =
    '<line num="1" type="cond" truecount="0" falsecount="2"/><line num="2" type="cond" truecount="0" falsecount="0"/>';
  const report = writtenReport(`<coverage><project><file name="A.java">${lines}</file></project></coverage>`);
  expect(linesIn(report)).toEqual({ covered: [1], uncovered: [2] });
});

test.each([
  ['', /it is empty/],
  ['Name Stmts Miss', /format is not known/],
  ['<testsuites/>', /JUnit test results/],
  ['{"total": {"lines": {"pct": 80}}}', /a summary, with no lines/],
  ['{"a.js": {"statementMap": {"0": {}}, "s": {}}}', /statement 0 lacks/],
  ['<coverage><class filename="a"><lines><line number="x" hits="1"/></lines></class></coverage>', /lacks its number/],
  ['<coverage><packages></coverage>', /never closed/],
  ['<!DOCTYPE c [<!ENTITY a "b">]><coverage>&a;</coverage>', /declares XML entities/],
  [`<coverage>${'<a>'.repeat(500)}`, /nested tags exceeded/],
  ['mode: set\na.go:1.1,9999999999.1 1 1', /line 2 is not a block/],
])('refuses bad report %#', (text, message) => {
  expect(() => linesIn(writtenReport(text))).toThrow(message);
});

test('JSON that is cut into members, from pieces of any size, equals JSON that is parsed whole', () => {
  const files = fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 }));
  const property = fc.property(files, fc.integer({ min: 1, max: 40 }), (original, size) => {
    const text = JSON.stringify({ meta: ['{', '\\'], files: original, totals: 1 });
    const pieces = text.match(new RegExp(`.{1,${size}}`, 'gs')) ?? [];
    const members = [];
    eachJsonMember(pieces, 'report', ({ key, value, inFiles }) => inFiles && members.push([key, value]));
    expect(members).toEqual(Object.entries(JSON.parse(text).files));
  });
  fc.assert(property, { seed: 1 });
});

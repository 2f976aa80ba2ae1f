import { truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readReports, textOf } from '../../src/evidence/report-files.js';
import { readJUnit } from '../../src/evidence/results/index.js';
import { MAX_REPORT_BYTES } from '../../src/model/limits.js';
import { writtenReport } from '../support/recorded.js';
import { tempDir, writeFiles } from '../support/repository.js';

const PASSING = '<testsuite><testcase name="a"/></testsuite>';

function read(files, ...patterns) {
  const dir = tempDir();
  writeFiles(dir, files);
  return readReports(patterns, dir, 'test report', (file) => `${file.name}:${readJUnit(file).length}`);
}

describe('finding reports', () => {
  test('reads each file once, in order, outside node_modules', () => {
    const files = { 'b/r.xml': PASSING, '.a/r.xml': PASSING, 'node_modules/x/r.xml': PASSING };
    expect(read(files, '**/*.xml', 'b/r.xml').reports).toEqual(['.a/r.xml:1', 'b/r.xml:1']);
  });

  test('takes a path that looks like a glob as it is, and subtracts with !', () => {
    const files = { '[id]/r.xml': PASSING, 'a.xml': PASSING, 'b.xml': '<testsuite>' };
    expect(read(files, '[id]/r.xml', '*.xml', '!b.xml').reports).toEqual(['[id]/r.xml:1', 'a.xml:1']);
  });

  test('a glob passes over a file of another kind, with a note', () => {
    const { reports, notes } = read({ 'a.xml': PASSING, 'failsafe-summary.xml': '<failsafe-summary/>' }, '*.xml');
    expect(reports).toEqual(['a.xml:1']);
    expect(notes).toEqual([expect.stringContaining('failsafe-summary.xml is not a JUnit XML report')]);
  });

  test.each([
    ['a pattern with no file', { 'a.xml': PASSING }, ['a.xml', 'out/*.xml'], /No test report matches out/],
    ['a folder', { 'out/a.xml': PASSING }, ['out'], /is a folder/],
    ['a path through a file', { 'a.xml': PASSING }, ['a.xml/b.xml'], /No test report matches/],
    ['a glob with no file of the kind', { 'a.xml': '<coverage/>' }, ['*.xml'], /its root is <coverage>/],
    ['a truncated file among good ones', { 'a.xml': PASSING, 'b.xml': '<testsuite>' }, ['*.xml'], /b.xml is truncated/],
    ['an empty file among good ones', { 'a.xml': PASSING, 'b.xml': '' }, ['*.xml'], /b.xml is truncated/],
  ])('refuses %s', (_, files, patterns, message) => {
    expect(() => read(files, ...patterns)).toThrow(message);
  });
});

describe('reading a report', () => {
  test('drops a byte-order mark, and keeps characters that span two pieces', () => {
    const text = `x${'é'.repeat(100_000)}`;
    expect(textOf(writtenReport(`\ufeff${text}`))).toBe(text);
  });

  test('refuses a file past the limit', () => {
    const file = writtenReport('');
    truncateSync(file.path, MAX_REPORT_BYTES + 1);
    expect(() => textOf(file)).toThrow(/limit of 200 MB/);
  });
});

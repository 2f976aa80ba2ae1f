import { stripVTControlCharacters } from 'node:util';
import { memoize } from '../../model/collections.js';
import { caseId, type TestCase } from '../../model/results.js';
import { type ReportFile, textOf } from '../report-files.js';
import { visitXml } from '../xml.js';

/** Gives all that a JUnit report says of a failure. A check keeps only its first line, so the report is read again. */
export function tracebackReader(): (testCase: TestCase) => string {
  const tracebacksIn = memoize(readTracebacks);
  return (testCase) =>
    stripVTControlCharacters(
      tracebacksIn(testCase.report).get(caseId(testCase)) ?? testCase.attempts.at(-1)?.message ?? '',
    ).trim();
}

function readTracebacks(report: ReportFile): Map<string, string> {
  const tracebacks = new Map<string, string>();
  let id = '';
  let inFailure = false;
  visitXml(textOf(report), report.name, {
    bulky: ['system-out', 'system-err'],
    checkRoot: () => undefined,
    wantsContent: () => false,
    open(tag, { classname = '', name = '', message = '' }, parents) {
      if (tag === 'testcase') id = caseId({ classname: classname.trim(), name: name.trim() });
      inFailure = (tag === 'failure' || tag === 'error') && parents.at(-1) === 'testcase';
      if (inFailure) tracebacks.set(id, `${message}\n`);
    },
    text(piece) {
      if (inFailure) tracebacks.set(id, tracebacks.get(id) + piece);
    },
    close() {
      inFailure = false;
    },
  });
  return tracebacks;
}

import { append } from '../../model/collections.js';
import type { Attempt, TestCase } from '../../model/results.js';
import type { ReportFile } from '../report-files.js';

export type CaseElement = Pick<TestCase, 'name' | 'classname' | 'file' | 'attempts' | 'expectedFailure'>;

export interface SuiteElement {
  /** The outermost name in the document, where runners put their own. */
  readonly producer: string;
  readonly names: readonly string[];
  readonly file: string | null;
  /** NaN where the header lacks a total. */
  readonly passesInHeader: number;
  readonly cases: CaseElement[];
}

const TITLING_RUNNER = /^(?:jest|vitest|mocha|playwright|cypress|bun)\b(?![./])/i;
const SCRIPT_FILE = /\.[cm]?[jt]sx?$/;
const QUALIFIED_NAME = /^[^\s]+(?:\.|::|\/)[^\s]+$/;
/** JUnit 5 names the cases of different methods alike. */
const NUMBERED_CASE = /^(?:\[\d+\]|repetition \d+ of)/;
const UNRECORDED_FAILURE: Attempt = { outcome: 'failed', message: '' };

/** Joins the elements that are attempts at one test. Only those of one suite can be. */
export function foldRetries(suite: SuiteElement, report: ReportFile): TestCase[] {
  const groups = new Map<string | CaseElement, CaseElement[]>();
  for (const element of suite.cases) {
    const standsAlone = isTitled(element, suite) || NUMBERED_CASE.test(element.name);
    append(groups, standsAlone ? element : `${element.file}\n${element.classname}\n${element.name}`, element);
  }
  const repeats = [...groups.values()];
  // pytest-rerunfailures writes a failed attempt as a bare case. Where everything repeats, the suite just ran twice.
  const ranTwice = repeats.length > 1 && repeats.every((elements) => elements.length > 1);
  const hidesFailures = suite.names.at(-1) === 'pytest' && !ranTwice;
  const listedPasses = suite.cases.filter(({ attempts }) => attempts[0]?.outcome === 'passed').length;
  const besideUnlistedPasses = suite.producer.startsWith('pytest') && suite.passesInHeader > listedPasses;
  return repeats.map((elements) => {
    const last = elements.at(-1) as CaseElement;
    const attempts = elements.flatMap((element) =>
      hidesFailures && element !== last && element.attempts[0]?.outcome === 'passed'
        ? [UNRECORDED_FAILURE]
        : element.attempts,
    );
    const everFailed = attempts.some(({ outcome }) => outcome === 'failed');
    const outcome = attempts.findLast((attempt) => attempt.outcome !== 'skipped')?.outcome ?? 'skipped';
    return {
      name: last.name,
      classname: last.classname,
      suites: suite.names,
      file: last.file ?? suite.file,
      titled: isTitled(last, suite),
      attempts,
      outcome,
      flaky: everFailed && outcome === 'passed',
      expectedFailure: last.expectedFailure && outcome === 'skipped',
      besideUnlistedPasses,
      report,
    };
  });
}

function isTitled({ name, classname, file }: CaseElement, suite: SuiteElement): boolean {
  if (suite.names.at(-1) === 'pytest') return false;
  if (TITLING_RUNNER.test(suite.producer) || classname === name || classname === 'test') return true;
  // A Go package may be called `example.com/chart.js`, but its tests are identifiers.
  const inScript = [file, suite.file, classname, suite.names[0]].some((place) => SCRIPT_FILE.test(place ?? ''));
  if (inScript && !/^Test\S*$/.test(name)) return true;
  return /^[^[(]*\s/.test(name) && !QUALIFIED_NAME.test(classname) && classname !== suite.names.at(-1);
}

import type { Attempt, Outcome, TestCase } from '../../model/results.js';
import { malformed, type ReportFile, WrongKindError } from '../report-files.js';
import { type Attributes, visitXml, type XmlVisitor } from '../xml.js';
import { type CaseElement, foldRetries, type SuiteElement } from './retries.js';

/** An attempt whose message may still be arriving as text. */
interface OpenAttempt {
  readonly outcome: Outcome;
  message: string;
}

interface OpenCase {
  readonly attributes: Attributes;
  readonly before: OpenAttempt[];
  readonly after: OpenAttempt[];
  failure?: OpenAttempt;
  skip?: OpenAttempt;
  skipType?: string;
}

const MAX_MESSAGE = 200;
const NOT_RUN = /^(?:notrun|disabled|skipped)$/i;
// biome-ignore lint/suspicious/noControlCharactersInRegex: runners colour their messages
const COLOUR = /(?:\u001b|#x1B)?\[[\d;]+m/g;

/** Counts the elements and never the totals in their headers, which runners get wrong. */
export function parseJUnit(text: string, report: ReportFile): TestCase[] {
  const reader = new JUnitReader(report);
  visitXml(text, report.name, reader);
  // A runner that is killed may leave its file empty, so a glob must not pass over one.
  if (reader.suites.length === 0 && report.name.endsWith('.xml')) throw malformed(report.name, 'it holds no element');
  if (reader.suites.length === 0) throw notJUnit(report, 'it is not XML');
  return reader.suites.flatMap((suite) => foldRetries(suite, report));
}

function notJUnit({ name }: ReportFile, why: string): WrongKindError {
  return new WrongKindError(
    `${name} is not a JUnit XML report: ${why}.`,
    "Pass the file that the test runner's JUnit reporter writes.",
  );
}

class JUnitReader implements XmlVisitor {
  readonly suites: SuiteElement[] = [];
  readonly bulky = ['system-out', 'system-err'];
  private readonly openSuites: SuiteElement[] = [];
  private openCase: OpenCase | null = null;
  private awaitingText: OpenAttempt | null = null;

  constructor(private readonly report: ReportFile) {}

  checkRoot(tag: string): void {
    if (tag !== 'testsuite' && tag !== 'testsuites') throw notJUnit(this.report, `its root is <${tag}>`);
  }

  wantsContent(): boolean {
    return false;
  }

  open(tag: string, attributes: Attributes, parents: readonly string[]): void {
    if (tag === 'testsuite' || tag === 'testsuites') this.openSuite(tag, attributes);
    else if (tag === 'testcase') this.openCase = { attributes, before: [], after: [] };
    else if (this.openCase && parents.at(-1) === 'testcase') this.readAttempt(this.openCase, tag, attributes);
    else if ((tag === 'error' || tag === 'failure') && parents.at(-1) === 'testsuite') this.failSuite(attributes);
  }

  text(piece: string): void {
    const attempt = this.awaitingText;
    if (attempt && attempt.message.length < MAX_MESSAGE) attempt.message = (attempt.message + piece).trimStart();
  }

  close(tag: string): void {
    this.awaitingText = null;
    if (tag === 'testsuite' || tag === 'testsuites') this.openSuites.pop();
    if (tag !== 'testcase' || !this.openCase) return;
    this.openSuites.at(-1)?.cases.push(finish(this.openCase));
    this.openCase = null;
  }

  private openSuite(tag: string, attributes: Attributes): void {
    const { name = '', file, filepath, tests, failures, errors, skipped } = attributes;
    const parent = this.openSuites.at(-1);
    const suite: SuiteElement = {
      producer: parent?.producer || name,
      names: [...(parent?.names ?? []), ...(tag === 'testsuite' ? [name] : [])],
      file: file || filepath || parent?.file || null,
      passesInHeader: Number(tests) - Number(failures) - Number(errors) - Number(skipped),
      cases: [],
    };
    this.openSuites.push(suite);
    this.suites.push(suite);
  }

  private readAttempt(open: OpenCase, tag: string, attributes: Attributes): void {
    if (tag === 'failure' || tag === 'error') open.failure ??= this.attempt('failed', attributes);
    else if (tag === 'flakyFailure' || tag === 'flakyError') open.before.push(this.attempt('failed', attributes));
    else if (tag === 'rerunFailure' || tag === 'rerunError') open.after.push(this.attempt('failed', attributes));
    else if (tag === 'skipped') {
      open.skip = this.attempt('skipped', attributes);
      open.skipType = attributes.type;
    }
  }

  /** A failure outside any case, as from a hook, stands as a case named after its suite. */
  private failSuite(attributes: Attributes): void {
    const suite = this.openSuites.at(-1);
    const failure = this.attempt('failed', attributes);
    this.awaitingText = null;
    suite?.cases.push(finish({ attributes: { name: suite.names.at(-1) }, before: [], after: [], failure }));
  }

  private attempt(outcome: Outcome, { message = '' }: Attributes): OpenAttempt {
    const attempt = { outcome, message };
    this.awaitingText = message === '' ? attempt : null;
    return attempt;
  }
}

function finish({ attributes, before, after, failure, skip, skipType }: OpenCase): CaseElement {
  const plain: Attempt = { outcome: NOT_RUN.test(attributes.status ?? '') ? 'skipped' : 'passed', message: '' };
  // Node writes a failure for a failing todo, and passes the run.
  const own = (skipType === 'todo' ? skip : failure) ?? skip ?? plain;
  return {
    name: attributes.name?.trim() ?? '',
    classname: attributes.classname?.trim() ?? '',
    file: attributes.file || null,
    attempts: [...before, own, ...after].map(({ outcome, message }) => ({ outcome, message: firstLine(message) })),
    expectedFailure: own === skip && skipType === 'pytest.xfail' && !own.message.includes('[NOTRUN]'),
  };
}

function firstLine(message: string): string {
  const [line = ''] = message.trimStart().split(/[\r\n]/, 1);
  return line.slice(0, MAX_MESSAGE).replace(COLOUR, '').trim();
}

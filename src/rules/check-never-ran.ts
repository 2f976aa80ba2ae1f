import type { Analysis } from '../analysis/index.js';
import type { TracedCheck } from '../analysis/trace/types.js';
import { ASKS_FOR_SURROUNDINGS } from '../languages/surroundings.js';
import type { TouchedTest } from '../model/change.js';
import type { Span, Step } from '../model/code.js';
import { type Definition, testId, testName } from '../model/facts.js';
import { holdsLine } from '../model/lines.js';
import { printExpr } from '../model/print.js';
import { applying, type Candidate, type RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import { unlessUnread } from '../model/unread.js';
import { ownSteps, visitSteps } from '../model/walk.js';
import { counted, excerpt } from '../model/words.js';
import type { Rule, RuleInput } from './rule.js';
import { explains, lowers } from './shared/mitigations.js';

/** Undefined for a line that was not measured. */
type RanLine = (line: number) => boolean | undefined;

/** Such as `HAS_NUMPY` or `not DJANGO_5`. */
const ASKS_FOR_SWITCH = /^\W*(not )?\W*(\w+\.)*[A-Z][A-Z\d_]+\W*$/;

export const checkNeverRan: Rule = {
  ...ruleEntry('check-never-ran'),
  weight: 'medium',
  summary: 'A check of a new or changed test did not execute, though the test passed.',
  firesWhen: 'Deep mode, or a coverage report that includes the test files, shows that the line of a check never ran.',
  why: 'The test reads as if it checks something there, and would pass whatever that check says.',
  example: "for post in tagged(posts, 'food'):  # gives nothing\n    assert post['title'] == 'Soup'",
  quietWhen: [
    'The line is meant not to run, and fails whenever it does.',
    'One case of the test runs the check.',
    'The test is skipped, fails, or may have ended at an earlier check.',
  ],
  mitigations: {
    'other-platform': explains('It stands under a condition on the platform, a version or the environment.'),
    'other-arm': lowers('The other arm of its branch, or the block that its handler guards, has a check that ran.'),
    'existing-check': lowers('The test had this check before.'),
  },
  run(input): RuleOutcome {
    const { change, coverage, probes } = input;
    if (!coverage && !probes)
      return { candidates: [], skipped: 'No coverage was given (--coverage), and deep mode is off.' };
    const isMeasured = ({ test }: TouchedTest): boolean => linesRunIn(test, input) !== null;
    if (change.touchedTests.length > 0 && !probes?.observed && !change.touchedTests.some(isMeasured)) {
      return { candidates: [], skipped: 'Neither a coverage report nor a run in deep mode shows the changed tests.' };
    }
    const candidates = change.touchedTests.flatMap((touched) => {
      const ran = linesRunIn(touched.test, input);
      return ran ? neverRan(touched, ran, change) : [];
    });
    return { candidates, ...unlessUnread(change, 'test') };
  },
};

/** Null unless the test is known to have run and passed. */
function linesRunIn(test: Definition, { change, coverage, probes }: RuleInput): RanLine | null {
  const observed = probes?.observed;
  if (observed?.passed(test)) return (line) => observed.ranLine(test.path, line);
  if (!coverage || change.quality.trace(test).markers.length > 0) return null;
  const ran: RanLine = (line) => coverage.ranTestLine(test.path, line);
  // A report does not say how a test ended. One that reached its last step did not fail or skip on the way.
  const last = test.detail().body.at(-1);
  const reachedEnd = last !== undefined && last.line > test.nameLine && ran(last.line) === true;
  return reachedEnd ? ran : null;
}

/** One candidate for the checks that stand, and one for those that are explained. */
function neverRan({ test, before }: TouchedTest, ran: RanLine, { quality, baseQuality }: Analysis): Candidate[] {
  const checks = quality.trace(test).checks.filter(({ presumed }) => !presumed);
  const missed = checks.filter((traced) => ran(traced.line) === false && !isMeantToFail(traced));
  const steps: Step[] = [];
  visitSteps(test.detail().body, { step: (step) => steps.push(step) });
  const old = new Set(before ? baseQuality.trace(before).checks.map(({ text }) => text) : []);
  const hasRunCheck = (span: Span): boolean => checks.some(({ line }) => holdsLine(span, line) && ran(line));

  const elsewhere = missed.filter(({ line }) => steps.some((step) => dependsOnSurroundings(step, line)));
  return [missed.filter((traced) => !elsewhere.includes(traced)), elsewhere].flatMap((group) => {
    const lead = group.find(({ text }) => !old.has(text)) ?? group[0];
    if (!lead) return [];
    const count = new Set(group.map(({ line }) => line)).size;
    const guard = steps.findLast((step) => ['branch', 'try'].includes(step.kind) && holdsLine(step, lead.line));
    return {
      file: test.path,
      line: lead.line,
      message: `\`${testName(test)}\` passes, but ${count > 1 ? counted(count, 'check') : 'a check'} in it never ran.`,
      help: 'Give the test an input that reaches the check, or move the check to where it always runs.',
      evidence: { check: excerpt(lead.text), count },
      key: testName(test),
      test: testId(test),
      mitigations: applying({
        'other-platform': group === elsewhere,
        'other-arm': guard !== undefined && hasRunCheck(guard),
        'existing-check': old.has(lead.text),
      }),
    };
  });
}

/** Such as `pytest.fail()` or `expect(true).toBe(false)`. The type checker's checks need not run either. */
function isMeantToFail({ check, written }: TracedCheck): boolean {
  return check.kind === 'fail' || Boolean(written.byThrow || written.compiled) || written.subject?.kind === 'literal';
}

/** The line stands in a branch on the surroundings, or after one that leaves the test. */
function dependsOnSurroundings(step: Step, line: number): boolean {
  if (step.kind !== 'branch' || line < step.line) return false;
  const condition = printExpr(step.condition);
  const leaves = ownSteps([step]).some(({ kind }) => kind === 'return' || kind === 'jump' || kind === 'mark');
  return (
    (holdsLine(step, line) || leaves) && (ASKS_FOR_SURROUNDINGS.test(condition) || ASKS_FOR_SWITCH.test(condition))
  );
}

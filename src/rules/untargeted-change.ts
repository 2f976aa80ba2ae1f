import type { Analysis } from '../analysis/index.js';
import { referencesTo } from '../analysis/reach/references.js';
import { has } from '../analysis/symbols/outline.js';
import { changedTestsOf } from '../analysis/targeting/changed-tests.js';
import { Targeting } from '../analysis/targeting/index.js';
import { unexpectedErrors } from '../analysis/targeting/unexpected-errors.js';
import { untakenBranches } from '../analysis/targeting/untaken-branches.js';
import { Witnesses } from '../analysis/targeting/witnesses.js';
import type { ChangeUnit } from '../model/change.js';
import type { Span, StepOf } from '../model/code.js';
import { groupBy } from '../model/collections.js';
import { testId } from '../model/facts.js';
import { applying, type Candidate, type RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import { unlessUnread } from '../model/unread.js';
import { counted, excerpt } from '../model/words.js';
import type { Rule, RuleInput } from './rule.js';
import { explains, lowers, shared } from './shared/mitigations.js';
import { isCalledFix, newDecisions, reasonsToGoUntested } from './shared/need-for-tests.js';
import { unwitnessedPaths } from './shared/unwitnessed-paths.js';

export const untargetedChange: Rule = {
  ...ruleEntry('untargeted-change'),
  weight: 'medium',
  summary: 'Tests change, and none of them is aimed at a new function or decision.',
  firesWhen:
    'No new or changed test can reach a function that is new, gains a decision, starts to use a newly tested helper, or is changed by a fix; there is one such finding a file. Or they reach it and miss a new path: its condition is false for the arguments of every call, or it ends in an error that nothing handles and no test expects. Or they spell nothing of a new or edited path: neither the command, option or value that leads into it, nor the text that it gives, nor any failure for it to handle; a change gets at most three such findings.',
  why: 'A test in the diff makes the change look tested. If the new decision were taken out again, every test would still pass.',
  example:
    ' def save(files, name, body):\n+    if leaves_folder(name):\n+        raise ValueError("outside the upload folder")\n\n+def test_parent_folder():\n+    assert leaves_folder("../secrets.txt")',
  quietWhen: [
    'No test changes (PTG001), or no test at all reaches the function (PTG007).',
    'A changed test may reach it on a way that cannot be followed, or starts a process or a browser.',
    'A changed helper, hook or table of a test file is used by a test that reaches it.',
    'An argument that decides the branch is computed.',
  ],
  mitigations: {
    ...shared('mutants-killed'),
    'seen-running': explains('Coverage shows that a changed test ran the changed lines, or that the new path ran.'),
    'unread-tests': explains('Test data, snapshots or tests in another language change too, and may be what tests it.'),
    'shared-support': lowers('A helper or fixture that many tests share is edited, and may be what tests it.'),
    'beside-tested-work': lowers(
      'Changed tests reach other parts of the change, and this part neither gains a decision nor wires those in.',
    ),
    'path-of-new-function': lowers('The function is new and has tests, which leave out this one path.'),
    'judged-by-words': lowers('Only the words of the tests speak for it, and a test may take the path without them.'),
    ...shared('logs-only', 'no-new-decision', 'refactoring', 'platform-code', 'never-tested'),
  },
  run,
};

function run(input: RuleInput): RuleOutcome {
  const { change } = input;
  const unread = unlessUnread(change, 'production', 'test');
  const units = change.units.filter(
    (unit) =>
      !unit.incidental &&
      !has(unit.definition, 'stub') &&
      change.testsChanged &&
      change.evidenceFor(unit).reach.state !== 'not-reached',
  );
  const { tests, aimed, sharedSupportChanged } = changedTestsOf(change);
  if (!units.length || !tests.size) return { candidates: [], ...unread };
  const targeting = new Targeting(tests, change.graph);
  const isTargeted = (unit: ChangeUnit): boolean =>
    change.evidenceFor(unit).related.some(({ test, path }) => path.length > 0 && tests.has(test)) ||
    targeting.reachOf(unit.definition) === 'reached';
  const targeted = units.filter(isTargeted);
  const missed = units.filter((unit) => !targeted.includes(unit) && targeting.reachOf(unit.definition) === 'missed');
  const reasonsOf = reasonsToGoUntested(change);
  const everywhere = applying({ 'unread-tests': change.unreadTestsChanged, 'shared-support': sharedSupportChanged });

  const unreached = missed.flatMap((unit): Candidate[] => {
    const helper = targeted.find((other) => startsToUse(unit, other));
    if (unit.before && !helper && !isCalledFix(change) && !newDecisions(unit).length) return [];
    const ranChange = input.contexts
      ?.ofUnit(unit.id)
      ?.some((run) => run.changed_lines.length > 0 && [...tests].some((test) => testId(test) === run.source_test));
    const own = applying({
      'seen-running': ranChange,
      'beside-tested-work': !helper && missed.length < units.length && !newDecisions(unit).length,
      refactoring: helper !== undefined && reasonsOf(helper).includes('refactoring'),
    });
    return [{ ...unreachedIn(unit, helper), mitigations: [...everywhere, ...own, ...reasonsOf(unit)] }];
  });
  const untaken = targeted.flatMap((unit): Candidate[] => {
    if (!newDecisions(unit).length) return [];
    const branches = untakenBranches(unit, targeting);
    const errors = unexpectedErrors(unit, targeting, change.quality);
    const [first] = [...branches, ...errors];
    if (!first) return [];
    const inside = first.kind === 'branch' ? first.body.find(({ line }) => line > first.line) : undefined;
    const ownLine = first.kind === 'branch' ? inside?.line : standsAlone(first, unit, change) ? first.line : undefined;
    const own = applying({
      'seen-running': ownLine !== undefined && input.coverage?.lineState(unit.path, ownLine) === 'covered',
      'path-of-new-function': !unit.before,
      'logs-only': first.kind === 'branch' && onlyLogs(first, unit),
    });
    return [{ ...untakenIn(unit, first, change), mitigations: [...everywhere, ...own, ...reasonsOf(unit)] }];
  });
  const reported = new Set([...unreached, ...untaken].flatMap((candidate) => candidate.units ?? []));
  const rest = [...targeted, ...missed].filter(
    (unit) => !reported.has(unit.id) && !reasonsOf(unit).includes('refactoring'),
  );
  const unwitnessed = unwitnessedPaths(rest, new Witnesses(aimed, targeting, change.quality), input).map(
    (candidate) => ({
      ...candidate,
      mitigations: [...everywhere, ...(candidate.mitigations ?? [])],
    }),
  );
  return {
    candidates: [...[...groupBy(unreached, ({ file }) => file).values()].flatMap(asOne), ...untaken, ...unwitnessed],
    ...unread,
  };
}

/** Whether a function gains a use of a helper that the change adds. */
function startsToUse({ definition, before }: ChangeUnit, helper: ChangeUnit): boolean {
  const { name } = helper.definition;
  return !helper.before && referencesTo(definition, name).length > 0 && !(before && referencesTo(before, name).length);
}

function unreachedIn(unit: ChangeUnit, helper: ChangeUnit | undefined): Candidate {
  const news = !unit.before ? 'is new' : newDecisions(unit).length ? 'gains a decision' : 'changed';
  return {
    file: unit.path,
    line: unit.line,
    message: helper
      ? `\`${helper.symbol}\` is tested, but no new or changed test reaches \`${unit.symbol}\`, which now uses it.`
      : `Tests change, but none of them reaches \`${unit.symbol}\`, which ${news}.`,
    help: `Add a test that calls \`${unit.symbol}\` and fails without this change.`,
    evidence: { symbol: unit.symbol, ...(helper && { tested_helper: helper.symbol }) },
    key: unit.id,
    units: [unit.id],
  };
}

function untakenIn(unit: ChangeUnit, path: Span & { readonly kind: string }, change: Analysis): Candidate {
  const code = excerpt(sourceLine(path, unit, change), 80);
  const isBranch = path.kind === 'branch';
  return {
    file: unit.path,
    line: path.line,
    message: isBranch
      ? `The new and changed tests reach \`${unit.symbol}\`, but none passes arguments that take its new branch.`
      : `The new and changed tests reach \`${unit.symbol}\`, but none expects its new error.`,
    help: isBranch
      ? 'Add a case that takes this branch, and check the outcome.'
      : 'Add a case that provokes this error, and expect it.',
    evidence: { symbol: unit.symbol, code },
    key: `${unit.id}:${code}`,
    units: [unit.id],
  };
}

function onlyLogs({ body }: StepOf<'branch'>, unit: ChangeUnit): boolean {
  const asides = unit.definition.statements().filter(({ incidental }) => incidental);
  return body.every((step) => asides.some(({ line }) => line === step.line));
}

function sourceLine({ line }: Span, { path }: ChangeUnit, { head }: Analysis): string {
  return head.tree.text(path)?.split('\n')[line - 1] ?? '';
}

/** A line that also holds the condition counts as covered whether or not the error was raised. */
function standsAlone(error: Span, unit: ChangeUnit, change: Analysis): boolean {
  return !/\bif\b/.test(sourceLine(error, unit, change));
}

/** The functions of one file are one finding, at the one that least speaks for. */
function asOne(candidates: readonly Candidate[]): Candidate[] {
  const doubts = ({ mitigations = [] }: Candidate): number =>
    mitigations.includes('seen-running') ? Infinity : mitigations.length;
  const [lead, ...rest] = candidates.toSorted((left, right) => doubts(left) - doubts(right));
  const others = rest.filter((other) => doubts(other) < Infinity);
  if (!lead || !others.length) return lead ? [lead] : [];
  const message = `${lead.message.slice(0, -1)}, or ${counted(others.length, 'other changed function')} of this file.`;
  return [{ ...lead, message, units: [lead, ...others].flatMap(({ units = [] }) => units) }];
}

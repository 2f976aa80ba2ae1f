import { decisionsInText } from '../languages/decisions.js';
import { asksForPlatform } from '../languages/surroundings.js';
import type { BehaviourChange, ChangedFile } from '../model/change.js';
import { groupBy } from '../model/collections.js';
import type { Coverage } from '../model/coverage.js';
import { linesRemovedBy } from '../model/repository.js';
import { applying, type Candidate, type RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import { unlessUnreadable } from '../model/unread.js';
import { ownSteps } from '../model/walk.js';
import { excerpt, wordsIn } from '../model/words.js';
import type { Rule, RuleInput } from './rule.js';
import { explains, lowers, shared } from './shared/mitigations.js';

export const uncoveredBranch: Rule = {
  ...ruleEntry('uncovered-branch'),
  weight: 'medium',
  summary: 'A new branch on a changed line was never taken.',
  firesWhen:
    'A changed line holds a decision and ran, and no supplied coverage report with branch data saw it go every way.',
  why: 'Every line can run while a new condition is always true. It could then be left out, or be wrong, and no test would notice.',
  example:
    ' def fare(age):\n     cents = 300\n+    if age >= 65:      # never false\n+        cents = 150\n     return cents',
  quietWhen: [
    'The code only moved.',
    'The line shows no decision, as with a loop or a branch that a compiler adds.',
    'Several reports only count branches, and together they may have taken all.',
  ],
  mitigations: {
    ...shared('already-there'),
    'uncovered-line': explains('The branch leads to a changed line that never ran, which PTG002 reports.'),
    'fallback-value': lowers('The line has no condition of its own, only a fallback such as `name ?? ""`.'),
    ...shared('logs-only', 'platform-code'),
  },
  run(input): RuleOutcome {
    const { change, coverage } = input;
    if (!coverage) return { candidates: [], skipped: 'No coverage report was given (--coverage).' };
    if (!coverage.hasBranches)
      return { candidates: [], skipped: 'The coverage reports have no branch data for the changed files.' };
    return {
      candidates: change.files.flatMap((file) => findingsIn(file, coverage, input)),
      ...unlessUnreadable(change, 'production'),
    };
  },
};

function findingsIn(file: ChangedFile, coverage: Coverage, { change }: RuleInput): Candidate[] {
  const { path, oldPath, hunks, behaviour } = file;
  const measured = coverage.changedLines.get(path) ?? [];
  if (!measured.length) return [];
  const source = change.head.tree.text(path)?.split('\n') ?? [];
  const oldSource = change.base.tree.text(oldPath)?.split('\n') ?? [];
  const removed = hunks.flatMap((hunk) => linesRemovedBy(hunk, oldSource));
  const partAt = new Map(behaviour.flatMap((part) => part.lines.map((line) => [line, part] as const)));
  const uncovered = new Set(measured.filter(({ covered }) => !covered).map(({ line }) => line));
  return [...groupBy(measured, ({ statement }) => statement)].flatMap(([statement, members]): Candidate[] => {
    const lines = members.map(({ line }) => line);
    const deciding = lines.filter((line) => waysIn(source[line - 1] ?? '') > 0);
    const [line] = deciding;
    const branches = [statement, ...lines]
      .map((at) => coverage.branchesAt(path, at))
      .find((found) => found && found.taken < found.total);
    if (line === undefined || !branches) return [];
    const part = partAt.get(line);
    const texts = deciding.map((at) => source[at - 1] ?? '');
    const code = excerpt(texts.join(' '), 80);
    const unit = change.units.find(({ definition }) => definition === part?.definition);
    const end = endOfBranch(statement, part) ?? lines.at(-1) ?? line;
    let next = end + 1;
    while (next < source.length && coverage.lineState(path, next) === 'not-executable') next++;
    const last = Math.min(next, part?.definition?.endLine ?? next);
    return [
      {
        file: path,
        line,
        message: `A new decision in ${unit ? `\`${unit.symbol}\`` : path} never went every way under test: ${branches.taken} of its ${branches.total} branches ran.`,
        help: 'Add a case that takes the other way, and check the outcome.',
        evidence: { code, branches: branches.total, taken: branches.taken },
        key: `${unit?.symbol ?? ''}:${code}`,
        units: unit ? [unit.id] : [],
        mitigations: applying({
          'already-there': texts.every((text) => removed.some((old) => isRewording(old, text))),
          'uncovered-line': [...uncovered].some((at) => at >= line && at <= last),
          'fallback-value': isFallback(source.slice(statement - 1, lines.at(-1)).join('\n')),
          'logs-only': part?.incidental,
          'platform-code': texts.every(asksForPlatform),
        }),
      },
    ];
  });
}

function waysIn(code: string): number {
  const { decisions, clauses } = decisionsInText(code);
  return decisions + clauses;
}

function isFallback(code: string): boolean {
  return decisionsInText(code).decisions === 0 && !/&&| and /.test(code);
}

function endOfBranch(line: number, part: BehaviourChange | undefined): number | undefined {
  return ownSteps(part?.definition?.detail().body ?? []).find((step) => step.kind === 'branch' && step.line === line)
    ?.endLine;
}

/** The old line had as many ways to go, and more than half of the words:  if age > 64:   if age >= 65: */
function isRewording(old: string, current: string): boolean {
  const [before, after] = [new Set(wordsIn(old)), [...new Set(wordsIn(current))]];
  return waysIn(old) >= waysIn(current) && after.filter((word) => before.has(word)).length * 2 > after.length;
}

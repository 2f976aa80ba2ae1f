import { append } from '../../model/collections.js';
import type { Comparison } from '../../model/repository.js';
import { applying, type Candidate } from '../../model/rule.js';
import { excerpt } from '../../model/words.js';
import { isWithin } from '../../runners/folders.js';
import { isEnforced, isTestRun, leafOf, type Run, type Weakness } from '../../runners/settings/model.js';
import type { SelectingRun } from '../../runners/settings/selection.js';
import { inHead, whereLost } from './places.js';

/** A run of the base whose counterpart protects less. */
interface Weakened {
  readonly before: SelectingRun;
  readonly after: SelectingRun;
  readonly cause: Weakness;
}

export interface Pairing {
  readonly weakened: readonly Weakened[];
  /** Enforced test runs of the base with no counterpart, and nothing new that may stand in for them. */
  readonly removed: readonly SelectingRun[];
  /** The head has a new command that may run any test. */
  readonly hasNewUnknown: boolean;
}

/** The gravest first. */
const EFFECTS: Readonly<Record<Weakness['kind'], string>> = {
  disabled: 'no longer runs',
  tolerated: 'may now fail without failing the check',
  'passes-empty': 'now passes when it finds no tests',
  snapshots: 'no longer compares its snapshots',
  retried: 'now passes when a failing test passes on another try',
  'after-merge': 'no longer runs before a merge',
};

type Key = (run: Run) => string;

const command: Key = (run) => [run.runner, run.cwd, ...run.args].join(' ');
const family: Key = (run) => run.family ?? (isTestRun(run) ? run.runner : command(run));
const commandInPlace: Key = (run) => `${run.origin} ${command(run)}`;
const familyInPlace: Key = (run) => `${run.origin} ${family(run)}`;
const script: Key = (run) => `${run.origin} ${leafOf(run).path} ${run.script}`;

/** From the surest sign that two runs are the same to the faintest. */
const STAGES: readonly (readonly [key: Key, wanted: 'as strong' | 'weaker'])[] = [
  [commandInPlace, 'as strong'],
  [command, 'as strong'],
  [commandInPlace, 'weaker'],
  [familyInPlace, 'as strong'],
  [command, 'weaker'],
  [familyInPlace, 'weaker'],
  [family, 'as strong'],
  [family, 'weaker'],
];

function isGate(run: Run): boolean {
  return isTestRun(run) && isEnforced(run);
}

function newWeakness(before: Run, after: Run): Weakness | undefined {
  if (before.weaknesses.some(({ kind }) => kind === 'disabled')) return undefined;
  const added = after.weaknesses.filter(({ kind }) => !before.weaknesses.some((known) => known.kind === kind));
  return Object.keys(EFFECTS).flatMap((kind) => added.filter((weakness) => weakness.kind === kind))[0];
}

/** Finds each run of the base in the head, wherever it has moved. */
export function pairRuns(base: readonly SelectingRun[], head: readonly SelectingRun[]): Pairing {
  const free = new Set(head);
  const weakened: Weakened[] = [];
  let left = base.toSorted((one, other) => Number(isEnforced(other)) - Number(isEnforced(one)));
  const pair = (key: Key, fits: (before: Run, after: Run) => boolean): void => {
    const candidates = new Map<string, SelectingRun[]>();
    for (const run of free) append(candidates, key(run), run);
    left = left.filter((before) => {
      const after = candidates.get(key(before))?.find((run) => free.has(run) && fits(before, run));
      const cause = after && newWeakness(before, after);
      if (after && cause && isGate(before)) weakened.push({ before, after, cause });
      return !(after && free.delete(after));
    });
  };
  for (const [key, wanted] of STAGES) {
    pair(key, (before, after) => {
      // A run that protected nothing must not claim one that another run needs.
      if (!isGate(before) && isEnforced(after) && command(before) !== command(after)) return false;
      return (newWeakness(before, after) === undefined) === (wanted === 'as strong');
    });
  }
  const arrivals = [...free].filter(isEnforced);
  left = left.filter((run) => isGate(run) && !arrivals.some((after) => mayReplace(after, run)));
  pair(script, (_before, after) => after.runner === 'nothing');
  return { weakened, removed: left, hasNewUnknown: arrivals.some(({ runner }) => runner === 'script') };
}

function mayReplace(after: Run, before: Run): boolean {
  if (before.family === 'guard') return after.family === null && after.args.some((word) => word.includes('.github/'));
  const families = [before.family, after.family];
  return families.includes(null) || families.every((each) => each === 'javascript' || each === 'browser');
}

/** Whether a run that remains may run the tests of one that is gone. Which tests it really runs is judged apart. */
export function mayCover(remaining: Run, gone: Run): boolean {
  if (!isGate(remaining) || (remaining.family === 'guard') !== (gone.family === 'guard')) return false;
  const overlaps = isWithin(remaining.cwd, gone.cwd) || isWithin(gone.cwd, remaining.cwd);
  return overlaps && (remaining.family === null || gone.family === null || remaining.family === gone.family);
}

export function nameOf(run: Run): string {
  if (run.trail.length === 0) return `The test runner ${run.runner}`;
  return `${run.family === 'guard' ? 'The check' : 'The test command'} \`${excerpt(leafOf(run).text, 80)}\``;
}

export function weakenedFinding({ before, after, cause }: Weakened): Candidate {
  const text = `\`${excerpt(cause.text, 60)}\``;
  const reason = after.runner === 'nothing' ? `: ${text} stands in its place` : `, because of ${text}`;
  return {
    ...inHead(cause),
    message: `${nameOf(before)} ${EFFECTS[cause.kind]}${reason}.`,
    help: 'Restore the command and fix what fails, or say in the pull request why it need not hold.',
    evidence: { kind: cause.kind, command: excerpt(leafOf(before).text), cause: excerpt(cause.text) },
    key: `${cause.kind} ${cause.text} ${before.origin}`,
    mitigations: applying({ 'computed-count': cause.isComputed === true }),
  };
}

export function removedFinding(run: Run, comparison: Comparison): Candidate[] {
  const where = whereLost(run.trail, comparison);
  if (!where) return [];
  return [
    {
      ...where,
      message: `${nameOf(run)} no longer runs, and nothing takes its place.`,
      help: 'Put the command back, or say in the pull request where it runs now.',
      evidence: { kind: 'removed', command: excerpt(leafOf(run).text) },
      key: `removed ${command(run)}`,
    },
  ];
}

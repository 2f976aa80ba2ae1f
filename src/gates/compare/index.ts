import type { Change } from '../../model/change.js';
import type { GateEvidence } from '../../model/gates.js';
import type { Candidate } from '../../model/rule.js';
import { isEnforced } from '../../runners/settings/model.js';
import { type SelectingRun, selectsFile } from '../../runners/settings/selection.js';
import { configuredRunners, type Gates, openSide, readGates } from '../gates.js';
import { fallenThresholds, newOmissions } from './coverage.js';
import { relaxedInputs } from './own-inputs.js';
import { mayCover, pairRuns, removedFinding, weakenedFinding } from './runs.js';
import { lostTests, type Tier } from './selection.js';

const TIERS = ['workflows', 'scripts', 'bare'] as const;

/** Compares the workflows, scripts and runner settings of the two sides. */
export async function compareSettings(change: Change): Promise<GateEvidence> {
  const sides = [await openSide(change.base), await openSide(change.head)] as const;
  const configured = sides.flatMap(configuredRunners);
  const [base, head] = [readGates(sides[0], configured), readGates(sides[1], configured)];
  const tiers = TIERS.map((name) => compareTier(name, base, head, change));
  const findings = [
    ...tiers.flatMap((tier) => tier.findings),
    ...(await lostTests(tiers, change)),
    ...fallenThresholds(base, head, change),
    ...newOmissions(base, head, change),
    ...relaxedInputs(base, head, change.comparison),
  ];
  const unreadable = change.files.filter(({ path }) => head.side.unreadable.has(path)).map(({ path }) => path);
  // What an unreadable file holds is unknown, so nothing can be said to be gone.
  const mended = change.files.filter(({ oldPath }) => base.side.unreadable.has(oldPath)).map(({ oldPath }) => oldPath);
  const distinct = new Map<string, Candidate>();
  for (const finding of findings) {
    const { kind, cause = '' } = finding.evidence;
    const key = `${finding.file} ${finding.line} ${kind} ${cause}`;
    if (
      !distinct.has(key) &&
      (unreadable.length + mended.length === 0 || !/removed|deselected|policy/.test(String(kind)))
    )
      distinct.set(key, finding);
  }
  return {
    weakenings: [...distinct.values()],
    unreadable,
    notes: mended.map((path) => `PTG013 could not parse the base's ${path}, so it has nothing to compare with.`),
  };
}

function compareTier(
  name: (typeof TIERS)[number],
  base: Gates,
  head: Gates,
  change: Change,
): Tier & { findings: Candidate[] } {
  const { removed, hasNewUnknown, ...pairing } = pairRuns(base[name], head[name]);
  // A runner's first settings take nothing away by retrying.
  const weakened = pairing.weakened.filter(({ cause }) => cause.kind !== 'retried' || base.side.has(cause.path));
  const inWorkflow = name === 'workflows';
  // A script may go, as long as something still runs its tests.
  const remaining = inWorkflow ? head.workflows : [...head.workflows, ...head.scripts];
  const gone = removed.filter((run) => testsRemain(run, base, head, inWorkflow));
  // A script that stays and leaves out a package is not made up for by that package's own script.
  const standsIn = (other: SelectingRun, run: SelectingRun): boolean =>
    head.workflows.includes(other) ||
    other.trail[0]?.path === run.trail[0]?.path ||
    !head.scripts.some(({ origin }) => origin === run.origin);
  const uncovered = gone.filter((run) => !remaining.some((other) => mayCover(other, run) && standsIn(other, run)));
  const reported = new Set([
    ...uncovered,
    ...weakened.filter(({ after }) => !isEnforced(after)).map(({ before }) => before),
  ]);
  return {
    findings: [...weakened.map(weakenedFinding), ...uncovered.flatMap((run) => removedFinding(run, change.comparison))],
    before: base[name].filter((run) => isEnforced(run) && !reported.has(run)),
    after: head[name].filter(isEnforced),
    removed: inWorkflow ? gone : [],
    hasNewUnknown,
  };
}

/** A command may leave with its tests. One that had none in sight still counts where a workflow ran it. */
function testsRemain(run: SelectingRun, base: Gates, head: Gates, inWorkflow: boolean): boolean {
  const hasTests = ({ side: { project } }: Gates): boolean =>
    project.tree.paths.some((path) => selectsFile(run, path) && project.classOf(path) === 'test');
  return run.family === 'guard' || hasTests(head) || (inWorkflow && !hasTests(base));
}

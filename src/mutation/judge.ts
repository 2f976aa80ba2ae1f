import type { ScratchTree } from '../execution/scratch/tree.js';
import type { Definition } from '../model/facts.js';
import type { TestTarget } from '../runners/steering/driver.js';
import { isolationOf } from './isolation.js';
import type { Probe } from './plan/probe.js';
import type { Session } from './session.js';
import { type Verdict, verdictOf } from './verdict.js';

/** Related tests only save time, and past these numbers they would not. */
const TESTS_FOR_A_FUNCTION = 30;
const FILES_FOR_A_FUNCTION = 3;

/** Related tests first. A probe survives only the whole command, and only in a file whose scratch copy runs. */
export async function judge(
  session: Session,
  tree: ScratchTree,
  probe: Probe,
  all: readonly Probe[],
): Promise<Verdict> {
  if (probe.uncovered) return { outcome: 'survived', reason: 'Coverage shows that no test runs the line.' };
  const attempt = async (targets: readonly TestTarget[] | null): Promise<Verdict> => {
    const run = await session.run(tree, new Map([[probe.path, probe.content]]), { targets, stopAtFirstFailure: true });
    const { baseline, steered, command } = session;
    const hasSteps = command.invocation?.hasSteps ?? false;
    return { ...verdictOf(run, { baseline, steered, hasSteps, rollback: probe.kind === 'rollback' }), applied: true };
  };
  const isKill = ({ outcome }: Verdict): boolean => outcome === 'killed' || outcome === 'timed-out';

  const related = await session.once(`related:${probe.path}`, async () => relatedTargets(session, probe.path, all));
  // Where the selection is the whole suite, one run gives the answer.
  const narrower = related.length > 0 && !session.isWholeSuite(related);
  if (related.length > 0) {
    const first = await attempt(narrower ? related : null);
    if (isKill(first) && (!narrower || (await session.passesAlone(tree, related)))) return first;
    if (!narrower) return first.outcome === 'survived' ? ((await unlessIsolated()) ?? first) : first;
  }
  return (await unlessIsolated()) ?? attempt(null);

  async function unlessIsolated(): Promise<Verdict | null> {
    const isolation = await isolationOf(session, tree, probe.path, narrower ? related : null);
    if (isolation.state === 'proven') return null;
    if (isolation.state === 'unloaded') return { outcome: 'survived', reason: 'No test loads the file.' };
    return { outcome: 'inconclusive', reason: isolation.reason, fundamental: true };
  }
}

/** One selection serves all the probes of a file, so it is tried on the unmodified code only once. */
function relatedTargets(session: Session, path: string, probes: readonly Probe[]): TestTarget[] {
  const { change } = session;
  if (!session.steered) return [];
  const touched = new Set(change.touchedTests.map(({ test }) => test));
  const touchedImporters = change
    .importersOf(path)
    .tests.map(({ test }) => test)
    .filter((test) => touched.has(test));
  const units = new Set(probes.flatMap((probe) => (probe.path === path && probe.unit ? [probe.unit] : [])));
  const lists = [...units].map((unit) => change.evidenceFor(unit).related.map(({ test }) => test));
  return session.targetsFor([touchedImporters, ...lists].flatMap(firstFew));
}

function firstFew(tests: readonly Definition[]): Definition[] {
  const files = [...new Set(tests.map((test) => test.path))].slice(0, FILES_FOR_A_FUNCTION);
  return tests.filter((test) => files.includes(test.path)).slice(0, TESTS_FOR_A_FUNCTION);
}

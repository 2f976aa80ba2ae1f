// Proves that tests were weakened, by an edit that their versions in the base catch and the head's suite misses.
import { posix } from 'node:path';
import type { Analysis } from '../analysis/index.js';
import { append, distinct } from '../model/collections.js';
import { type Definition, symbolOf } from '../model/facts.js';
import { linesOf } from '../model/lines.js';
import { wordsIn } from '../model/words.js';
import { hasFailed, nameOf, type TestTarget } from '../runners/steering/driver.js';
import type { Observation } from '../runners/steering/worker.js';
import { runOf } from './baseline.js';
import type { Bench } from './bench.js';
import type { Crew } from './crew.js';
import { outcomesByTest, targetsOf } from './outcomes.js';
import { byDepth } from './plan/choice.js';
import { type FormerTests, filesNear } from './plan/former-tests.js';
import { type Site, subjectsAt } from './plan/mutations.js';
import type { Probe } from './plan/probe.js';
import { Session } from './session.js';
import { tryFresh, tryWarm } from './trial.js';

type FormerTest = FormerTests['tests'][number];

/** What the base's versions of the tests do on the head's code. */
export interface FormerRun {
  readonly edits: FormerTests['edits'];
  readonly observation: Observation;
  /** Those that pass, by the runner's names for them. One that fails is about behaviour that has changed. */
  readonly tests: ReadonlyMap<string, FormerTest>;
  /** The production files in which they run a line. */
  readonly exercised: readonly string[];
}

/** Code that a test only passes through seldom shows what it has lost, and a fresh process is dear. */
const MOST_DISTANT_EDITS = 30;
const MOST_FRESH_RUNS = 20;

/** Null where the runner cannot be watched. */
export async function observeFormerTests(plan: FormerTests, change: Analysis, bench: Bench): Promise<FormerRun | null> {
  const files = distinct(plan.tests.map(({ before }) => before.path)).map((file) => ({ file, titles: [] }));
  const observation = await bench.within(plan.edits, () => bench.observe(filesNear(plan, change), files));
  if (!observation) return null;
  const outcomesOf = outcomesByTest(observation.run, change.base);
  const tests = new Map<string, FormerTest>();
  for (const former of plan.tests.filter(({ before }) => !outcomesOf(before).some(hasFailed))) {
    for (const outcome of outcomesOf(former.before))
      if (outcome.status === 'passed') tests.set(nameOf(outcome), former);
  }
  const exercised = [...observation.lines]
    .filter(([, lines]) => [...lines.values()].some((use) => use.tests.some((test) => tests.has(nameOf(test)))))
    .map(([path]) => path);
  return { edits: plan.edits, observation, tests, exercised };
}

/** For each former test, the edits that it catches, first those on lines that the head's tests no longer run. */
export async function caughtByFormerTests(
  former: FormerRun,
  head: Session,
  crew: Crew,
  limit: number,
): Promise<Map<FormerTest, Probe[]>> {
  const { observation } = former;
  const session = new Session(
    head.change,
    head.command,
    { run: runOf(observation), observation, scope: null },
    () => [],
  );
  const testsAt = (probe: Probe): TestTarget[] =>
    (session.sightings?.useOf(probe)?.tests ?? []).filter((test) => {
      const known = former.tests.get(nameOf(test));
      return known !== undefined && isPartOfCommand(known, head);
    });
  const probes = chooseEdits(former, head, (probe) => !probe.atLoad && testsAt(probe).length > 0).slice(0, limit);
  const killers = new Map<Probe, FormerTest | undefined>();
  if (probes.length === 0) return new Map();

  crew.expect(probes);
  const bench = await crew.bench();
  await bench.within(former.edits, async () => {
    const needFresh: Probe[] = [];
    for (const probe of probes) {
      if (!crew.hasTime()) return;
      const isShared = session.sightings?.useOf(probe)?.shared;
      const verdict = isShared ? null : await tryWarm(session, bench, probe, testsAt(probe));
      if (!verdict) needFresh.push(probe);
      else if (verdict.killer) killers.set(probe, former.tests.get(nameOf(verdict.killer)));
    }
    for (const probe of needFresh.slice(0, MOST_FRESH_RUNS)) {
      if (!crew.hasTime()) return;
      const { killer } = await tryFresh(session, bench, [probe], testsAt(probe));
      if (killer) killers.set(probe, former.tests.get(nameOf(killer)));
    }
  });
  const caught = new Map<FormerTest, Probe[]>();
  for (const probe of probes) {
    const killer = killers.get(probe);
    if (killer) append(caught, killer, probe);
  }
  return caught;
}

/** Named outright, a file may get past the command's own selection. One that is gone is judged by its folder. */
function isPartOfCommand({ before, test }: FormerTest, { baseline, change }: Session): boolean {
  const path = test?.path ?? before.path;
  const isKept = change.head.testsIn(path).length > 0;
  return targetsOf(baseline.outcomes).some(({ file }) =>
    isKept ? file === path : posix.dirname(file) === posix.dirname(path),
  );
}

function chooseEdits(former: FormerRun, head: Session, isExercised: (probe: Probe) => boolean): Probe[] {
  const { head: project } = head.change;
  const sites = former.exercised.flatMap((path) => {
    const lines = former.observation.lines.get(path);
    const wasRun = (line: number): boolean =>
      lines?.get(line)?.tests.some((test) => former.tests.has(nameOf(test))) ?? false;
    return (project.facts(path)?.definitions ?? [])
      .filter((definition) => definition.kind === 'function' && linesOf(definition).some(wasRun))
      .map((definition): Site => ({ definition, lines: linesOf(definition), label: symbolOf(definition), unit: null }));
  });
  const named = new Set([...former.tests.values()].flatMap(({ before }) => wordsIn(before.text)));
  const isNamed = ({ name, owner }: Definition): boolean => named.has(name) || named.has(owner?.name ?? '');
  const all = byDepth(subjectsAt(sites, project)).flat().filter(isExercised);
  const near = distinct([
    ...all.filter((probe) => head.sightings?.showsUnrun(probe)),
    ...all.filter(({ definition }) => isNamed(definition)),
  ]);
  return distinct([...near, ...all]).slice(0, near.length + MOST_DISTANT_EDITS);
}

import { posix } from 'node:path';
import { compareText, distinct, groupBy, memoize } from '../model/collections.js';
import type { Definition } from '../model/facts.js';
import { wordsOf } from '../model/words.js';
import { nameOf, type TestTarget } from '../runners/steering/driver.js';
import { targetsOf } from './outcomes.js';
import type { Probe } from './plan/probe.js';
import type { Session } from './session.js';

/** Tests that are only related by their source save time, and past these numbers they would not. */
const RELATED_TESTS = 30;
const RELATED_FILES = 3;
/** With nothing to go by, one test from each of a few suites still shows whether the edit breaks much. */
const SAMPLED_SUITES = 4;

/** Which tests to run for a probe, and in what order. */
export class TestChoice {
  /** For each function, the tests that killed in it, the latest first. */
  private readonly killers = new Map<Definition, { readonly test: TestTarget; readonly line: number }[]>();
  private readonly touched: ReadonlySet<string>;

  constructor(private readonly session: Session) {
    this.touched = new Set(session.targetsFor(session.change.touchedTests.map(({ test }) => test)).map(nameOf));
  }

  noteKill({ definition, line }: Probe, test: TestTarget): void {
    this.killers.set(definition, [{ test, line }, ...(this.killers.get(definition) ?? [])]);
  }

  /** The passing tests that were seen to run the edited code, those that are most about it first. */
  covering(probe: Probe): TestTarget[] {
    const { sightings } = this.session;
    const { atLoad, definition } = probe;
    const seen =
      atLoad && definition.kind === 'function' ? sightings?.entering(definition) : sightings?.useOf(probe)?.tests;
    return this.ranked(seen ?? [], definition);
  }

  private ranked(tests: readonly TestTarget[], definition: Definition): TestTarget[] {
    const words = this.wordsFor(definition);
    const rank = (test: TestTarget): number => {
      const named = new Set(wordsOf(nameOf(test)).split(' '));
      return (this.touched.has(nameOf(test)) ? 0 : 100) - words.filter((word) => named.has(word)).length;
    };
    // By order of magnitude, so that the same test is named as the killer from one run to the next.
    const slowness = (test: TestTarget): number =>
      Math.min(Math.max(Math.floor(Math.log10(this.session.secondsOf(test))), -1), 9);
    return tests
      .filter((test) => !this.session.setAside.has(nameOf(test)))
      .map((test) => ({ test, rank: rank(test), slowness: slowness(test) }))
      .sort(
        (left, right) =>
          left.rank - right.rank || left.slowness - right.slowness || compareNames(left.test, right.test),
      )
      .map(({ test }) => test);
  }

  /** The tests to try first, likeliest killer first. Empty where there is nothing to go by. */
  likely(probe: Probe): TestTarget[] {
    const { sightings } = this.session;
    const covering = this.covering(probe);
    const runsLine = new Set(covering.map(nameOf));
    const enters = new Set(sightings?.entering(probe.definition).map(nameOf));
    // One that killed without entering the function sees it in another way, as through a cache or a subprocess.
    const killers = (this.killers.get(probe.definition) ?? [])
      .filter(({ test }) => runsLine.has(nameOf(test)) || !enters.has(nameOf(test)))
      .toSorted((left, right) => Number(right.line === probe.line) - Number(left.line === probe.line))
      .map(({ test }) => test);
    const others = covering.length > 0 || sightings?.showsUnrun(probe) ? covering : this.guessed(probe.definition);
    return targetsOf([...killers, ...others]).filter((test) => this.session.isReliable(test));
  }

  /** All the tests that could notice these edits, also through a cache, a subprocess or an import. Null for the suite. */
  witnesses(probes: readonly Probe[]): TestTarget[] | null {
    const { sightings, change, command, baseline, hasSteps } = this.session;
    // Where a runner takes whole files, those that cannot meet the edited code stay out.
    if (!sightings || !command.invocation?.driver.selectsFiles || hasSteps) return null;
    const isShared = (probe: Probe): boolean => probe.atLoad || (sightings.useOf(probe)?.shared ?? true);
    // Where test files share their modules, one may get from a cache what another had computed.
    const paths = sightings.isolatesFiles ? [] : distinct(probes.map(({ path }) => path));
    const importers = paths.map((path) => change.importersOf(path));
    if (importers.some(({ open }) => open !== null) || probes.some(isShared)) return null;
    const files = new Set([
      ...importers.flatMap(({ tests }) => tests.map(({ test }) => test.path)),
      ...[...sightings.opaqueTests, ...probes.flatMap((probe) => this.covering(probe))].map(({ file }) => file),
    ]);
    const tests = targetsOf(
      baseline.outcomes.filter(({ file, status }) => file !== null && files.has(file) && status === 'passed'),
    );
    const standAlone = tests.length > 0 && tests.every((test) => this.session.isReliable(test));
    return standAlone && !this.session.isWholeSuite(tests) ? tests : null;
  }

  /**
   * For code that no test is seen to run, such as a constant or a class attribute: the tests that run code near it, or
   * are named for it. `AuthorCreateViewTest` is named for `AuthorCreate`. The confirmation runs all the others.
   */
  private readonly guessed = memoize((definition: Definition): TestTarget[] => {
    const { sightings, baseline } = this.session;
    if (!sightings?.loaded(definition.path)) return this.related(definition.path);
    const passing = targetsOf(baseline.outcomes.filter(({ status }) => status === 'passed'));
    const name = ` ${wordsOf(definition.name).trim()} `;
    const named = passing.filter((test) => ` ${wordsOf(nameOf(test))} `.includes(name));
    const near = this.ranked(targetsOf([...sightings.near(definition), ...named]), definition);
    if (near.length > 0) return near.slice(0, RELATED_TESTS);
    const suites = groupBy(
      [...this.related(definition.path), ...this.ranked(passing, definition)],
      ({ file, titles }) => nameOf({ file, titles: titles.slice(0, -1) }),
    );
    return [...suites.values()].slice(0, SAMPLED_SUITES).flatMap((tests) => tests.slice(0, 1));
  });

  private readonly wordsFor = memoize(({ name, owner, path }: Definition): string[] =>
    distinct(wordsOf(`${name} ${owner?.name ?? ''} ${posix.parse(path).name}`).split(' ')).filter(
      (word) => word.length > 2,
    ),
  );

  /** By the source alone. One selection serves all the probes of a file, so that one control run does too. */
  private readonly related = memoize((path: string): TestTarget[] => {
    const { change } = this.session;
    const touched = new Set(change.touchedTests.map(({ test }) => test));
    const importers = change.importersOf(path).tests.map(({ test }) => test);
    const lists = change.units
      .filter((unit) => unit.path === path)
      .map((unit) => change.evidenceFor(unit).related.map(({ test }) => test));
    return this.session.targetsFor([importers.filter((test) => touched.has(test)), ...lists].flatMap(firstFew));
  });
}

function compareNames(left: TestTarget, right: TestTarget): number {
  return compareText(nameOf(left), nameOf(right));
}

function firstFew(tests: readonly Definition[]): Definition[] {
  const files = distinct(tests.map((test) => test.path)).slice(0, RELATED_FILES);
  return tests.filter((test) => files.includes(test.path)).slice(0, RELATED_TESTS);
}

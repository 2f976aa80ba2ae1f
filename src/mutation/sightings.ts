import { bodyOf } from '../evidence/coverage/statements.js';
import type { Change } from '../model/change.js';
import type { Span } from '../model/code.js';
import { compareText, memoize, memoizeWeakly } from '../model/collections.js';
import type { TestExecution, UnitCoverage } from '../model/coverage.js';
import { type Definition, testId } from '../model/facts.js';
import { linesOf } from '../model/lines.js';
import type { ObservedRun } from '../model/probes.js';
import { wordsIn } from '../model/words.js';
import { hasFailed, nameOf, type TestOutcome, type TestTarget } from '../runners/steering/driver.js';
import type { LineUse, Observation } from '../runners/steering/worker.js';
import { outcomesByTest, targetsOf } from './outcomes.js';
import type { Probe } from './plan/probe.js';

const wasRun = ({ tests, shared }: LineUse): boolean => shared || tests.length > 0;

/** Answers, from an observed run, who ran what. */
export class Sightings implements ObservedRun {
  private readonly outcomesOf: (test: Definition) => readonly TestOutcome[];

  constructor(
    private readonly observation: Observation,
    private readonly change: Change,
    /** Whether tests may run a build of the file, which is not watched. */
    private readonly mayBeBuilt: (path: string) => boolean,
  ) {
    this.outcomesOf = outcomesByTest(observation.run, change.head);
  }

  get opaqueTests(): readonly TestTarget[] {
    return this.observation.opaqueTests;
  }

  get isolatesFiles(): boolean {
    return this.observation.isolatesFiles ?? false;
  }

  /** Whether some of the file's scratch copy ran. */
  readonly loaded = memoize((path: string): boolean =>
    [...(this.observation.lines.get(path)?.values() ?? [])].some(wasRun),
  );

  /** Who ran the code that a probe edits. Null where that is unknown. */
  readonly useOf = memoizeWeakly(({ definition, span }: Probe): LineUse | null => this.useOfSpan(definition, span));

  /** The tests that ran any line of a function's body. */
  entering(definition: Definition): readonly TestTarget[] {
    return this.useOfSpan(definition, bodyOf(definition))?.tests ?? [];
  }

  /** The tests that ran a statement of the definition, or one in its file that names it. */
  near(definition: Definition): TestTarget[] {
    const { path, name } = definition;
    const text = this.change.head.tree.text(path) ?? '';
    const naming = text.split('\n').flatMap((line, index) => (wordsIn(line).includes(name) ? [index + 1] : []));
    const spans = [definition, ...naming.map((line) => ({ line, endLine: line }))];
    return targetsOf(spans.flatMap((span) => this.statementsIn(path, span)).flatMap(([, { tests }]) => tests));
  }

  showsUnrun(probe: Probe): boolean {
    const use = probe.atLoad ? null : this.useOf(probe);
    return use !== null && !wasRun(use);
  }

  /** Whether a line of the file that was not seen to run cannot have run unseen either. */
  seesAllOf(path: string): boolean {
    return this.observation.lines.has(path) && this.opaqueTests.length === 0 && !this.mayBeBuilt(path);
  }

  /** The first line of the statements up to this one that ran as little. */
  startOfUnrun({ path, line, definition }: Probe): number {
    const earlier = this.statementsIn(path, { line: bodyOf(definition).line, endLine: line });
    return earlier[earlier.findLastIndex(([, use]) => wasRun(use)) + 1]?.[0] ?? line;
  }

  coverageOf(unitId: string): UnitCoverage | null {
    const unit = this.change.units.find(({ id }) => id === unitId);
    if (!unit || !this.loaded(unit.path)) return null;
    const ran = this.statementsIn(unit.path, bodyOf(unit.definition)).some(([, use]) => wasRun(use));
    const changed = new Set(unit.lines.flatMap((line) => this.startsFor(unit.definition, line)));
    const covered = [...changed].filter((line) => this.ranLine(unit.path, line)).length;
    return ran || this.seesAllOf(unit.path) ? { ran, covered, executable: changed.size } : null;
  }

  executionsOf(unitId: string): readonly TestExecution[] | null {
    const unit = this.change.units.find(({ id }) => id === unitId);
    if (!unit || this.coverageOf(unitId) === null) return null;
    const { definition, lines } = unit;
    const entering = this.entering(definition);
    // A changed header, such as a new default, takes effect in every call.
    const runners = lines.map((line) => {
      const tests =
        line < bodyOf(definition).line ? entering : this.useOfSpan(definition, { line, endLine: line })?.tests;
      return new Set(tests?.map(nameOf));
    });
    return entering
      .map((test) => ({
        test_id: nameOf(test),
        source_test: this.sourcesIn(test.file).get(nameOf(test)) ?? null,
        phase: 'run',
        changed_lines: lines.filter((_, place) => runners[place]?.has(nameOf(test))),
      }))
      .sort((left, right) => compareText(left.test_id, right.test_id));
  }

  passed(test: Definition): boolean {
    const outcomes = this.outcomesOf(test);
    return outcomes.some(({ status }) => status === 'passed') && !outcomes.some(hasFailed);
  }

  ranLine(path: string, line: number): boolean | undefined {
    const use = this.observation.lines.get(path)?.get(line);
    return use && wasRun(use);
  }

  private readonly sourcesIn = memoize((path: string): ReadonlyMap<string, string> => {
    const tests = this.change.head.testsIn(path);
    return new Map(tests.flatMap((test) => this.outcomesOf(test).map((outcome) => [nameOf(outcome), testId(test)])));
  });

  private useOfSpan(definition: Definition, span: Span): LineUse | null {
    if (!this.loaded(definition.path)) return null;
    const starts = new Set([...this.startsFor(definition, span.line), ...linesOf(span)]);
    const uses = [...starts].flatMap((line) => this.observation.lines.get(definition.path)?.get(line) ?? []);
    if (uses.length === 0) return null;
    return { tests: targetsOf(uses.flatMap(({ tests }) => tests)), shared: uses.some(({ shared }) => shared) };
  }

  /**
   * The watched lines that stand for a line: its own, or that of the statement which it continues. Both count in
   *     if (member &&
   *         total > 50) return 0
   */
  private startsFor(definition: Definition, line: number): number[] {
    const watched = this.observation.lines.get(definition.path);
    const own = watched?.has(line) ? [line] : [];
    const continued = definition
      .statements()
      .filter((each) => each.line < line && (own.length > 0 ? each.endLine === line : each.endLine >= line))
      .findLast((each) => watched?.has(each.line));
    return [...(continued ? [continued.line] : []), ...own];
  }

  private statementsIn(path: string, span: Span): [number, LineUse][] {
    const watched = this.observation.lines.get(path);
    return linesOf(span).flatMap((line): [number, LineUse][] => {
      const use = watched?.get(line);
      return use ? [[line, use]] : [];
    });
  }
}

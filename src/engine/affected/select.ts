import { posix } from 'node:path';
import { globMatcher } from '../../config/globs.js';
import type { Config } from '../../config/index.js';
import type { TestCommand } from '../../execution/test-command.js';
import type { Change, ChangedFile, Dependents } from '../../model/change.js';
import { memoize, once } from '../../model/collections.js';
import { type Definition, symbolOf } from '../../model/facts.js';
import type { Language } from '../../model/language.js';
import { editedDefinitions } from './edited-code.js';
import { mayRead } from './readers.js';
import { codeOfRunner } from './runner-code.js';
import { affectsEveryTest, isProse, runsEmbeddedTests } from './whole-suite.js';

export interface Selection {
  /** Why every test has to run; empty when the tests below are enough. */
  readonly wholeSuite: readonly string[];
  readonly tests: ReadonlyMap<Definition, ReadonlySet<string>>;
  /** Test files in which no single test could be told, with their reasons. */
  readonly files: ReadonlyMap<string, ReadonlySet<string>>;
}

/** Past this share of the tests, tracing further and filtering cost about what they save. */
const WORTHWHILE_SHARE = 0.6;
/** Below this many tests a share says little, and tracing is quick. */
const FEWEST_TO_WEIGH = 20;

/** The tests that the change can reach. In doubt it selects more, and so it does for a command where that saves time. */
export async function selectTests(change: Change, config: Config, command: TestCommand | null): Promise<Selection> {
  const selector = new TestSelector(change, command !== null);
  await change.head.loadLanguages(selector.testFiles);
  change.head.tree.preload([...selector.testFiles, ...selector.settings()]);
  const runnerCode = await codeOfRunner(change.head, selector.settings(), command ?? { text: '', folder: '' });
  for (const file of change.files) selector.trace(file, runnerCode);
  for (const file of change.files) selector.addReaders(file, runnerCode);
  selector.addSharedTests();
  for (const { source, tests } of config.related_tests.mappings) {
    const [isSource, isTest] = [globMatcher([source].flat()), globMatcher(tests)];
    const changed = change.files.find((file) => isSource(file.path));
    if (!changed) continue;
    for (const path of selector.testFiles.filter(isTest)) selector.addFile(path, `is mapped to ${changed.path}`);
  }
  return selector;
}

class TestSelector implements Selection {
  readonly wholeSuite: string[] = [];
  readonly tests = new Map<Definition, Set<string>>();
  readonly files = new Map<string, Set<string>>();
  readonly testFiles: readonly string[];
  private readonly filesWithoutTests = once(() =>
    this.testFiles
      .filter((path) => this.change.head.testsIn(path).length === 0)
      // What tests import is a helper.
      .filter((path) => !this.change.importersOf(path).tests.some(({ certain }) => certain)),
  );
  readonly settings = once(() =>
    this.change.head.tree.paths.filter((path) => affectsEveryTest(path) && !/lock/.test(posix.basename(path))),
  );
  /** Why the tests of a language are not all known. */
  private readonly unknownTests = memoize((language: Language): string | null => {
    const { head } = this.change;
    const own = this.testFiles.filter((path) => head.languageOf(path) === language);
    if (own.length === 0) return `No ${language.name} test file is known, so any test may run the change.`;
    const source = [...this.settings(), ...own].find((path) =>
      runsEmbeddedTests(head.tree.text(path) ?? '', language.name),
    );
    return source ? `${source} runs tests that are written outside test files.` : null;
  });
  /** The tests of other languages that may start a process, and so run this one's code. */
  private readonly foreignTests = memoize((language: Language): Definition[] => {
    const { head } = this.change;
    const samples = new Map(this.testFiles.map((path) => [head.languageOf(path), path]));
    samples.delete(language);
    return [...samples.values()].flatMap((path) =>
      this.change.importersOf(path).tests.flatMap(({ test, certain }) => (certain ? [] : [test])),
    );
  });

  private readonly testCount = once(() =>
    this.testFiles.reduce((count, path) => count + this.change.head.testsIn(path).length, 0),
  );
  private readonly codeFiles = once(() => {
    const { head } = this.change;
    const paths = head.tree.paths.filter((path) => head.classOf(path) !== 'other' && head.languageOf(path));
    head.tree.preload(paths);
    return paths;
  });

  constructor(
    private readonly change: Change,
    private readonly willRun: boolean,
  ) {
    this.testFiles = change.head.tree.paths.filter((path) => change.head.collects(path));
  }

  /** Whether all tests are going to run, so that more tracing would only delay them. */
  private isSettled(): boolean {
    if (!this.willRun) return false;
    if (this.wholeSuite.length > 0) return true;
    const size = [...this.tests.keys()].filter(({ path }) => this.change.head.collects(path)).length;
    if (size >= FEWEST_TO_WEIGH && size > WORTHWHILE_SHARE * this.testCount()) {
      this.wholeSuite.push(
        `At least ${size} of ${this.testCount()} tests are affected, so selecting would save little.`,
      );
    }
    return this.wholeSuite.length > 0;
  }

  addReaders({ path, oldPath }: ChangedFile, runnerCode: ReadonlyMap<string, string>): void {
    const { head } = this.change;
    if (this.isSettled() || this.wholeSuite.length > 0) return;
    for (const reader of this.codeFiles()) {
      const [code, isTestCode] = [head.tree.text(reader) ?? '', head.classOf(reader) === 'test'];
      if (reader === path || ![...new Set([path, oldPath])].some((each) => mayRead(code, isTestCode, each))) continue;
      if (runnerCode.has(reader)) this.wholeSuite.push(`The runner loads ${reader}, which may read ${path}.`);
      else if (head.collects(reader)) this.addFile(reader, `may read ${path}`);
      else this.addDependents(this.change.importersOf(reader), () => `loads ${reader}, which may read ${path}`);
    }
  }

  trace(file: ChangedFile, runnerCode: ReadonlyMap<string, string>): void {
    if (this.isSettled()) return;
    const { path, oldPath, status } = file;
    const { base, head } = this.change;
    const global = affectsEveryTest(path) ?? affectsEveryTest(oldPath);
    const gone = status === 'deleted' || status === 'renamed';
    const loader = runnerCode.get(path) ?? (file.class === 'production' ? runnerCode.get('*') : undefined);
    if (global !== null) this.wholeSuite.push(global);
    else if (loader) this.wholeSuite.push(`Through ${loader}, the runner may load ${path} for any test.`);
    else if (file.class === 'other' && isProse(path) && isProse(oldPath)) this.traceProse(file);
    else if (gone && !base.collects(oldPath))
      this.wholeSuite.push(`${oldPath} is gone, and anything may have used it.`);
    else if (status === 'deleted') this.addMentioning(posix.parse(oldPath).name);
    else if (!file.analysed || file.binary || !head.facts(path))
      this.wholeSuite.push(`${path} cannot be traced to tests.`);
    else {
      if (gone) this.addMentioning(posix.parse(oldPath).name);
      this.traceCode(file);
    }
  }

  addFile(path: string, reason: string): void {
    const tests = this.change.head.testsIn(path);
    for (const test of tests) add(this.tests, test, reason);
    if (tests.length === 0) add(this.files, path, reason);
  }

  /** A file may define tests that run as part of another, such as a mixin's or those that a function declares. */
  addSharedTests(): void {
    // The files of a package see each other, but a plain function among them is a test only once.
    const mayBeShared = ({ owner, path }: Definition): boolean =>
      owner !== null || !this.change.head.languageOf(path)?.namespaces;
    for (const file of new Set([...this.tests.keys()].filter(mayBeShared).map((test) => test.path))) {
      const users = this.change.importersOf(file).tests.filter(({ test, certain }) => certain && test.path !== file);
      for (const { test } of users) add(this.tests, test, `may share the tests of ${file}`);
    }
  }

  private traceCode(file: ChangedFile): void {
    const { path } = file;
    const { head } = this.change;
    // Reach ends at tests, so it says nothing of a file in which none can be told.
    for (const other of this.filesWithoutTests()) {
      if (head.languageOf(other) === head.languageOf(path)) add(this.files, other, 'has tests that cannot be traced');
    }
    if (file.class === 'production') this.addBeyondReach(path);
    const edited = editedDefinitions(this.change, file);
    if (edited === null) {
      this.addImporters(file, `loads ${path}`);
      return;
    }
    if (file.class === 'production' && edited.length > 0) this.addOpenEnded(path);
    for (const definition of edited) {
      if (this.isSettled()) return;
      if (definition.kind === 'test') add(this.tests, definition, 'is new or changed');
      const name = `${symbolOf(definition)} in ${path}`;
      const dependents = this.change.dependentsOf(definition);
      this.addDependents(dependents, ({ path: steps, certain }) => {
        const between = steps.slice(1, -1);
        return `${certain ? 'reaches' : 'may reach'} ${name}${between.length > 0 ? ` through ${between.join(', ')}` : ''}`;
      });
      // Whatever calls it unseen has to load its file first.
      if (dependents.open !== null) this.addImporters(file, `may reach ${name}: ${dependents.open}`);
    }
    if (!this.isSettled()) this.addOneLoader(path);
  }

  /** An edit that parses may still not compile, as with a name declared twice. Any test that loads the file shows it. */
  private addOneLoader(path: string): void {
    const loaders = this.change.importersOf(path).tests.filter(({ certain }) => certain);
    const shortest = loaders.reduce((least, { path: route }) => Math.min(least, route.length), Infinity);
    const nearest = loaders.filter(({ path: route }) => route.length === shortest).map(({ test }) => test);
    if (nearest[0] && !nearest.some((test) => this.tests.has(test))) add(this.tests, nearest[0], `loads ${path}`);
  }

  private addBeyondReach(path: string): void {
    const language = this.change.head.languageOf(path);
    if (!language) return;
    const unknown = this.unknownTests(language);
    if (unknown) this.wholeSuite.push(unknown);
    for (const test of this.foreignTests(language)) add(this.tests, test, `may run ${path} in another process`);
  }

  /** A test that starts a process or loads code by name can run any function without naming it. */
  private addOpenEnded(path: string): void {
    for (const { test, certain } of this.change.importersOf(path).tests) {
      if (!certain) add(this.tests, test, `may run ${path} in a way that cannot be followed`);
    }
  }

  private addImporters({ path, class: kind }: ChangedFile, reason: string): void {
    const importers = this.change.importersOf(path);
    const collected = this.change.head.collects(path);
    if (collected) this.addFile(path, 'is in a changed test file');
    this.addDependents(importers, () => reason);
    if (importers.open !== null) this.wholeSuite.push(`Any test may load ${path}: ${importers.open}`);
    else if (kind !== 'production' && !collected && importers.tests.length === 0) {
      this.wholeSuite.push(`No test imports ${path}, so the runner itself may use it.`);
    }
  }

  private addDependents({ tests }: Dependents, reason: (dependent: Dependents['tests'][number]) => string): void {
    for (const dependent of tests) add(this.tests, dependent.test, reason(dependent));
  }

  private traceProse({ path, oldPath }: ChangedFile): void {
    const { tree } = this.change.head;
    if (this.settings().some((other) => /doctest[-_]glob|sybil/i.test(tree.text(other) ?? ''))) {
      this.wholeSuite.push(`${path} may hold examples that the runner executes.`);
    }
    for (const name of new Set([path, oldPath])) this.addMentioning(posix.basename(name));
  }

  private addMentioning(name: string): void {
    const { tree } = this.change.head;
    for (const path of this.testFiles)
      if (tree.text(path)?.includes(name)) this.addFile(path, `is in a file that names ${name}`);
  }
}

function add<Key>(reasons: Map<Key, Set<string>>, key: Key, reason: string): void {
  reasons.set(key, (reasons.get(key) ?? new Set<string>()).add(reason));
}

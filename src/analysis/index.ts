import type { Config } from '../config/index.js';
import type {
  BehaviourChange,
  Change,
  ChangedFile,
  ChangeUnit,
  Dependents,
  FileClass,
  Project,
} from '../model/change.js';
import { once } from '../model/collections.js';
import type { Collects } from '../model/collects.js';
import { type Definition, symbolOf } from '../model/facts.js';
import type { ParseFile } from '../model/language.js';
import type { Comparison } from '../model/repository.js';
import { behaviourOf } from './behaviour/index.js';
import { isCutFrom } from './behaviour/pairing.js';
import { plainTextChanges, unparsedLanguageOf } from './behaviour/plain-text.js';
import { Quality } from './checks/quality.js';
import { isSource } from './classify.js';
import { staticEvidenceOf } from './evidence.js';
import { type ReadFile, readFile } from './files.js';
import { Parsers } from './parsers.js';
import { openProject } from './project.js';
import { Graph } from './reach/graph.js';
import { Mocks } from './reach/mocks.js';
import { Search } from './reach/search.js';
import { Resolver } from './symbols/resolver.js';
import { type TestChanges, testChangesOf } from './test-diff/changes.js';
import { Departures } from './test-diff/departures.js';
import { changesOtherTests } from './test-diff/unparsed.js';
import { type Weakening, weakeningsOf } from './test-diff/weakening.js';

/** An exhaustive search stops here, in bytes of parsed source, and says that its list is open. */
const EXHAUSTIVE_WORK = 2_000_000;

/** The change, with what only the static rules need. */
export interface Analysis extends Change {
  readonly tests: TestChanges;
  /** Whether any test changed, parsed or not, or anything that a test relies on. */
  readonly testsChanged: boolean;
  /** Whether tests that no parser reads changed: data, snapshots, or another language. */
  readonly unreadTestsChanged: boolean;
  readonly baseQuality: Quality;
  readonly quality: Quality;
  readonly graph: Graph;
  weakenings(): readonly Weakening[];
}

export async function analyseChange(
  comparison: Comparison,
  config: Config,
  collects: Collects,
  parse?: ParseFile,
): Promise<Analysis> {
  const parsers = new Parsers(config, parse);
  const base = new Resolver(openProject(comparison.base, config, parsers, collects));
  const head = new Resolver(openProject(comparison.head, config, parsers, collects));
  await loadChangedSources(comparison, parsers, base, head);
  const read = comparison.files.map((file) => readFile(file, base.project, head.project));
  const byOldPath = new Map(read.map((file) => [file.oldPath, file]));
  const pathAfter = (oldPath: string): string => byOldPath.get(oldPath)?.path ?? oldPath;

  const behaviour = behaviourOf(sidesIn(read, 'production', base.project, head.project), { base, head, pathAfter });
  const plain = plainTextChanges(
    read.filter((file) => file.state === 'plain' && file.class === 'production'),
    comparison,
  );
  const files = read.map((file) =>
    changedFile(
      file,
      behaviour.changes.get(file.path) ?? plain.get(file.path) ?? [],
      behaviour.statements.get(file.path) ?? [],
      unparsedLanguageOf(file, comparison),
    ),
  );
  const units = unitsOf(files);

  const mocks = new Mocks(head);
  const [baseQuality, quality] = [new Quality(base, new Mocks(base)), new Quality(head, mocks)];
  const tests = testChangesOf(sidesIn(read, 'test', base.project, head.project), baseQuality, quality);
  const graph = new Graph(
    head,
    mocks,
    parsers,
    new Set(read.map((file) => file.path)),
    new Set(tests.touched.map(({ test }) => test)),
  );
  const evidence = once(() => staticEvidenceOf(units, graph, quality, config));
  const unreadTestsChanged = read.some((file) => changesOtherTests(file, comparison));
  const departures = new Departures(comparison, behaviour, base, head.project);
  const weakenings = once(() =>
    weakeningsOf({
      changes: tests,
      base: baseQuality,
      head: quality,
      pathAfter,
      departures,
      behaviourChanged: files.some((file) => file.behaviour.length > 0),
      unreadText: read
        .filter((file) => file.state === 'unread')
        .map((file) => comparison.head.text(file.path))
        .join('\n'),
    }),
  );
  return {
    comparison,
    base: base.project,
    head: head.project,
    files,
    units,
    touchedTests: tests.touched,
    tests,
    testsChanged:
      tests.touched.length > 0 ||
      tests.supportChanged ||
      unreadTestsChanged ||
      (tests.removed.length > 0 && onlyShrinks(files)),
    unreadTestsChanged,
    baseQuality,
    quality,
    graph,
    weakenings,
    evidenceFor: (unit) =>
      evidence().get(unit) ?? {
        reach: { state: 'unknown', reason: 'it did not change' },
        related: [],
        flows: [],
        mocks: [],
      },
    dependentsOf: (definition) => dependentsOf(definition, graph),
    importersOf: (path) => graph.loading.importersOf(path),
  };
}

async function loadChangedSources(
  { files, base, head }: Comparison,
  parsers: Parsers,
  before: Resolver,
  after: Resolver,
): Promise<void> {
  const sources = files.filter((file) => isSource(file.path) || isSource(file.oldPath));
  base.preload(sources.filter((file) => file.status !== 'added').map((file) => file.oldPath));
  head.preload(sources.filter((file) => file.status !== 'deleted').map((file) => file.path));
  const analysed = sources.filter(
    (file) => after.project.classOf(file.path) !== 'other' || before.project.classOf(file.oldPath) !== 'other',
  );
  const changedLines = analysed
    .flatMap((file) => file.hunks)
    .reduce((sum, hunk) => sum + hunk.oldCount + hunk.newCount, 0);
  await parsers.load(
    analysed.flatMap((file) => [file.path, file.oldPath]),
    changedLines * BYTES_PER_LINE,
  );
}

const BYTES_PER_LINE = 60;

/** The parsed files that have code of this role on either side, each with only those definitions. */
function sidesIn(files: readonly ReadFile[], role: FileClass, base: Project, head: Project): ReadFile[] {
  const hasRole = ({ path, oldPath, class: newClass, oldClass }: ReadFile): boolean =>
    [newClass, oldClass].includes(role) ||
    (role === 'test' && (base.holdsTestCode(oldPath) || head.holdsTestCode(path)));
  return files
    .filter((file) => file.state === 'parsed' && hasRole(file))
    .map((file) => ({
      ...file,
      before: file.before.filter((definition) => base.roleOf(definition) === role),
      after: file.after.filter((definition) => head.roleOf(definition) === role),
    }));
}

function changedFile(
  file: ReadFile,
  behaviour: readonly BehaviourChange[],
  statements: ChangedFile['statements'],
  unparsedLanguage: string | null,
): ChangedFile {
  const { path, oldPath, status, binary, hunks, reason, state } = file;
  return {
    path,
    oldPath,
    status,
    binary,
    hunks,
    class: file.class,
    analysed: state === 'parsed',
    unreadable: state === 'unread',
    unparsedLanguage,
    generated: file.generated,
    reason,
    behaviour,
    statements,
  };
}

/** Where a change only takes code away, the tests follow it by going too. */
function onlyShrinks(files: readonly ChangedFile[]): boolean {
  return files
    .flatMap((file) => file.behaviour)
    .every(({ before, definition }) => before !== null && (!definition || isCutFrom(definition, before)));
}

function unitsOf(files: readonly ChangedFile[]): ChangeUnit[] {
  const ids = new Set<string>();
  return files.flatMap(({ path, behaviour }) =>
    behaviour.flatMap((change): ChangeUnit[] => {
      const { definition } = change;
      if (definition?.kind !== 'function' || definition.detail().traits.has('declaration')) return [];
      const symbol = symbolOf(definition);
      let id = `${path}::${symbol}`;
      for (let twin = 2; ids.has(id); twin++) id = `${path}::${symbol}#${twin}`;
      ids.add(id);
      return [{ ...change, definition, id, path, symbol }];
    }),
  );
}

function dependentsOf(definition: Definition, graph: Graph): Dependents {
  const search = new Search(definition, graph, {
    total: EXHAUSTIVE_WORK,
    afterFirst: EXHAUSTIVE_WORK,
    exhaustive: true,
  });
  return { tests: [...search.arrivals.values()], open: search.doubt };
}

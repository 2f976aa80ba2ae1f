import type { TouchedTest } from '../../model/change.js';
import { groupBy, memoize } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { type FileDiff, lineAfter } from '../../model/repository.js';
import { wordsIn } from '../../model/words.js';
import type { FileSides } from '../behaviour/pairing.js';
import type { Quality } from '../checks/quality.js';
import { printRow, tablesOf } from '../claims/claim.js';
import { isSample as isSamplePath } from '../classify.js';
import { has, ownersOf } from '../symbols/outline.js';
import { vocabularyOf } from '../vocabulary.js';
import { inheritedMarkers } from './markers.js';
import { contentOf, matchTests, type Pair } from './matching.js';
import type { HeadContext } from './similarity.js';

/** How the test code of the change differs from the base's. */
export interface TestChanges {
  /** New tests, and those whose code, cases or markers changed. */
  readonly touched: readonly TouchedTest[];
  /** The other tests of the changed files, which at most moved or got another name. */
  readonly kept: readonly TouchedTest[];
  readonly removed: readonly Definition[];
  /** Helpers, fixtures and hooks that are new or changed. */
  readonly support: readonly TouchedTest[];
  /** Whether anything but imports, comments, names and layout changed in code that supports tests. */
  readonly supportChanged: boolean;
  /** The new or edited tests that resemble one of the base. */
  successorsOf(old: Definition): readonly Definition[];
  isNew(test: Definition): boolean;
}

/** `files` hold only the definitions whose text differs. */
export function testChangesOf(files: readonly (FileDiff & FileSides)[], base: Quality, head: Quality): TestChanges {
  const [baseProject, headProject] = [base.resolver.project, head.resolver.project];
  const byOldPath = new Map(files.map((file) => [file.oldPath, file]));
  const context: HeadContext = {
    setUpOf: (test) => head.resolver.fixtures.around(test).filter((setup) => setup.path === test.path),
    standsInPlaceOf: ({ path, line, endLine }, old) => {
      const file = byOldPath.get(old.path);
      const middle = lineAfter(file?.hunks ?? [], (old.line + old.endLine) >> 1);
      return path === file?.path && line < middle && middle < endLine;
    },
  };
  const matches = matchTests(
    files.map(({ path, oldPath, status }) => ({
      before: status === 'added' || isSample(oldPath, baseProject) ? [] : baseProject.testsIn(oldPath),
      after: status === 'deleted' || isSample(path, headProject) ? [] : headProject.testsIn(path),
    })),
    context,
  );
  const support = supportChangesOf(files, context);
  const markersOn = (test: Definition, quality: Quality): string =>
    inheritedMarkers(test, quality)
      .map(({ marker, always }) => `${marker.kind} ${always}`)
      .join();
  const differs = ([before, test]: Pair): boolean =>
    contentOf(before) !== contentOf(test) ||
    waitsIn(before) !== waitsIn(test) ||
    markersOn(before, base) !== markersOn(test, head);
  // A test whose text is the same changes with the markers around it, and with a table that it names.
  const edited = groupBy(
    files.flatMap((file) => file.after),
    ({ path }) => path,
  );
  const changedNames = memoize(
    (path: string) => new Set(edited.get(path)?.map(({ kind, name }) => kind === 'variable' && name)),
  );
  const changedCode = new Set(files.flatMap((file) => file.after));
  const hasChangedOwner = (test: Definition): boolean => ownersOf(test).some((owner) => changedCode.has(owner));
  // Cases may come from a function, which the test need not name. Where each test costs a parse, that is not looked for.
  const mayHaveOtherCases = (test: Definition): boolean =>
    !headProject.languageOf(test.path)?.parsesByDefinition &&
    (edited.get(test.path) ?? []).some(({ kind }) => kind === 'function') &&
    tablesOf(test).some(({ source }) => source.kind === 'call');
  const surroundingsChanged = ([before, test]: Pair): boolean =>
    markersOn(before, base) !== markersOn(test, head) ||
    ((hasChangedOwner(test) ||
      mayHaveOtherCases(test) ||
      wordsIn(test.text).some((word) => changedNames(test.path).has(word))) &&
      (differs([before, test]) || casesOf(before, base) !== casesOf(test, head)));
  const asTouched = ([before, test]: Pair): TouchedTest => ({ test, before });
  const added = new Set(matches.added);
  const touched = [
    ...matches.paired.filter(differs).map(asTouched),
    ...matches.untouched.filter(surroundingsChanged).map(asTouched),
    ...matches.added.filter((test) => !stoodUnrecognised(test, baseProject)).map((test) => ({ test, before: null })),
  ];
  const changed = new Set(touched.map(({ test }) => test));
  return {
    touched: touched.sort(byPlace),
    kept: [...matches.paired, ...matches.untouched].filter(([, test]) => !changed.has(test)).map(asTouched),
    removed: matches.removed,
    support: support.filter(({ test }) => test.kind === 'function'),
    supportChanged: support.length > 0,
    successorsOf: matches.successorsOf,
    isNew: (test) => added.has(test),
  };
}

function waitsIn(code: Definition): number {
  return code.text.split('\n').filter((line) => vocabularyOf(code).waits.test(line)).length;
}

function casesOf(test: Definition, quality: Quality): string {
  return quality
    .trace(test)
    .loops.flatMap(({ rows }) => rows?.map(printRow) ?? [])
    .join('\n');
}

function isSample(path: string, project: Quality['resolver']['project']): boolean {
  return isSamplePath(path) && !project.collects(path);
}

/** A change of runner can make test code of a file whose tests were there all along. */
function stoodUnrecognised({ path, text }: Definition, base: Quality['resolver']['project']): boolean {
  return base.tree.has(path) && !base.holdsTestCode(path) && (base.tree.text(path) ?? '').includes(text);
}

function byPlace({ test: left }: TouchedTest, { test: right }: TouchedTest): number {
  return left.path === right.path ? left.start - right.start : left.path < right.path ? -1 : 1;
}

/** Helpers, fixtures, hooks and shared values are matched as tests are. */
function supportChangesOf(files: readonly FileSides[], context: HeadContext): TouchedTest[] {
  const isSupport = (code: Definition): boolean => code.kind !== 'test' && code.kind !== 'suite' && !isBlank(code);
  const sides = files.map(({ before, after }) => ({
    before: before.filter(isSupport),
    after: after.filter(isSupport),
  }));
  const { paired, added } = matchTests(sides, context);
  const isSame = ([old, current]: Pair): boolean =>
    old.name === current.name && (old.path === current.path || !has(old, 'hook'));
  const edited = paired.filter(
    ([old, current]) => contentOf(old) !== contentOf(current) || waitsIn(old) !== waitsIn(current),
  );
  return [
    ...edited.map((pair) => ({ test: pair[1], before: isSame(pair) ? pair[0] : null })),
    ...added.map((test) => ({ test, before: null })),
  ];
}

function isBlank({ detail }: Definition): boolean {
  return [detail().body, detail().decorators, detail().bases].every((part) => part.length === 0);
}

import type { TouchedTest } from '../../model/change.js';
import { memoize, takePairs } from '../../model/collections.js';
import { type Definition, symbolOf } from '../../model/facts.js';
import { printExpr, printSteps } from '../../model/print.js';
import { type FileDiff, lineAfter } from '../../model/repository.js';
import { wordsIn } from '../../model/words.js';
import type { FileSides } from '../behaviour/pairing.js';
import { printRow } from '../claims/claim.js';
import type { Quality } from '../claims/quality.js';
import { isSample as isSamplePath } from '../classify.js';
import { has } from '../symbols/outline.js';
import { inheritedMarkers } from './markers.js';
import { contentOf, matchTests } from './matching.js';
import { featuresOf, shareHeld } from './similarity.js';

/** How the test code of the change differs from the base's. */
export interface TestChanges {
  /** New tests, and those whose code, cases or markers changed. */
  readonly touched: readonly TouchedTest[];
  /** Tests that only moved or got another name. */
  readonly moved: readonly TouchedTest[];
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
  const matches = matchTests(
    files.map(({ path, oldPath, status }) => ({
      before: status === 'added' || isSample(oldPath, baseProject) ? [] : baseProject.testsIn(oldPath),
      after: status === 'deleted' || isSample(path, headProject) ? [] : headProject.testsIn(path),
    })),
    {
      setUpOf: (test) => head.resolver.fixtures.around(test).filter((setup) => setup.path === test.path),
      standsInPlaceOf: ({ path, line, endLine }, old) => {
        const file = byOldPath.get(old.path);
        const middle = lineAfter(file?.hunks ?? [], (old.line + old.endLine) >> 1);
        return path === file?.path && line < middle && middle < endLine;
      },
    },
  );
  const support = supportChangesOf(files);
  const markersOn = (test: Definition, quality: Quality): string =>
    inheritedMarkers(test, quality)
      .map(({ marker, always }) => `${marker.kind} ${always}`)
      .join();
  const differs = ([before, test]: readonly [Definition, Definition]): boolean =>
    contentOf(before) !== contentOf(test) || markersOn(before, base) !== markersOn(test, head);
  // A test whose text is the same changes with the markers around it, and with a table that it names.
  const byPath = new Map(files.map((file) => [file.path, file]));
  const changedNames = memoize(
    (path: string) =>
      new Set(
        byPath
          .get(path)
          ?.after.filter(({ kind }) => kind === 'variable')
          .map(({ name }) => name),
      ),
  );
  const switchesCollection = memoize((path: string) =>
    byPath.get(path)?.after.some(({ name }) => /^__(test|init)__$/.test(name)),
  );
  const changedOwners = new Set(
    files.flatMap((file) => file.after).filter(({ kind }) => kind === 'class' || kind === 'suite'),
  );
  const surroundingsChanged = ([before, test]: readonly [Definition, Definition]): boolean =>
    markersOn(before, base) !== markersOn(test, head) ||
    ((isInside(test, changedOwners) ||
      (changedNames(test.path).size > 0 && wordsIn(test.text).some((word) => changedNames(test.path).has(word)))) &&
      (differs([before, test]) || casesOf(before, base) !== casesOf(test, head)));
  const asTouched = ([before, test]: readonly [Definition, Definition]): TouchedTest => ({ test, before });
  const added = new Set(matches.added);
  const touched = [
    ...matches.paired.filter(differs).map(asTouched),
    ...matches.untouched.filter(surroundingsChanged).map(asTouched),
    ...matches.added.filter((test) => !stoodUnrecognised(test, baseProject)).map((test) => ({ test, before: null })),
  ];
  return {
    touched: touched.sort(byPlace),
    moved: [
      ...matches.paired.filter((pair) => !differs(pair)),
      ...matches.untouched.filter(
        ([before, test]) =>
          before.path !== test.path ||
          ((isInside(test, changedOwners) || switchesCollection(test.path)) && has(test, 'uncollected')),
      ),
    ].map(asTouched),
    removed: matches.removed,
    support: support.touched,
    supportChanged: support.changed,
    successorsOf: matches.successorsOf,
    isNew: (test) => added.has(test),
  };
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
  return base.tree.has(path) && base.classOf(path) !== 'test' && (base.tree.text(path) ?? '').includes(text);
}

function isInside({ owner }: Definition, owners: ReadonlySet<Definition>): boolean {
  return owner !== null && (owners.has(owner) || isInside(owner, owners));
}

function byPlace({ test: left }: TouchedTest, { test: right }: TouchedTest): number {
  return left.path === right.path ? left.start - right.start : left.path < right.path ? -1 : 1;
}

function supportChangesOf(files: readonly FileSides[]): { touched: TouchedTest[]; changed: boolean } {
  const printed = (definition: Definition): string => {
    const { body, decorators, bases, parameters, tables } = definition.detail();
    const header = [
      ...decorators,
      ...bases,
      ...parameters.flatMap((parameter) => parameter.fallback ?? []),
      ...tables.map((table) => table.source),
    ];
    return printSteps(body) + header.map(printExpr).join();
  };
  const isSupport = (definition: Definition): boolean =>
    definition.kind !== 'test' && definition.kind !== 'suite' && printed(definition) !== '';
  const before = new Set(files.flatMap((file) => file.before).filter(isSupport));
  const after = new Set(files.flatMap((file) => file.after).filter(isSupport));
  takePairs(before, after, printed);
  const changed = after.size > 0;
  const named = (definition: Definition): string | null =>
    definition.kind === 'function' ? symbolOf(definition) : null;
  const inPlace = takePairs(
    before,
    after,
    (definition) => named(definition) && `${definition.path}\0${named(definition)}`,
  );
  // A helper may be edited as it moves. Hooks and other namesakes in different files have little else in common.
  const moved = takePairs(before, new Set(after), named).filter(
    ([old, current]) => shareHeld(current, [old], featuresOf) >= 0.8 && !has(old, 'hook'),
  );
  for (const [, current] of moved) after.delete(current);
  const touched = [
    ...[...inPlace, ...moved].map(([old, test]) => ({ test, before: old })),
    ...[...after].map((test) => ({ test, before: null })),
  ];
  return { touched: touched.filter(({ test }) => test.kind === 'function'), changed };
}

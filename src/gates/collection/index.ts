// Asks of the base and the head whether each test that a change may concern is run.
import { posix } from 'node:path';
import type { Analysis } from '../../analysis/index.js';
import { isSwitchedOff, markersOf } from '../../analysis/test-diff/markers.js';
import type { Project, TouchedTest } from '../../model/change.js';
import { groupBy, memoize } from '../../model/collections.js';
import type { Exclusion, UnrunTests } from '../../model/collects.js';
import { type Definition, testName } from '../../model/facts.js';
import { RUNNERS } from '../../runners/index.js';
import { Collection } from './collection.js';
import { unsetVariablesOf } from './variables.js';

export async function unrunTests(change: Analysis): Promise<UnrunTests[]> {
  const unmarked = unmarkedFoldersOf(change);
  const cutOff = cutOffFilesOf(change);
  const suspects = await suspectsOf(change, unmarked, cutOff);
  if (suspects.length === 0) return [];
  const [base, head] = [new Collection(change.baseQuality.resolver), new Collection(change.quality.resolver)];
  // Workflows are read only where they can matter.
  const marksIn = (path: string, { tree }: Project): string =>
    RUNNERS.flatMap(({ selectionMarks }) => (selectionMarks && tree.text(path)?.match(selectionMarks)) || []).join();
  const hasNewMarks = memoize((path: string) => marksIn(path, change.base) !== marksIn(path, change.head));
  const mayBeDeselected = ({ test, before }: TouchedTest): boolean =>
    !change.base.tree.has(test.path) ||
    hasNewMarks(test.path) ||
    unmarked.some((folder) => test.path.startsWith(folder)) ||
    (before ? before.path !== test.path : markersOf(test, change.quality).length > 0);
  const runs = suspects.some(mayBeDeselected) ? await (await import('./runs.js')).openRuns(change) : null;

  const ofNew = (test: Definition): Exclusion | null => {
    // A method with no check may only be named like a test.
    if (change.quality.trace(test).checks.length === 0) return null;
    if (!change.head.collects(test.path) && (change.base.tree.has(test.path) || !head.isMisnamed(test.path)))
      return null;
    const variables = unsetVariablesOf(markersOf(test, change.quality), test, change.quality.resolver);
    return head.exclusionOf(test) ?? runs?.deselection(test, null) ?? runs?.gate(test, variables, head) ?? null;
  };
  const ofOld = (test: Definition, before: Definition): Exclusion | null => {
    const exclusion = head.exclusionOf(test) ?? runs?.deselection(test, before);
    // A table that lost its rows has lost cases, and a file that stays put leaves the run by a change of settings.
    const staysPut =
      exclusion?.kind === 'uncollected' &&
      exclusion.at === before.path &&
      change.base.collects(before.path) &&
      !cutOff.has(before.path);
    if (!exclusion || exclusion.kind === 'skipped' || staysPut) return null;
    return base.exclusionOf(before) || isSwitchedOff(before, change.baseQuality) ? null : exclusion;
  };
  const found = suspects.flatMap(({ test, before }) => {
    const exclusion = before ? ofOld(test, before) : ofNew(test);
    return exclusion && !isSwitchedOff(test, change.quality)
      ? [{ exclusion, test: before ?? test, areNew: !before }]
      : [];
  });
  const causes = groupBy(found, ({ exclusion: { reason, at }, areNew }) =>
    [areNew, reason, typeof at === 'string' ? at : at.path].join(),
  );
  return [...causes.values()].flatMap((group) =>
    group.slice(0, 1).map(({ exclusion, areNew }) => ({ exclusion, areNew, tests: group.map(({ test }) => test) })),
  );
}

/** The folders that lose a file without which a runner does not look into them. */
function unmarkedFoldersOf({ files, head }: Analysis): string[] {
  return files
    .filter(({ oldPath }) => !head.tree.has(oldPath) && RUNNERS.some(({ folderMarker }) => folderMarker?.test(oldPath)))
    .map(({ oldPath }) => `${posix.dirname(oldPath)}/`);
}

/** The files that a changed file declared to a runner, and no longer does. */
function cutOffFilesOf({ files, base, head }: Analysis): Set<string> {
  const declared = (path: string, { tree }: Project): string[] =>
    RUNNERS.flatMap(({ foundThrough }) => foundThrough?.(path, tree) ?? []);
  const kept = new Set(files.flatMap(({ path }) => declared(path, head)));
  return new Set(
    files.flatMap(({ oldPath }) => declared(oldPath, base)).filter((path) => !kept.has(path) && head.tree.has(path)),
  );
}

/** The tests that changed or moved, and those around which something did. */
async function suspectsOf(
  change: Analysis,
  unmarked: readonly string[],
  cutOff: ReadonlySet<string>,
): Promise<TouchedTest[]> {
  const { base, head, tests, files } = change;
  const hasNewFrame = memoize((path: string) => frameOf(path, base) !== frameOf(path, head));
  const changed = new Set(files.map(({ path }) => path));
  const inUnmarked = head.tree.paths.filter(
    (path) => unmarked.some((folder) => path.startsWith(folder)) && head.collects(path),
  );
  const inherited = files.flatMap(({ oldPath, class: role }) =>
    role === 'test' && hasNewFrame(oldPath) ? ancestorFilesOf(oldPath, change) : [],
  );
  const others = [...new Set([...inUnmarked, ...cutOff, ...inherited])].filter((path) => !changed.has(path));
  await head.loadLanguages(others);
  const untouched = others.flatMap((path) => {
    const old = groupBy(base.testsIn(path), testName);
    return head.testsIn(path).flatMap((test) => (old.get(testName(test)) ?? []).map((before) => ({ test, before })));
  });
  const kept = tests.kept.filter(
    ({ test, before }) =>
      before?.path !== test.path ||
      before.name !== test.name ||
      before.text !== test.text ||
      hasNewFrame(test.path) ||
      cutOff.has(test.path) ||
      inUnmarked.includes(test.path),
  );
  return [...tests.touched, ...kept, ...untouched];
}

/** All of a file that can decide whether its tests are collected, less the tests and the bodies of helpers. */
function frameOf(path: string, project: Project): string {
  const parts = project.facts(path)?.definitions.filter(({ kind }) => kind !== 'test') ?? [];
  return parts.map(({ kind, name, text, owner }) => (kind === 'function' ? owner && name : text)).join('\n');
}

/** The files from which the base's classes in this one inherit. */
function ancestorFilesOf(path: string, { base, head, baseQuality }: Analysis): string[] {
  const headers = new Set(head.facts(path)?.definitions.map(({ text }) => text));
  const classes =
    base.facts(path)?.definitions.filter(({ kind, text }) => kind === 'class' && !headers.has(text)) ?? [];
  return classes.flatMap((type) => baseQuality.resolver.lineage(type).classes.map((ancestor) => ancestor.path));
}

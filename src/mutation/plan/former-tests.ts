import type { Analysis } from '../../analysis/index.js';
import type { Policy } from '../../config/index.js';
import type { Edits } from '../../execution/scratch/tree.js';
import type { Project, TouchedTest } from '../../model/change.js';
import { type Definition, testName } from '../../model/facts.js';
import { addedLines, lineAfter } from '../../model/repository.js';

/** The tests of the base that the change edits or removes, and how to put them back. */
export interface FormerTests {
  readonly edits: Edits;
  /** `test` is what became of it in the head. */
  readonly tests: readonly { readonly before: Definition; readonly test: Definition | null }[];
}

/** Watching a file slows a run, so the files nearest to the tests are taken. */
const MOST_WATCHED_FILES = 80;

/** Null where no test can have lost anything. */
export function planFormerTests(change: Analysis, policy: Policy): FormerTests | null {
  const { base, files } = change;
  const edited = change.touchedTests.filter((touched) => !onlyGrew(touched, change));
  // A test is also weakened through its fixtures and helpers.
  const supported = change.tests.support
    .filter((support) => !onlyGrew(support, change))
    .flatMap((support) => change.dependentsOf(support.test).tests)
    .map(({ test }) => ({ test, before: base.testsIn(test.path).find((old) => testName(old) === testName(test)) }));
  const all = [...change.tests.removed.map((before) => ({ before, test: null })), ...supported, ...edited];
  const tests = [...new Map(all.map(({ before, test }) => [before, test]))].flatMap(([before, test]) =>
    before && base.classOf(before.path) === 'test' && !policy.ignores(before.path, 'PTG004') ? [{ before, test }] : [],
  );
  if (tests.length === 0) return null;

  const ofTests = files.filter((file) => file.class === 'test' || base.classOf(file.oldPath) === 'test');
  const edits = new Map<string, Buffer | null>();
  for (const { oldPath, status } of ofTests)
    if (status !== 'added') edits.set(oldPath, base.tree.bytes(oldPath) ?? null);
  return { edits, tests };
}

/** It is new, or it keeps all its lines and gains only checks, cases, or lines at its end. */
function onlyGrew({ test, before }: TouchedTest, { files, quality }: Analysis): boolean {
  if (!before) return true;
  const file = files.find(({ path, oldPath }) => path === test.path && oldPath === before.path);
  if (!file || test.text === before.text) return false;
  const losesLines = file.hunks.some(
    ({ oldStart, oldCount }) => oldCount > 0 && oldStart <= before.endLine && oldStart + oldCount > before.line,
  );
  const harmless = [...test.detail().tables, ...quality.trace(test).checks.map(({ written }) => written)];
  return (
    !losesLines &&
    addedLines(file)
      .filter((line) => line >= test.line && line <= lineAfter(file.hunks, before.endLine))
      .every((added) => harmless.some(({ line, endLine }) => line <= added && added <= endLine))
  );
}

/** The head's production files that the tests may run: first those that they import, nearest first. */
export function filesNear({ tests }: FormerTests, { base, head }: Analysis): string[] {
  const testFiles = new Set(tests.map(({ before }) => before.path));
  const near = new Set([...testFiles].flatMap((path) => importedBy(path, base)));
  // The set grows as it is read.
  for (const path of near) {
    if (near.size >= MOST_WATCHED_FILES) break;
    for (const imported of importedBy(path, head)) near.add(imported);
  }
  const languages = new Set([...testFiles].map((path) => base.languageOf(path)));
  return [...new Set([...near, ...head.tree.paths])]
    .filter((path) => head.tree.has(path) && head.classOf(path) === 'production')
    .filter((path) => head.languageOf(path) && languages.has(head.languageOf(path)))
    .slice(0, MOST_WATCHED_FILES);
}

function importedBy(path: string, project: Project): string[] {
  const language = project.languageOf(path);
  return (project.facts(path)?.imports() ?? []).flatMap(({ module, name }) => {
    const target = language?.resolveModule(module, path, project.tree);
    if (target?.kind !== 'internal') return [];
    return [(name && language?.submodule(target.path, name, project.tree)) || target.path];
  });
}

import { posix } from 'node:path';
import { conventionsOf } from '../../analysis/classify.js';
import type { Project } from '../../model/change.js';
import { append, memoize, once } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import type { CaseMap, TestCase } from '../../model/results.js';
import { casePlaces } from './case-files.js';
import { captionOf, fixedWordsOf, parentsOf, readingsOf, TitleIndex, titleWords } from './titles.js';

/** `root` is the work tree that the tests ran in, and `cwd` the folder that they ran from. */
export async function mapCases(
  cases: readonly TestCase[],
  project: Project,
  { root, cwd }: { readonly root: string; readonly cwd: string },
): Promise<CaseMap> {
  const placeOf = memoize(casePlaces(project, root, cwd));
  const unplaced = cases.some((testCase) => placeOf(testCase).paths === null);
  const testFiles = unplaced ? project.tree.paths.filter((path) => project.collects(path)) : [];
  await project.loadLanguages([...new Set([...testFiles, ...cases.flatMap((each) => placeOf(each).paths ?? [])])]);

  const titlesIn = memoize((path: string) => new TitleIndex(project.testsIn(path)));
  const readings = (testCase: TestCase): string[] => readingsOf(testCase, placeOf(testCase));
  const byWord = once(() => indexWords(cases));
  const everyTitle = once(() => {
    project.tree.preload(testFiles);
    return new TitleIndex(testFiles.flatMap((path) => project.testsIn(path)).filter(hasFixedWords));
  });

  /** Every test file is parsed only for a case whose report does not say where it is. */
  const testsFor = (testCase: TestCase): readonly Definition[] => {
    const { paths } = placeOf(testCase);
    return (paths?.map(titlesIn) ?? [everyTitle()]).flatMap((titles) => titles.find(readings(testCase)));
  };

  const sharingWordsWith = (test: Definition): readonly TestCase[] => {
    const words = fixedWordsOf(test);
    const lists = words.map((word) => byWord().get(word) ?? []);
    const rarest = lists.reduce<readonly TestCase[]>((best, list) => (list.length < best.length ? list : best), cases);
    return rarest.filter((testCase) => words.every((word) => captionOf(testCase).includes(word)));
  };

  const mayBeIn = (testCase: TestCase, path: string): boolean => placeOf(testCase).paths?.includes(path) ?? true;
  // Gradle reports a display name, or a case's `[1] 80`, in place of the method's name.
  const mayBeRenamed = (test: Definition): readonly TestCase[] =>
    conventionsOf(test.path)?.namesFileAfterClass
      ? [...sharingWordsWith(test), ...cases.filter((testCase) => placeOf(testCase).paths?.includes(test.path))]
      : sharingWordsWith(test);
  const bearsName = (testCase: TestCase, test: Definition): boolean =>
    [readings(testCase), ...parentsOf(testCase).map((parent) => [parent])].some((names) =>
      titlesIn(test.path).find(names).includes(test),
    );
  const sourceOf = (testCase: TestCase): Definition | null => onlyOne(testsFor(testCase));

  return {
    sourceOf,
    fileOf: (testCase) => onlyOne(placeOf(testCase).paths ?? []) ?? sourceOf(testCase)?.path ?? null,
    casesOf: (test) =>
      sharingWordsWith(test).filter((testCase) => mayBeIn(testCase, test.path) && bearsName(testCase, test)),
    lookalikesOf: (test) =>
      mayBeRenamed(test).filter((testCase) => {
        const untracked = placeOf(testCase).paths?.length === 0;
        return untracked ? testCase.classname.includes(posix.parse(test.path).name) : testsFor(testCase).length === 0;
      }),
  };
}

/** A title that is all computed would claim every case whose file is not known. */
function hasFixedWords(test: Definition): boolean {
  return fixedWordsOf(test).length > 0 || (test.owner !== null && hasFixedWords(test.owner));
}

function indexWords(cases: readonly TestCase[]): Map<string, TestCase[]> {
  const index = new Map<string, TestCase[]>();
  for (const testCase of cases)
    for (const word of new Set(titleWords(captionOf(testCase)))) append(index, word, testCase);
  return index;
}

function onlyOne<Item>(items: readonly Item[]): Item | null {
  return items.length === 1 ? (items[0] ?? null) : null;
}

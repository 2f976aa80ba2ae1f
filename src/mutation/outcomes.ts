import { TitleIndex } from '../evidence/results/titles.js';
import type { TestRun } from '../execution/test-command.js';
import type { Project } from '../model/change.js';
import { append, memoize } from '../model/collections.js';
import type { Definition } from '../model/facts.js';
import { flattened } from '../model/words.js';
import { nameOf, type TestOutcome, type TestTarget } from '../runners/steering/driver.js';

/** The tests of these outcomes, each once. */
export function targetsOf(tests: readonly (TestOutcome | TestTarget)[]): TestTarget[] {
  const targets = tests.flatMap(({ file, titles }) => (file === null ? [] : [{ file, titles }]));
  return [...new Map(targets.map((target) => [nameOf(target), target])).values()];
}

/** Finds what a run says of a test in the source: one outcome for each of its cases. */
export function outcomesByTest(
  run: Pick<TestRun, 'outcomes'>,
  project: Project,
): (test: Definition) => readonly TestOutcome[] {
  const byFile = new Map<string | null, TestOutcome[]>();
  for (const outcome of run.outcomes) append(byFile, outcome.file, outcome);
  const inFile = memoize((path: string) => {
    const tests = project.testsIn(path);
    const byFullName = new TitleIndex(tests);
    const bare = new Map<Definition, Definition>(tests.map((test) => [{ ...test, owner: null }, test]));
    const byOwnName = new TitleIndex([...bare.keys()]);
    const found = new Map<Definition | undefined, TestOutcome[]>();
    for (const outcome of byFile.get(path) ?? []) {
      const reading = (titles: readonly string[]): string[] => [flattened(titles.join(' '))];
      const exact = byFullName.find(reading(outcome.titles));
      // An inherited test, or one in a suite with a computed title, is known by its own name alone.
      const fitting =
        exact.length > 0 ? exact : byOwnName.find(reading(outcome.titles.slice(-1))).map((test) => bare.get(test));
      for (const test of fitting) append(found, test, outcome);
    }
    return found;
  });
  return (test) => inFile(test.path).get(test) ?? [];
}

import { TitleIndex } from '../evidence/results/titles.js';
import { lastLines } from '../execution/process/output.js';
import type { ScratchTree } from '../execution/scratch/tree.js';
import { type TestCommand, type TestRun, WHOLE_COMMAND } from '../execution/test-command.js';
import type { Project } from '../model/change.js';
import { append, memoize } from '../model/collections.js';
import type { Definition } from '../model/facts.js';
import type { DeepRun } from '../model/probes.js';
import { nameOf, type TestOutcome } from '../runners/steering/driver.js';
import { passed, ranNoTests } from './verdict.js';

export interface Baseline {
  readonly run: TestRun;
  readonly failure: DeepRun['baseline_failure'];
}

const SHOWN_LINES = 30;

/** Runs the unmodified tests. Where steering the runner is what fails, the command is used as typed from here on. */
export async function runBaseline(command: TestCommand, tree: ScratchTree, signal: AbortSignal): Promise<Baseline> {
  let run = await command.run(tree, WHOLE_COMMAND, { signal });
  const { invocation } = command;
  if (invocation && (run.outcomes.length === 0 || (invocation.scripted && !passed(run)))) {
    command.invocation = null;
    const steered = run;
    run = await command.run(tree, WHOLE_COMMAND, { signal });
    // A runner that passed with its reporter loaded, and reported nothing, had no tests.
    if (passed(steered)) command.invocation = invocation;
  }
  const reason = problemWith(run, command.invocation !== null);
  const output = lastLines(run.output.replaceAll(`${tree.folders.dir}/`, ''), SHOWN_LINES);
  return { run, failure: reason === null ? null : { reason, output } };
}

function problemWith(run: TestRun, steered: boolean): string | null {
  if (passed(run)) {
    return ranNoTests(run, steered) ? 'The test command ran no tests. Give one that runs them.' : null;
  }
  const failure = run.outcomes.find(({ status }) => status === 'failed' || status === 'unloadable');
  const detail = (failure && nameOf(failure)) || `status ${run.status}`;
  return `The unmodified tests fail (${detail}). Make the test command pass on the head, with only tracked and ignored files.`;
}

/** Finds what a run says of a test in the source: one outcome for each of its cases. */
export function outcomesByTest(run: TestRun, project: Project): (test: Definition) => readonly TestOutcome[] {
  const byFile = new Map<string | null, TestOutcome[]>();
  for (const outcome of run.outcomes) append(byFile, outcome.file, outcome);
  const inFile = memoize((path: string) => {
    const tests = project.testsIn(path);
    const byFullName = new TitleIndex(tests);
    const bare = new Map<Definition, Definition>(tests.map((test) => [{ ...test, owner: null }, test]));
    const byOwnName = new TitleIndex([...bare.keys()]);
    const found = new Map<Definition | undefined, TestOutcome[]>();
    for (const outcome of byFile.get(path) ?? []) {
      const reading = (titles: readonly string[]): string[] => [titles.join(' ').replace(/\s+/g, ' ').trim()];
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

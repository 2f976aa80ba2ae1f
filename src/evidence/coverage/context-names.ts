import type { Project } from '../../model/change.js';
import { memoize } from '../../model/collections.js';
import { type Definition, testName } from '../../model/facts.js';
import { dottedModule } from '../report-paths.js';

/** A context's label, taken apart. */
export interface CoverageContext {
  /** The runner's exact id, with its parameters. */
  readonly id: string;
  readonly phase: string;
  /** The test's file, where exactly one fits. */
  readonly path: string | null;
  /** Its name in that file, as `testName` gives it. */
  readonly name: string;
}

const PHASE = /\|(setup|run|teardown)$/;
/** A label for the whole run may stand before the test's id. */
const RUN_LABEL = /^[^:[]*\|/;

/** Reads pytest-cov's `tests/test_a.py::Case::test_b[1]|run` and coverage.py's own `tests.test_a.Case.test_b`. */
export function parseContext(label: string, filesNamed: (name: string) => readonly string[]): CoverageContext {
  const phase = PHASE.exec(label)?.[1] ?? 'run';
  const id = label.replace(PHASE, '').replace(RUN_LABEL, '');
  const [file = '', ...rest] = id.split('::');
  const { paths, members } =
    rest.length > 0 ? { paths: filesNamed(file), members: rest } : dottedModule(id, filesNamed);
  const name = members.join('::').replace(/[[@].*$/s, '');
  return { id, phase, path: paths.length === 1 ? (paths[0] ?? null) : null, name };
}

/** Finds a context's source test. Its file's language must be loaded. */
export function sourceFinder(project: Project): (context: CoverageContext) => Definition | undefined {
  const testsIn = memoize((path: string) => new Map(project.testsIn(path).map((test) => [testName(test), test])));
  return ({ path, name }) => (path === null ? undefined : testsIn(path).get(name));
}

import { posix } from 'node:path';
import type { Change } from '../model/change.js';
import { memoize, once } from '../model/collections.js';
import type { Coverage } from '../model/coverage.js';
import { linesOf } from '../model/lines.js';
import type { Probe } from './plan/probe.js';

const MANIFEST =
  /(^|\/)(package\.json|pyproject\.toml|setup\.(py|cfg)|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?)$/;

/** Whether a supplied report shows that no test runs a probe's lines. One package's report cannot speak for another's tests. */
export function uncoveredBy(coverage: Coverage | null, { head }: Change): (probe: Probe) => boolean {
  const packages = once(() => head.tree.paths.filter((path) => MANIFEST.test(path)).map((path) => posix.dirname(path)));
  const packageOf = (path: string): string =>
    packages()
      .filter((folder) => path.startsWith(`${folder}/`))
      .reduce((longest, folder) => (folder.length > longest.length ? folder : longest), '');
  const hasAllTests = memoize((folder: string) =>
    head.tree.paths.every((path) => !head.collects(path) || packageOf(path) === folder),
  );
  return ({ path, span, atLoad }) => {
    const states = linesOf(span).map((line) => coverage?.lineState(path, line));
    return !atLoad && states.includes('uncovered') && !states.includes('covered') && hasAllTests(packageOf(path));
  };
}

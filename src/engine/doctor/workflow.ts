import { posix } from 'node:path';
import { stringify } from 'yaml';
import { distinct, groupBy } from '../../model/collections.js';
import type { Step, Suite } from '../../runners/recipe.js';
import { runIn } from '../../runners/toolchains/steps.js';

/** A failing test must not keep later reports from being written, nor the check from reading them. */
const EVEN_AFTER_FAILURE = `\${{ !cancelled() }}`;

const HEADER = `name: PR Test Guard
on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
permissions:
  contents: read
`;

/** A complete workflow that installs and runs these suites, then the check. */
export function workflowFor(suites: readonly Suite[]): string {
  const steps: Step[] = [{ uses: 'actions/checkout@v7' }];
  let hasTested = false;
  const push = (step: Step): void => {
    steps.push(hasTested ? { ...step, if: EVEN_AFTER_FAILURE } : step);
  };
  for (const [environment, sharing] of groupBy(suites, (suite) => suite.environment)) {
    environment.setup.forEach(push);
    for (const { folder, packages = [], commands, env } of sharing) {
      // Added just before their use, since one installation may remove what another added.
      if (environment.add && packages.length > 0) push(runIn(folder, environment.add(packages, folder)));
      push({ ...runIn(folder, commands), env });
      hasTested = true;
    }
  }
  const reports = (kind: 'results' | 'coverage'): string | undefined =>
    distinct(suites.flatMap(({ folder, [kind]: path }) => (path ? `${posix.join(folder, path)}\n` : []))).join('') ||
    undefined;
  const inputs = { 'test-results': reports('results'), coverage: reports('coverage') };
  const check = { uses: 'org/ptg@v1', ...(hasTested ? { if: EVEN_AFTER_FAILURE, with: inputs } : {}) };
  const jobs = { 'test-guard': { 'runs-on': 'ubuntu-latest', steps: [...steps, check] } };
  return HEADER + stringify({ jobs }, { lineWidth: 0, aliasDuplicateObjects: false });
}

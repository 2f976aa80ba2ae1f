import { posix } from 'node:path';
import type { Project } from '../model/change.js';
import type { CoverageSettings, Family, Run, RunSettings } from '../runners/settings/model.js';
import { Follower, type Script } from './commands/follow.js';
import { testScripts } from './commands/package-scripts.js';
import { commandThresholds } from './commands/thresholds.js';
import { toxScripts } from './commands/tox.js';
import { workflowRuns } from './commands/workflows.js';
import {
  CODECOV_CONFIG,
  CONFTEST,
  ISTANBUL_CONFIG,
  JEST_CONFIG,
  PACKAGE,
  PYTHON_SETTINGS,
  SETTINGS,
  VITEST_CONFIG,
} from './files.js';
import { pythonCoverage } from './settings/coverage-py.js';
import { codecovCoverage, istanbulCoverage } from './settings/coverage-services.js';
import { pathSettings } from './settings/javascript-shared.js';
import { jestCoverage, jestSettings, jestTable } from './settings/jest.js';
import { pytestSettings, pytestTable } from './settings/pytest.js';
import { vitestCoverage, vitestSettings } from './settings/vitest.js';
import { Side } from './side.js';

export type SelectingRun = Run & RunSettings;

/** All the gates of one side. */
export interface Gates extends CoverageSettings {
  readonly side: Side;
  /** What the workflows run. */
  readonly workflows: readonly SelectingRun[];
  /** What the test scripts run, whoever starts them. */
  readonly scripts: readonly SelectingRun[];
  /** Each configured runner, started with no arguments. */
  readonly bare: readonly SelectingRun[];
}

const RUN_READERS: Readonly<Record<string, (run: Run, side: Side) => RunSettings>> = {
  pytest: pytestSettings,
  jest: jestSettings,
  vitest: vitestSettings,
  mocha: pathSettings,
  node: pathSettings,
  javascript: pathSettings,
};

const COVERAGE_READERS: readonly (readonly [RegExp, (side: Side, path: string) => CoverageSettings])[] = [
  [PYTHON_SETTINGS, pythonCoverage],
  [JEST_CONFIG, jestCoverage],
  [PACKAGE, jestCoverage],
  [VITEST_CONFIG, vitestCoverage],
  [ISTANBUL_CONFIG, istanbulCoverage],
  [PACKAGE, istanbulCoverage],
  [CODECOV_CONFIG, codecovCoverage],
];

export async function openSide(project: Project): Promise<Side> {
  const side = new Side(project);
  project.tree.preload([...SETTINGS, CONFTEST].flatMap((kind) => side.find(kind)));
  await project.loadLanguages([...side.find(JEST_CONFIG), ...side.find(VITEST_CONFIG)]);
  return side;
}

/** The runners that a side has settings for. Both sides are judged by those of either. */
export function configuredRunners(side: Side): Run[] {
  const bare = (runner: string, family: Family, cwd: string): Run => ({
    runner,
    family,
    cwd,
    args: [],
    origin: `${runner} ${cwd}`,
    script: '',
    trail: [],
    weaknesses: [],
  });
  const folders = (paths: readonly string[]): string[] => paths.map((path) => posix.dirname(path));
  const isMain = (path: string): boolean => /(^|\/)(package\.json|\w+\.config\.\w+)$/.test(path);
  const pytest = folders(side.find(PYTHON_SETTINGS).filter((path) => pytestTable(side, path)));
  const jest = [...side.find(JEST_CONFIG), ...side.find(PACKAGE)].filter(
    (path) => isMain(path) && jestTable(side, path),
  );
  const vitest = side
    .find(VITEST_CONFIG)
    .filter((path) => isMain(path) && /vitest|\btest:/.test(path + side.text(path)));
  return [
    ...(pytest.length === 0 && side.find(CONFTEST).length > 0 ? ['.'] : pytest).map((cwd) =>
      bare('pytest', 'python', cwd),
    ),
    ...folders(jest).map((cwd) => bare('jest', 'javascript', cwd)),
    ...folders(vitest).map((cwd) => bare('vitest', 'javascript', cwd)),
  ];
}

export function readGates(side: Side, configured: readonly Run[]): Gates {
  const follower = new Follower(side);
  const withSettings = (run: Run): SelectingRun => {
    const settings = RUN_READERS[run.runner]?.(run, side);
    return {
      ...run,
      selection: [[]],
      ...settings,
      weaknesses: [...run.weaknesses, ...(settings?.weaknesses ?? [])],
    };
  };
  const start = (script: Script): Run[] =>
    follower.runsOf(script, { origin: `${script.path} ${script.name}`, script: '', trail: [], weaknesses: [] });
  const workflows = workflowRuns(follower).map(withSettings);
  const scripts = [...testScripts(side), ...toxScripts(side)].flatMap(start).map(withSettings);
  const coverage = COVERAGE_READERS.flatMap(([kind, read]) => side.find(kind).map((path) => read(side, path)));
  return {
    side,
    workflows,
    scripts,
    bare: [...new Map(configured.map((run) => [run.origin, run])).values()].map(withSettings),
    thresholds: [
      ...coverage.flatMap(({ thresholds }) => thresholds),
      ...follower.commands.flatMap((command) => commandThresholds(command.words, command)),
    ],
    omissions: coverage.flatMap(({ omissions }) => omissions),
  };
}

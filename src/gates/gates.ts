import type { Project } from '../model/change.js';
import { RUNNERS } from '../runners/index.js';
import type { SettingsReader } from '../runners/runner.js';
import { PACKAGE } from '../runners/settings/files.js';
import type { CoverageSettings, Run } from '../runners/settings/model.js';
import type { SelectingRun } from '../runners/settings/selection.js';
import { Side } from '../runners/settings/side.js';
import { Follower, type Script } from './commands/follow.js';
import { testScripts } from './commands/package-scripts.js';
import { toxScripts } from './commands/tox.js';
import { workflowRuns } from './commands/workflows.js';
import { pythonCoverage } from './coverage/coverage-py.js';
import { codecovCoverage, istanbulCoverage } from './coverage/services.js';
import { commandThresholds } from './coverage/thresholds.js';
import { CODECOV_CONFIG, ISTANBUL_CONFIG, PYTHON_SETTINGS, SETTINGS } from './files.js';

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

/** A side whose settings are ready to be read. */
interface OpenSide {
  readonly side: Side;
  /** By the runner's name. */
  readonly readers: ReadonlyMap<string, SettingsReader>;
}

const COVERAGE_TOOLS: readonly (readonly [RegExp, (side: Side, path: string) => CoverageSettings])[] = [
  [PYTHON_SETTINGS, pythonCoverage],
  [ISTANBUL_CONFIG, istanbulCoverage],
  [PACKAGE, istanbulCoverage],
  [CODECOV_CONFIG, codecovCoverage],
];

export async function openSide(project: Project): Promise<OpenSide> {
  const side = new Side(project);
  project.tree.preload([...new Set(SETTINGS.flatMap(({ path }) => side.find(path)))]);
  await project.loadLanguages(SETTINGS.flatMap(({ path, isCode }) => (isCode ? side.find(path) : [])));
  const readers = new Map<string, SettingsReader>();
  for (const { name, loadSettings } of RUNNERS) if (loadSettings) readers.set(name, await loadSettings());
  return { side, readers };
}

/** The runners that a side has settings for. Both sides are judged by those of either. */
export function configuredRunners({ side, readers }: OpenSide): Run[] {
  return RUNNERS.flatMap(({ name, family }) =>
    (readers.get(name)?.configuredFolders?.(side) ?? []).map((cwd) => ({
      runner: name,
      family,
      cwd,
      args: [],
      origin: `${name} ${cwd}`,
      script: '',
      trail: [],
      weaknesses: [],
    })),
  );
}

export function readGates({ side, readers }: OpenSide, configured: readonly Run[]): Gates {
  const follower = new Follower(side);
  const withSettings = (run: Run): SelectingRun => {
    const settings = readers.get(run.runner)?.ofRun(run, side);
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
  const coverage = [
    ...COVERAGE_TOOLS.flatMap(([kind, read]) => side.find(kind).map((path) => read(side, path))),
    ...[...readers.values()].flatMap((reader) => reader.coverage?.(side) ?? []),
  ];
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

import { posix } from 'node:path';
import { foldersUp, inFolder, isWithin } from '../folders.js';
import type { SettingsReader } from '../runner.js';
import { exportedSettings } from '../settings/javascript-files.js';
import {
  fileFilter,
  globIn,
  globOmissions,
  globsIn,
  MAIN_CONFIG,
  METRICS,
  metricThresholds,
  OF_ANOTHER_RUNNER,
  titleFilter,
  weakeningSettings,
} from '../settings/javascript-shared.js';
import {
  type CoverageSettings,
  leafOf,
  type Run,
  type RunSettings,
  type Selection,
  type Selector,
} from '../settings/model.js';
import type { Side } from '../settings/side.js';
import { allStringsOf, at, COMPUTED, entriesOf, isTable, listOf, stringsOf } from '../settings/values.js';
import { readArguments, valuesOf } from '../shell/options.js';
import { VITEST_CONFIG } from './files.js';

const FILES = ['vitest', 'vite'].flatMap((tool) =>
  ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'].map((type) => `${tool}.config.${type}`),
);
const WORKSPACE = /(^|\/)vitest\.(workspace|projects)\.\w+$/;
const TAKES_VALUE =
  /^(-[crt]|--(config|root|dir|exclude|project|reporter|pool|environment|mode|shard|retry|bail|changed|testNamePattern|outputFile.*|(max|min)Workers|\w+Timeout|\w+\.[\w.]+))$/;

export const settings: SettingsReader = {
  ofRun,
  configuredFolders: (side) =>
    side
      .find(VITEST_CONFIG)
      .filter((path) => MAIN_CONFIG.test(path) && /vitest|\btest:/.test(path + side.text(path)))
      .map((path) => posix.dirname(path)),
  coverage: (side) => side.find(VITEST_CONFIG).map((path) => coverageIn(side, path)),
};

function ofRun(run: Run, side: Side): RunSettings {
  const parsed = readArguments(run.args, TAKES_VALUE);
  const root = inFolder(run.cwd, valuesOf(parsed, '-r', '--root')[0] ?? '.');
  const named = valuesOf(parsed, '-c', '--config').map((name) => inFolder(root, name));
  const path =
    named[0] ?? foldersUp(root).flatMap((folder) => configIn(side, folder))[0] ?? inFolder(root, 'vitest.config.ts');
  const table = side.read(path, exportedSettings);
  const folders = [...valuesOf(parsed, '--dir'), ...valuesOf(parsed, '-r', '--root')].slice(0, 1);
  const typed: Selector[] = [
    ...fileFilter(
      run,
      parsed.positionals.filter((word) => !/^(run|watch|dev)$/.test(word)),
      (word, file) => `/${file}`.toLowerCase().includes(word.replace(/^\.\/|:\d+$|\*.*/g, '').toLowerCase()),
    ),
    ...fileFilter(run, folders, (folder, file) => isWithin(inFolder(run.cwd, folder), file)),
    ...titleFilter(run, parsed),
    ...valuesOf(parsed, '--exclude').map((glob) => ({
      ...leafOf(run),
      text: `--exclude ${glob}`,
      keepsFile: not(globIn(root, glob)),
    })),
  ];
  // A workspace file lists projects that this reader does not follow.
  const isWorkspace = side.find(WORKSPACE).some((file) => posix.dirname(file) === root);
  return {
    selection: (isWorkspace ? [[]] : projectsOf(side, path, root, table)).map((group) => [...typed, ...group]),
    cannotRun: OF_ANOTHER_RUNNER,
    isOpaque: at(table, 'test') === COMPUTED,
    weaknesses: [
      ...weakeningSettings(side, path, at(table, 'test')),
      ...listOf(at(table, 'test', 'projects')).flatMap((each) =>
        weakeningSettings(side, path, at(each, 'test'), 'projects'),
      ),
    ],
  };
}

function not(matches: (path: string) => boolean): (path: string) => boolean {
  return (path) => !matches(path);
}

function configIn(side: Side, folder: string): string[] {
  return FILES.map((name) => inFolder(folder, name)).filter((path) => side.has(path));
}

function projectsOf(side: Side, path: string, root: string, table: unknown): Selection {
  const listed = ['projects', 'workspace'].map(
    (key) => entriesOf(at(table, 'test')).find(([name]) => name === key)?.[1],
  );
  const projects = listOf(listed[0] ?? listed[1]);
  if (projects.length === 0) return [selectorsOf(side, path, root, table)];
  return projects.flatMap((project): Selection => {
    if (isTable(project)) {
      const inherited = project.extends === true ? selectorsOf(side, path, root, table, ['exclude']) : [];
      return [[...inherited, ...selectorsOf(side, path, root, project)]];
    }
    if (typeof project !== 'string') return [[]];
    const matches = globIn(root, project);
    const configs = side.find(VITEST_CONFIG).filter((file) => file !== path && matches(file));
    const folders = configs.map(posix.dirname);
    const within = (keepsFile: (file: string) => boolean): Selector => ({
      ...side.cite(path, `projects: ${project}`, project),
      keepsFile,
    });
    return [
      [within((file) => matches(file) && !folders.some((folder) => isWithin(folder, file)))],
      ...configs.map((config) => [
        within((file) => isWithin(posix.dirname(config), file)),
        ...selectorsOf(side, config, posix.dirname(config), side.read(config, exportedSettings)),
      ]),
    ];
  });
}

function selectorsOf(
  side: Side,
  path: string,
  start: string,
  table: unknown,
  keys = ['include', 'exclude'],
): Selector[] {
  const test = at(table, 'test');
  const folders = [entriesOf(table), entriesOf(test)].flat().filter(([key]) => key === 'root' || key === 'dir');
  // A folder that is computed, such as `__dirname`, leaves the globs without a start.
  if (folders.some(([, folder]) => typeof folder !== 'string')) return [];
  const root = folders.reduce((folder, [, inner]) => inFolder(folder, String(inner)), start);
  const included = keys.includes('include') ? allStringsOf(at(test, 'include')) : null;
  return [
    ...(included
      ? [
          {
            ...side.cite(path, `include: ${included.join(', ')}`, 'test', 'include'),
            keepsFile: globsIn(root, included),
          },
        ]
      : []),
    ...stringsOf(at(test, 'exclude'))
      .filter((glob) => !glob.startsWith('!'))
      .map((glob) => ({ ...side.cite(path, `exclude: ${glob}`, 'exclude', glob), keepsFile: not(globIn(root, glob)) })),
  ];
}

function coverageIn(side: Side, path: string): CoverageSettings {
  const coverage = at(side.read(path, exportedSettings), 'test', 'coverage');
  const limits = at(coverage, 'thresholds') ?? coverage;
  const global = at(limits, '100') === true ? Object.fromEntries(METRICS.map((metric) => [metric, 100])) : limits;
  const scopes =
    limits === coverage ? [] : entriesOf(limits).filter(([, value]) => isTable(value) || value === COMPUTED);
  return {
    thresholds: [['', global] as const, ...scopes.filter(([scope]) => /[/*.]/.test(scope))].flatMap(
      ([scope, metrics]) => metricThresholds(side, path, metrics, scope, 'coverage'),
    ),
    omissions: globOmissions(side, path, at(coverage, 'exclude'), 'coverage', 'exclude'),
  };
}

import { posix } from 'node:path';
import { foldersUp, inFolder, isWithin } from '../folders.js';
import type { SettingsReader } from '../runner.js';
import { PACKAGE } from '../settings/files.js';
import { exportedSettings } from '../settings/javascript-files.js';
import {
  fileFilter,
  globOmissions,
  globsIn,
  MAIN_CONFIG,
  metricThresholds,
  OF_ANOTHER_RUNNER,
  titleFilter,
  weakeningSettings,
} from '../settings/javascript-shared.js';
import { type CoverageSettings, leafOf, type Run, type RunSettings, type Selector } from '../settings/model.js';
import type { Side } from '../settings/side.js';
import { allStringsOf, at, COMPUTED, entriesOf, isTable, listOf, regexOf, stringsOf } from '../settings/values.js';
import { readArguments, valuesOf } from '../shell/options.js';
import { JEST_CONFIG } from './files.js';

const FILES = [
  ...['js', 'ts', 'mjs', 'cjs', 'mts', 'cts', 'json'].map((type) => `jest.config.${type}`),
  'package.json',
];
const TAKES_VALUE =
  /^(-[ctw]|--(config|env|testEnvironment|test(Name|Path)\w+|maxWorkers|max-workers|reporters?|coverage[A-Z]\w+|shard|selectProjects|projects|rootDir|outputFile|testTimeout|cacheDirectory|changedSince))$/;

export const settings: SettingsReader = {
  ofRun,
  configuredFolders: (side) =>
    filesOf(side)
      .filter((path) => MAIN_CONFIG.test(path) && jestTable(side, path))
      .map((path) => posix.dirname(path)),
  coverage: (side) => filesOf(side).map((path) => coverageIn(side, path)),
};

function filesOf(side: Side): string[] {
  return [...side.find(JEST_CONFIG), ...side.find(PACKAGE)];
}

function jestTable(side: Side, path: string): unknown {
  const config = side.read(path, exportedSettings);
  return path.endsWith('package.json') ? at(config, 'jest') : config;
}

function ofRun(run: Run, side: Side): RunSettings {
  const parsed = readArguments(run.args, TAKES_VALUE);
  const near = foldersUp(run.cwd).flatMap((folder) => FILES.map((name) => inFolder(folder, name)));
  const named = valuesOf(parsed, '-c', '--config').map((name) => inFolder(run.cwd, name));
  const path =
    named[0] ?? near.find((each) => jestTable(side, each) !== undefined) ?? inFolder(run.cwd, 'package.json');
  const table = jestTable(side, path);
  const ignored = valuesOf(parsed, '--testPathIgnorePatterns');
  // This option takes all the words that follow it.
  const patterns =
    ignored.length > 0 ? [] : [...parsed.positionals, ...valuesOf(parsed, '--testPathPattern', '--testPathPatterns')];
  const typed: Selector[] = [
    ...fileFilter(run, patterns, (word, file) => regexOf(word.replace(/^\.\//, ''), 'i')?.test(`/${file}`) ?? true),
    ...titleFilter(run, parsed),
    ...ignored.map((source) => ({
      ...leafOf(run),
      text: `--testPathIgnorePatterns ${source}`,
      keepsFile: (file: string) => !matchesPath(run.cwd, source, file),
    })),
  ];
  const projects = listOf(at(table, 'projects')).filter((project) => project !== COMPUTED);
  const groups = projects.length > 0 ? projects : [table];
  return {
    selection: groups.map((group) => [...typed, ...selectorsOf(side, path, group)]),
    cannotRun: OF_ANOTHER_RUNNER,
    isOpaque: table === COMPUTED,
    weaknesses: weakeningSettings(side, path, table),
  };
}

function rootOf(path: string, table: unknown): string {
  return inFolder(posix.dirname(path), stringsOf(at(table, 'rootDir'))[0]?.replace('<rootDir>', '.') ?? '.');
}

function matchesPath(root: string, source: string, file: string): boolean {
  return regexOf(source.replace('<rootDir>', root === '.' ? '^' : `^/${root}`))?.test(`/${file}`) ?? false;
}

function selectorsOf(side: Side, path: string, table: unknown): Selector[] {
  const root = rootOf(path, table);
  const including = (key: string, keeps: (items: string[]) => (file: string) => boolean): Selector[] => {
    const items = allStringsOf(at(table, key));
    return items ? [{ ...side.cite(path, `${key}: ${items.join(', ')}`, key), keepsFile: keeps(items) }] : [];
  };
  return [
    ...['testPathIgnorePatterns', 'modulePathIgnorePatterns'].flatMap((key) =>
      stringsOf(at(table, key)).map((source) => ({
        ...side.cite(path, `${key}: ${source}`, key, source),
        keepsFile: (file: string) => !matchesPath(root, source, file),
      })),
    ),
    ...including('testMatch', (globs) => globsIn(root, globs)),
    ...including(
      'testRegex',
      (sources) => (file) => sources.some((source) => regexOf(source)?.test(`/${file}`) ?? true),
    ),
    ...including(
      'roots',
      (roots) => (file) => roots.some((each) => isWithin(inFolder(root, each.replace('<rootDir>', '.')), file)),
    ),
  ];
}

function coverageIn(side: Side, path: string): CoverageSettings {
  const table = jestTable(side, path);
  const limits = at(table, 'coverageThreshold');
  const scopes: [string, unknown][] = isTable(limits) ? entriesOf(limits) : [['global', limits]];
  const subtracted = stringsOf(at(table, 'collectCoverageFrom')).filter((glob) => glob.startsWith('!'));
  const key = 'coveragePathIgnorePatterns';
  return {
    thresholds: scopes.flatMap(([scope, metrics]) =>
      metricThresholds(side, path, metrics, scope === 'global' ? '' : scope, 'coverageThreshold'),
    ),
    omissions: [
      ...globOmissions(
        side,
        path,
        subtracted.map((glob) => glob.slice(1)),
        'collectCoverageFrom',
      ),
      ...stringsOf(at(table, key)).map((source) => ({
        ...side.cite(path, `${key}: ${source}`, key, source),
        matches: (file: string) =>
          isWithin(posix.dirname(path), file) && matchesPath(rootOf(path, table), source, file),
      })),
    ],
  };
}

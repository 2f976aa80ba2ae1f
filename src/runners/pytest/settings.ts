import { posix } from 'node:path';
import { PYTEST_SETTINGS_FILES, PYTEST_TABLES } from '../../languages/python/project/settings.js';
import { type Definition, testId } from '../../model/facts.js';
import { lineAt } from '../../model/lines.js';
import { fnmatch } from '../../model/wildcard.js';
import { foldersUp, inFolder, isWithin } from '../folders.js';
import type { SettingsReader } from '../runner.js';
import { thresholdsIn, weakeningsIn } from '../settings/flags.js';
import { type Cited, leafOf, type Run, type RunSettings, type Selector } from '../settings/model.js';
import { itemsOf, tableIn } from '../settings/python-files.js';
import { retrying } from '../settings/retries.js';
import type { Side } from '../settings/side.js';
import { stringsOf } from '../settings/values.js';
import { isComputed, readArguments, valuesOf } from '../shell/options.js';
import { wordsOf } from '../shell/syntax.js';
import { CONFTEST } from './files.js';
import { pytest } from './index.js';
import { hasKeywords, hasMarks } from './marks.js';

const SETTINGS_FILE = new RegExp(`(^|/)(${PYTEST_SETTINGS_FILES.join('|').replaceAll('.', '\\.')})$`);
const NEVER_ENTERED = /(^|\/)(\.[^/]+|[^/]+\.egg|_darcs|build|CVS|dist|node_modules|venv)$/;
const TAKES_VALUE =
  /^(-[ckmnopW]|--(ignore|ignore-glob|deselect|override-ini|config-file|rootdir|confcutdir|basetemp|cov|cov-[\w-]*(config|report|under)|junit-?xml|tb|maxfail|durations|timeout|dist))$/;

export const settings: SettingsReader = {
  ofRun,
  configuredFolders(side: Side): string[] {
    const folders = configuringFiles(side).map((path) => posix.dirname(path));
    return folders.length === 0 && side.find(CONFTEST).length > 0 ? ['.'] : folders;
  },
  coverage: (side) =>
    configuringFiles(side).map((path) => ({
      thresholds: thresholdsIn(
        addedOptions(pytestTable(side, path)),
        pytest.thresholdOptions ?? [],
        side.cite(path, '', '--cov-fail-under'),
      ),
      omissions: [],
    })),
};

function configuringFiles(side: Side): string[] {
  return side.find(SETTINGS_FILE).filter((path) => pytestTable(side, path));
}

function pytestTable(side: Side, path: string): Record<string, unknown> | undefined {
  return tableIn(side, path, ...PYTEST_TABLES);
}

function addedOptions(table: Record<string, unknown> | undefined): string[] {
  const options = table?.addopts;
  return typeof options === 'string' ? wordsOf(options.replaceAll('\n', ' ')) : stringsOf(options);
}

function ofRun(run: Run, side: Side): RunSettings {
  const typed = readArguments(run.args, TAKES_VALUE);
  const near = foldersUp(run.cwd).flatMap((folder) => PYTEST_SETTINGS_FILES.map((name) => inFolder(folder, name)));
  const named = valuesOf(typed, '-c', '--config-file').map((name) => inFolder(run.cwd, name));
  const path = named[0] ?? near.find((each) => pytestTable(side, each)) ?? inFolder(run.cwd, 'pytest.ini');
  const overrides = valuesOf(typed, '-o', '--override-ini').map((text) => text.split(/=(.*)/));
  const table: Record<string, unknown> = { ...pytestTable(side, path), ...Object.fromEntries(overrides) };
  const root = posix.dirname(path);
  const added = readArguments(addedOptions(table), TAKES_VALUE);
  const listed = (key: string): string[] => itemsOf(table[key], /\s+/);
  const setting = (key: string, items = listed(key)): Cited =>
    side.cite(path, `${key} = ${items.join(' ')}`, key, items[0] ?? '');

  const given = [...added.positionals, ...typed.positionals];
  const targets = given.map((word) => inFolder(run.cwd, word)).filter((target) => exists(side, target));
  const options = [
    ...added.options.map((option) => ({ option, place: side.cite(path, '', 'addopts', option.name, option.value) })),
    ...typed.options.map((option) => ({ option, place: leafOf(run) })),
  ].map(({ option, place }) => ({ ...place, ...option, text: `${option.name} ${option.value}` }));

  // What the command line names is collected, whatever would keep the search from finding it.
  const ignoring = (place: Cited, matches: (path: string) => boolean): Selector => ({
    ...place,
    keepsFile: (file) => {
      const start = targets.find((target) => isWithin(fileOf(target), file));
      return !foldersUp(file).some((each) => matches(each) && !(start && isWithin(each, fileOf(start))));
    },
  });

  const selectors: Selector[] = [];
  if (targets.length > 0) selectors.push(targeting({ ...leafOf(run), text: given.join(' ') }, targets));
  else if (given.length === 0 && root === run.cwd) {
    const paths = listed('testpaths').map((each) => inFolder(root, each));
    if (paths.some((each) => exists(side, each))) selectors.push(targeting(setting('testpaths'), paths));
  }
  for (const option of options.filter(({ value }) => !isComputed(value))) {
    const { name, value } = option;
    const isLast = options.findLast((other) => other.name === name) === option;
    const located = inFolder(run.cwd, value);
    if (name === '--ignore') selectors.push(ignoring(option, (each) => each === located));
    if (name === '--ignore-glob') selectors.push(ignoring(option, (each) => matchesGlob(located, each)));
    if (name === '--deselect' && value)
      selectors.push({ ...option, keepsTest: (test) => !testId(test).startsWith(inFolder(root, value)) });
    if (name === '-k' && isLast) selectors.push({ ...option, keepsTest: (test) => hasKeywords(value, test, side) });
    if (name === '-m' && isLast) selectors.push({ ...option, keepsTest: (test) => hasMarks(value, test, side) });
  }
  for (const pattern of listed('norecursedirs')) {
    const matches = (each: string): boolean =>
      pattern.includes('/')
        ? matchesGlob(`*/${pattern}`, each)
        : each !== '.' && fnmatch(pattern, posix.basename(each));
    selectors.push(ignoring(setting('norecursedirs', [pattern]), matches));
  }
  if (table.norecursedirs === undefined) {
    const starts = [run.cwd, ...listed('testpaths').map((each) => inFolder(root, each))];
    const isSkipped = (each: string): boolean =>
      NEVER_ENTERED.test(each) && !starts.some((start) => isWithin(each, start));
    const text = "pytest's default norecursedirs";
    selectors.push({ ...ignoring({ ...leafOf(run), text }, isSkipped), isDefault: true });
  }
  const filePatterns = listed('python_files');
  if (filePatterns.length > 0) {
    const keepsFile = (file: string): boolean =>
      targets.includes(file) || filePatterns.some((pattern) => matchesGlob(`*/${pattern}`, file));
    selectors.push({ ...setting('python_files'), keepsFile });
  }
  for (const conftest of side.find(CONFTEST)) {
    for (const { place, pattern } of side.read(conftest, collectIgnores) ?? []) {
      selectors.push(ignoring(place, (each) => matchesGlob(pattern, each)));
    }
  }
  const weaknesses = weakeningsIn(addedOptions(table), pytest.weakeningFlags).map((flag) => ({
    ...side.cite(path, flag.text, 'addopts', flag.text),
    ...flag,
  }));
  const retries = ['reruns', 'retries'].flatMap((key) => retrying(setting(key), table[key]));
  return { selection: [selectors], weaknesses: [...weaknesses, ...retries] };
}

function fileOf(target: string): string {
  return target.split('::')[0] ?? target;
}

function matchesGlob(pattern: string, path: string): boolean {
  return fnmatch(pattern, path) || fnmatch(pattern, `/${path}`);
}

function covers(target: string, file: string): boolean {
  return foldersUp(file).some((each) => fnmatch(fileOf(target), each));
}

function exists(side: Side, target: string): boolean {
  return side.has(fileOf(target)) || side.find(PYTHON_FILE).some((path) => covers(target, path));
}

const PYTHON_FILE = /\.py$/;

function targeting(place: Cited, targets: readonly string[]): Selector {
  const keepsFile = (file: string): boolean => targets.some((target) => covers(target, file));
  if (!targets.some((target) => target.includes('::'))) return { ...place, keepsFile };
  const names = (target: string, test: Definition): boolean =>
    target.includes('::')
      ? `${testId(test)}::`.startsWith(`${target.replace(/\[.*/, '')}::`)
      : covers(target, test.path);
  return { ...place, keepsFile, keepsTest: (test) => targets.some((target) => names(target, test)) };
}

/** Only what a `conftest.py` ignores whatever the platform or version: the statements that start a line. */
function collectIgnores(text: string, path: string): { place: Cited; pattern: string }[] {
  const statements = text
    .replace(/#.*/g, '')
    .matchAll(/^collect_ignore(?:_glob)?\b[^[(\n]*(?:\[[^\n]*\] *= *)?[[(]([^\])]*)[\])]+(.*)/gm);
  return [...statements].flatMap(({ 0: statement, 1: items = '', input, index }) => {
    if (/\b(if|for)\b/.test(statement.replace(/(["']).*?\1/g, ''))) return [];
    return [...items.matchAll(/(["'])(.+?)\1/g)].map(([quoted, , name = '']) => ({
      place: {
        path,
        text: `collect_ignore ${name}`,
        line: lineAt(input, input.indexOf(quoted, index)),
      },
      pattern: inFolder(posix.dirname(path), name),
    }));
  });
}

import { posix } from 'node:path';
import { Minimatch } from 'minimatch';
import type { Definition } from '../../model/facts.js';
import { fnmatch } from '../../model/wildcard.js';
import { inFolder, isWithin } from '../folders.js';
import type { SettingsReader } from '../runner.js';
import { evaluator } from '../settings/evaluate.js';
import { exportedSettings } from '../settings/javascript-files.js';
import { byTitle, fileFilter, MAIN_CONFIG, typedPattern, weakeningSettings } from '../settings/javascript-shared.js';
import { type Cited, leafOf, type Run, type RunSettings, type Selector } from '../settings/model.js';
import type { Side } from '../settings/side.js';
import { at, COMPUTED, listOf, Pattern, regexOf, stringsOf } from '../settings/values.js';
import { type Arguments, isComputed, readArguments, valuesOf } from '../shell/options.js';
import { PLAYWRIGHT_CONFIG } from './files.js';
import { ownFilesOf } from './own-files.js';

const FILES = ['ts', 'js', 'mts', 'mjs', 'cts', 'cjs'].map((type) => `playwright.config.${type}`);
const TAKES_VALUE =
  /^(-[cgGju]|--(config|grep|grep-invert|project|browser|reporter|output|retries|repeat-each|shard|workers|max-failures|(global-)?timeout|trace|tsconfig|only-changed|update-[\w-]+|test-list(-invert)?))$/;
const SELECTING_KEYS = ['testDir', 'testMatch', 'testIgnore', 'grep', 'grepInvert'];
const DEFAULT_MATCH = '**/*.@(spec|test).?(c|m)[jt]s?(x)';

interface Config {
  readonly side: Side;
  readonly path: string;
  readonly table: unknown;
}

export const settings: SettingsReader = {
  ofRun,
  configuredFolders: (side) =>
    side
      .find(PLAYWRIGHT_CONFIG)
      .filter((path) => MAIN_CONFIG.test(path))
      .map((path) => posix.dirname(path)),
};

function ofRun(run: Run, side: Side): RunSettings {
  const parsed = readArguments(run.args, TAKES_VALUE);
  const config = configOf(run, parsed, side);
  const { path, table } = config;
  const listed = listOf(at(table, 'projects'));
  const projects = listed.length > 0 ? listed : [{}];
  const names = projects.flatMap((project) => stringsOf(at(project, 'name')));
  // `--project` takes all the words that follow it.
  const isChoosing = valuesOf(parsed, '--project').length > 0;
  const further = parsed.positionals.filter((word) => isChoosing && names.includes(word));
  const wanted = [...valuesOf(parsed, '--project'), ...further];
  const chosen = projects.filter((project) => isWanted(project, wanted));
  const files = fileFilter(
    run,
    parsed.positionals.filter((word) => !further.includes(word)),
    (word, file) => typedPattern(word.replace(/^\.\/|(:\d+)+$/g, ''), 'i')?.test(`/${file}`) ?? true,
  );
  // The command line does not narrow a project that another depends on.
  const groups = [
    ...chosen.map((each) => [...files, ...typedTitles(run, parsed, config, each), ...selectorsOf(config, each)]),
    ...neededBy(chosen, projects).map((each) => selectorsOf(config, each)),
  ];
  const place = isChoosing
    ? { ...leafOf(run), text: `--project ${wanted.join(' ')}` }
    : side.cite(path, `projects: ${names.join(', ')}`, 'projects');
  // It drops nothing more, and names the cause where a project is gone.
  const anyProject: Selector = {
    ...place,
    keepsFile: (file) => groups.some((group) => group.every(({ keepsFile }) => keepsFile?.(file) ?? true)),
    ...(groups.flat().some(({ keepsTest }) => keepsTest) && {
      keepsTest: (test) => groups.some((group) => group.every(({ keepsTest }) => keepsTest?.(test) ?? true)),
    }),
  };
  const isUnread = (project: unknown): boolean =>
    SELECTING_KEYS.some((key) => listOf(at(project, key) ?? at(table, key)).includes(COMPUTED));
  return {
    selection: chosen.length === 0 ? [[]] : groups.map((group) => (listed.length > 0 ? [...group, anyProject] : group)),
    isOpaque:
      chosen.length === 0 ||
      chosen.some(isUnread) ||
      [...wanted, ...parsed.positionals, ...valuesOf(parsed, '-g', '--grep', '--grep-invert')].some(isComputed),
    owns: ownFilesOf(side),
    weaknesses: [
      ...weakeningSettings(side, path, table),
      ...chosen.flatMap((project) => weakeningSettings(side, path, project, ...landmarksOf(project))),
    ],
  };
}

function configOf(run: Run, parsed: Arguments, side: Side): Config {
  const [named] = valuesOf(parsed, '-c', '--config');
  const place = inFolder(run.cwd, named ?? '.');
  const path = [place, ...FILES.map((name) => inFolder(place, name))].find((each) => side.has(each));
  if (path === undefined) return { side, path: inFolder(place, 'playwright.config.ts'), table: named ? COMPUTED : {} };
  return { side, path, table: PLAYWRIGHT_CONFIG.test(path) ? side.read(path, exportedSettings) : COMPUTED };
}

function isWanted(project: unknown, wanted: readonly string[]): boolean {
  const name = at(project, 'name');
  if (wanted.length === 0 || name === COMPUTED) return true;
  return wanted.some((word) => isComputed(word) || fnmatch(word.toLowerCase(), String(name).toLowerCase()));
}

/** The projects that run before or after these. */
function neededBy(chosen: readonly unknown[], projects: readonly unknown[]): unknown[] {
  const namedBy = (project: unknown): unknown[] => {
    const names = [...stringsOf(at(project, 'dependencies')), ...stringsOf(at(project, 'teardown'))];
    return projects.filter((other) => names.includes(String(at(other, 'name'))));
  };
  const needed = new Set(chosen.flatMap(namedBy));
  for (const project of needed) for (const other of namedBy(project)) needed.add(other);
  return [...needed];
}

function landmarksOf(project: unknown): string[] {
  return ['projects', ...stringsOf(at(project, 'name'))];
}

function typedTitles(run: Run, parsed: Arguments, config: Config, project: unknown): Selector[] {
  return parsed.options.flatMap(({ name, value }) => {
    const pattern = /^(-[gG]|--grep(-invert)?)$/.test(name) && value ? typedPattern(value, 'i') : null;
    const place = { ...leafOf(run), text: `${name} ${value}` };
    const keeps = /^(-g|--grep)$/.test(name);
    return pattern ? [byTitle(place, (title) => pattern.test(title) === keeps, titlesIn(config, project))] : [];
  });
}

/** A project's own setting takes the place of the file's. */
function selectorsOf(config: Config, project: unknown): Selector[] {
  const { side, path, table } = config;
  const setting = (key: string, select: (place: Cited, items: unknown[]) => Selector | Selector[]): Selector[] => {
    const isOwn = at(project, key) !== undefined;
    const items = listOf(at(isOwn ? project : table, key));
    if (items.length === 0 || items.includes(COMPUTED)) return [];
    const shown = items.map((item) => (item instanceof Pattern ? `/${item.text}/` : String(item))).join(', ');
    const where = isOwn ? stringsOf(at(project, 'name')).map((name) => ` in ${name}`) : [];
    const place = side.cite(path, `${key}: ${shown}${where.join('')}`, ...(isOwn ? landmarksOf(project) : []), key);
    return [select(place, items)].flat();
  };
  const titles = (keeps: boolean) => (place: Cited, items: unknown[]) => {
    const patterns = stringsOf(items).flatMap((text) => regexOf(text) ?? []);
    const passes = (title: string): boolean => patterns.some((pattern) => pattern.test(title)) === keeps;
    return patterns.length === items.length ? byTitle(place, passes, titlesIn(config, project)) : [];
  };
  const files = (keeps: boolean) => (place: Cited, items: unknown[]) => {
    const matchers = items.map(fileMatcher);
    return { ...place, keepsFile: (file: string) => matchers.some((matches) => matches(file) ?? keeps) === keeps };
  };
  const isMatchSet = (at(project, 'testMatch') ?? at(table, 'testMatch')) !== undefined;
  const byDefault = files(true)(side.cite(path, "Playwright's default testMatch"), [DEFAULT_MATCH]);
  return [
    ...setting('testDir', (place, [folder]) => ({
      ...place,
      keepsFile: (file) => isWithin(inFolder(posix.dirname(path), String(folder)), file),
    })),
    ...(isMatchSet ? setting('testMatch', files(true)) : [{ ...byDefault, isDefault: true }]),
    ...setting('testIgnore', files(false)),
    ...setting('grep', titles(true)),
    ...setting('grepInvert', titles(false)),
  ];
}

/** Patterns and globs meet the absolute path. Undefined for a pattern that cannot be tried. */
function fileMatcher(item: unknown): (file: string) => boolean | undefined {
  if (item instanceof Pattern) return (file) => regexOf(item.text)?.test(`/${file}`);
  const matcher = new Minimatch(String(item).replace(/^(\*\*\/)?/, '**/'), { nocase: true, dot: true });
  return (file) => matcher.match(`/${file}`);
}

/** What `grep` is tried on: the project, the file, and each title with its tags. Null where a tag is computed. */
function titlesIn({ side, path, table }: Config, project: unknown): (test: Definition) => string | null {
  const root = inFolder(posix.dirname(path), stringsOf(at(table, 'testDir'))[0] ?? '.');
  return (test) => {
    const facts = side.project.facts(test.path);
    const words: unknown[] = [];
    for (let part: Definition | null = test; part; part = part.owner) {
      const { options } = part.detail();
      words.unshift(part.name, ...listOf(options && at(facts ? evaluator(facts)(options) : COMPUTED, 'tag')));
    }
    words.unshift(at(project, 'name') ?? '', ...listOf(at(table, 'tag')), posix.relative(root, test.path));
    return words.includes(COMPUTED) ? null : ` ${words.join(' ')}`;
  };
}

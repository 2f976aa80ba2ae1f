import { posix } from 'node:path';
import { Minimatch } from 'minimatch';
import { inFolder, isWithin } from '../folders.js';
import type { SettingsReader } from '../runner.js';
import { PACKAGE } from '../settings/files.js';
import { byTitle, OF_ANOTHER_RUNNER, typedPattern, weakeningSettings } from '../settings/javascript-shared.js';
import { leafOf, type Run, type RunSettings, type Selector } from '../settings/model.js';
import type { Side } from '../settings/side.js';
import { MOCHA_CONFIG } from './files.js';
import { type Option, optionsOf, packageTable } from './options.js';

const CHOOSES_FILES = /^(\*|spec|file|extension|recursive)$/;
const COMPILES_ON_LOAD = /\bts-?(node|x)\b|babel|swc|esbuild|sucrase|jiti|strip-types/;
const DECLARES_TESTS = /\b(it|test|specify)(\.\w+)?\(/;

export const settings: SettingsReader = {
  ofRun,
  configuredFolders: (side) =>
    [
      ...side.find(MOCHA_CONFIG).filter((path) => /(^|\/)\.mocharc\.\w+$/.test(path)),
      ...side.find(PACKAGE).filter((path) => side.text(path).includes('"mocha"') && packageTable(side, path)),
    ].map((path) => posix.dirname(path)),
};

type Named = (name: string) => Option[];

function ofRun(run: Run, side: Side): RunSettings {
  const { given, computed, tables } = optionsOf(run, side);
  const named: Named = (name) => given.filter((option) => option.name === name);
  const files = computed.some((name) => CHOOSES_FILES.test(name)) ? null : fileSelectors(run, side, named);
  // Whether `./test/a.js` matches depends on how the file was found.
  const certain = named('ignore').filter(({ value }) => !value.startsWith('./'));
  const ignored = certain.map(({ value, ...place }): Selector => {
    const matches = globOf(run.cwd, value);
    return { ...place, keepsFile: (path) => !matches(path) };
  });
  // What `file` names is loaded whatever else is chosen.
  const first = named('file').map(({ value }) => inFolder(run.cwd, value));
  const chosen = [...ignored, ...(files ?? [])].map((selector) => ({
    ...selector,
    keepsFile: (path: string) => first.includes(path) || (selector.keepsFile?.(path) ?? true),
  }));
  return {
    selection: [[...chosen, ...(computed.includes('invert') ? [] : titleSelectors(named))]],
    isOpaque:
      files === null ||
      certain.length < named('ignore').length ||
      computed.some((name) => /^(ignore|f?grep|invert)$/.test(name)),
    cannotRun: OF_ANOTHER_RUNNER,
    weaknesses: tables.flatMap(({ path, table }) => weakeningSettings(side, path, table)),
  };
}

function globOf(folder: string, glob: string): (path: string) => boolean {
  const matcher = new Minimatch(inFolder(folder, glob));
  return (path) => matcher.match(path);
}

/** Null where the files that it is given are not the tests' sources: they are built from those, or load them. */
function fileSelectors(run: Run, side: Side, named: Named): Selector[] | null {
  const specs = named('spec');
  const words = specs.length > 0 ? specs.map(({ value }) => value) : ['test'];
  const [recursive] = named('recursive');
  const extensions = named('extension');
  const endings = (extensions.map(({ value }) => value).join() || 'js,cjs,mjs')
    .split(/ *, */)
    .map((ending) => ending.replace(/^\.?/, '.'));
  const loaders = ['require', 'import', 'loader', 'node-option'].flatMap(named).map(({ value }) => value);
  // Without a loader, TypeScript may be compiled to a file beside it.
  const formsOf = (path: string): string[] =>
    COMPILES_ON_LOAD.test(loaders.join()) ? [path] : [path, path.replace(/\.([cm]?)tsx?$/, '.$1js')];

  const targets = words.map((word) => {
    const place = inFolder(run.cwd, word);
    const matches = globOf(run.cwd, word);
    return {
      names: (path: string) =>
        formsOf(path).some((form) => matches(form) || endings.some((ending) => form === place + ending)),
      holds: (path: string) => isWithin(place, path),
      isParentOf: (path: string) => posix.dirname(path) === place,
    };
  });
  type Target = (typeof targets)[number];
  const keeping =
    (inFolders: (target: Target, path: string) => boolean) =>
    (path: string): boolean =>
      targets.some((target) => target.names(path) || inFolders(target, path));
  const isNamed = keeping(({ holds }, path) => holds(path));
  const { paths } = side.project.tree;
  const tests = paths.filter((path) => isNamed(path) && side.project.classOf(path) === 'test');
  const isReal = ({ names, holds }: Target): boolean => paths.some((path) => names(path) || holds(path));
  const onlyLoads = tests.length === 1 && !DECLARES_TESTS.test(side.text(tests[0] as string));
  if (tests.length === 0 || onlyLoads || !targets.every(isReal)) return null;

  const selectors: Selector[] = [
    {
      ...(specs[0] ?? leafOf(run)),
      text: listed(specs) || 'mocha test',
      isDefault: specs.length === 0,
      keepsFile: isNamed,
    },
    {
      ...(extensions[0] ?? leafOf(run)),
      text: listed(extensions) || "Mocha's default extensions",
      isDefault: extensions.length === 0,
      keepsFile: keeping(
        (_, path) => !isNamed(path) || formsOf(path).some((form) => endings.some((ending) => form.endsWith(ending))),
      ),
    },
  ];
  if (recursive?.value === 'true') return selectors;
  const shallow: Selector = {
    ...(recursive ?? specs[0] ?? leafOf(run)),
    text: `mocha ${words.join(' ')}, without --recursive`,
    isDefault: true,
    keepsFile: keeping(({ isParentOf }, path) => !isNamed(path) || isParentOf(path)),
  };
  return [...selectors, shallow];
}

/** Such as `spec: a, b`. */
function listed(options: readonly Option[]): string {
  return options.map(({ text, value }, index) => (index === 0 ? text : value)).join(', ');
}

function titleSelectors(named: Named): Selector[] {
  const [filter] = [...named('fgrep'), ...named('grep')];
  const pattern = filter?.name === 'grep' ? typedPattern(filter.value) : undefined;
  if (!filter || pattern === null) return [];
  const inverts = named('invert')[0]?.value === 'true';
  const matches = (title: string): boolean => pattern?.test(title) ?? title.includes(filter.value);
  const text = inverts ? `${filter.text}, inverted` : filter.text;
  return [byTitle({ ...filter, text }, (title) => matches(title) !== inverts)];
}

// Mocha's options, from its command line, its settings file and `package.json`, in that order of rank.
import { parse as parseYaml } from 'yaml';
import { foldersUp, inFolder } from '../folders.js';
import { exportedSettings } from '../settings/javascript-files.js';
import { type Cited, leafOf, type Run } from '../settings/model.js';
import type { Side } from '../settings/side.js';
import { at, COMPUTED, entriesOf, listOf, Pattern, parseJson } from '../settings/values.js';
import { isComputed, readArguments, valuesOf } from '../shell/options.js';

const FILES = ['cjs', 'js', 'mjs', 'yaml', 'yml', 'jsonc', 'json'].map((type) => `.mocharc.${type}`);
const TAKES_VALUE =
  /^(-[rRtsugfOjn]|--(require|import|(experimental-)?loader|reporter(-options?)?|timeouts?|slow|ui|f?grep|ignore|exclude|extension|retries|jobs|config|package|opts|spec|file|globals?|node-option|watch-(files|ignore)|compilers|env-file|conditions))$/;
const ALIASES = new Map(Object.entries({ g: 'grep', f: 'fgrep', i: 'invert', r: 'require', exclude: 'ignore' }));

/** One value of an option. A switch has `true` or `false`. */
export interface Option extends Cited {
  readonly name: string;
  readonly value: string;
}

export interface Options {
  readonly given: readonly Option[];
  /** The names of those whose value is not known; `*` where any may be set out of sight. */
  readonly computed: readonly string[];
  readonly tables: readonly { readonly path: string; readonly table: unknown }[];
}

export function optionsOf(run: Run, side: Side): Options {
  const parsed = readArguments(run.args, TAKES_VALUE);
  const nearest = (option: string, names: readonly string[]): string[] => {
    if (run.args.includes(`--no-${option}`)) return [];
    const named = valuesOf(parsed, `--${option}`).map((name) => inFolder(run.cwd, name));
    const near = foldersUp(run.cwd).flatMap((folder) => names.map((name) => inFolder(folder, name)));
    return [...named, ...near.filter((path) => side.has(path))].slice(0, 1);
  };
  const tables = [
    ...nearest('config', FILES).map((path) => ({ path, table: side.has(path) ? side.read(path, parse) : COMPUTED })),
    ...nearest('package', ['package.json']).map((path) => ({ path, table: packageTable(side, path) })),
  ];
  const typed = [...parsed.options, ...parsed.positionals.map((value) => ({ name: 'spec', value }))].map(
    ({ name, value }) => ({
      ...leafOf(run),
      text: name === 'spec' ? value : `${name} ${value}`.trim(),
      name: canonical(name.replace(/^-+(no-)?/, '')),
      value: isComputed(value) ? COMPUTED : value || String(!name.startsWith('--no-')),
    }),
  );
  const written = tables.flatMap(({ path, table }) =>
    entriesOf(table).flatMap(([key, values]) =>
      listOf(values).map((each) => {
        const value = each === COMPUTED ? each : each instanceof Pattern ? each.text : String(each);
        const place = side.cite(
          path,
          `${key}: ${String(value)}`,
          path.endsWith('package.json') ? '"mocha": {' : '',
          key,
          value === COMPUTED ? '' : value,
        );
        return { ...place, name: canonical(key), value };
      }),
    ),
  );
  const all = [...typed, ...written];
  const isHidden =
    tables.some(({ table }) => at(table, '*') === COMPUTED) ||
    valuesOf(parsed, '--opts').length > 0 ||
    side.has(inFolder(run.cwd, 'test/mocha.opts'));
  return {
    given: all.flatMap(({ value, ...option }) => (typeof value === 'string' ? [{ ...option, value }] : [])),
    computed: [...all.filter(({ value }) => value === COMPUTED).map(({ name }) => name), ...(isHidden ? ['*'] : [])],
    tables,
  };
}

export function packageTable(side: Side, path: string): unknown {
  return at(side.read(path, exportedSettings), 'mocha');
}

function canonical(name: string): string {
  return ALIASES.get(name) ?? name;
}

function parse(text: string, path: string, side: Side): unknown {
  if (/\.ya?ml$/.test(path)) return parseYaml(text, { logLevel: 'error' });
  return /\.[cm]?js$/.test(path) ? exportedSettings(text, path, side) : parseJson(text);
}

import { posix } from 'node:path';
import { parseIni } from '../../languages/python/project/settings-files.js';
import { inFolder } from '../../runners/folders.js';
import type { Weakness } from '../../runners/settings/model.js';
import { itemsOf, tableIn } from '../../runners/settings/python-files.js';
import type { Side } from '../../runners/settings/side.js';
import { at, entriesOf, listOf, stringsOf } from '../../runners/settings/values.js';
import { isComputed, readArguments, valuesOf } from '../../runners/shell/options.js';
import { PYTHON_SETTINGS } from '../files.js';
import type { Script } from './follow.js';
import { programOf } from './runners.js';

const FILES = ['tox.ini', 'setup.cfg', 'pyproject.toml', 'tox.toml'];
/** The environment that the others inherit from. */
const BASE = '';
const FACTOR_CONDITION = /^[\w!{},.-]+:\s+/;

interface Settings {
  readonly path: string;
  readonly listed: readonly string[];
  readonly environments: ReadonlyMap<string, unknown>;
}

export function toxCalls(words: readonly string[], cwd: string, side: Side): Script[] | undefined {
  if (programOf(words) !== 'tox') return undefined;
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  const parsed = readArguments(words.slice(1, end), /^-[ec]$/);
  if (valuesOf(parsed, '--notest').length > 0) return [];
  const settings = [...valuesOf(parsed, '-c'), ...FILES]
    .map((name) => settingsIn(side, inFolder(cwd, name)))
    .find((found) => found !== undefined);
  if (!settings) return [];
  const asked = valuesOf(parsed, '-e').flatMap((names) => names.split(','));
  const names = asked.length > 0 && !asked.some(isComputed) ? asked : [BASE, ...settings.listed];
  const own = new Set(names.map((name) => (settings.environments.has(name) ? name : BASE)));
  return [...own].flatMap((name) => scriptsOf(side, settings, name, words.slice(end + 1)));
}

/** The commands of every environment of every tox configuration. */
export function toxScripts(side: Side): Script[] {
  return side.find(PYTHON_SETTINGS).flatMap((path) => {
    const settings = settingsIn(side, path);
    return settings ? [...settings.environments.keys()].flatMap((name) => scriptsOf(side, settings, name, [])) : [];
  });
}

function settingsIn(side: Side, path: string): Settings | undefined {
  const root = tableIn(side, path, path.endsWith('pyproject.toml') ? ['tool', 'tox'] : []);
  const legacy = at(root, 'legacy_tox_ini');
  const table = typeof legacy === 'string' ? parseIni(legacy) : root;
  const sections = entriesOf(table).filter(([name]) => /^(testenv(:|$)|env_run_base$)/.test(name));
  const environments = new Map([
    ...sections.map(([name, section]): [string, unknown] => [name.split(':')[1] ?? BASE, section]),
    ...entriesOf(at(table, 'env')),
  ]);
  const core = at(table, 'tox') ?? at(table, 'tox:tox') ?? table;
  const listed = itemsOf(at(core, 'env_list') ?? at(core, 'envlist'), /[\s,]+/);
  return environments.size > 0 ? { path, listed, environments } : undefined;
}

function scriptsOf(side: Side, { path, environments }: Settings, name: string, posargs: readonly string[]): Script[] {
  const setting = (key: string): unknown => at(environments.get(name), key) ?? at(environments.get(BASE), key);
  const titleOf = (key: string): string => {
    const owner = at(environments.get(name), key) === undefined ? BASE : name;
    return owner === BASE ? (side.text(path).includes('[testenv]') ? '[testenv]' : 'env_run_base') : `${owner}]`;
  };
  const ignored: Weakness[] = /^true$/i.test(String(setting('ignore_outcome')))
    ? [{ ...side.cite(path, 'ignore_outcome', titleOf('ignore_outcome'), 'ignore_outcome'), kind: 'tolerated' }]
    : [];
  const folder = stringsOf(setting('change_dir') ?? setting('changedir'))[0] ?? '.';
  return linesOf(setting('commands')).map((line) => {
    const command = line.replace(FACTOR_CONDITION, '');
    const place = side.cite(path, line, titleOf('commands'), 'commands', line.slice(0, 20));
    const dash: Weakness[] = command.startsWith('-') ? [{ ...place, text: 'a leading -', kind: 'tolerated' }] : [];
    const text = command
      .replace(/^-\s*/, '')
      .replace(/\{tox_?(inidir|root)\}/g, '.')
      .replace(/\{posargs(?::([^{}]*))?\}/g, (_all, fallback = '') => posargs.join(' ') || fallback)
      .replace(/\{(?!envpython)[^{}]*\}/g, '$SUBSTITUTION');
    const cwd = inFolder(posix.dirname(path), folder.includes('{') ? '.' : folder);
    return { ...place, name: `tox ${name}`, text, cwd, weaknesses: [...ignored, ...dash] };
  });
}

/** INI gives lines; TOML gives lists of words, among which a table is a substitution. */
function linesOf(commands: unknown): string[] {
  if (typeof commands === 'string') return itemsOf(commands.replaceAll('\\\n', ' '), /\n/);
  const quoted = (word: string): string => (/\s/.test(word) ? JSON.stringify(word) : word);
  const wordOf = (word: unknown): string =>
    typeof word === 'string' ? quoted(word) : `{posargs:${stringsOf(at(word, 'default')).map(quoted).join(' ')}}`;
  return listOf(commands).map((command) => listOf(command).map(wordOf).join(' '));
}

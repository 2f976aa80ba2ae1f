import { posix } from 'node:path';
import { splitExclusions } from '../../config/globs.js';
import { fnmatch } from '../../model/wildcard.js';
import { foldersUp, inFolder } from '../../runners/folders.js';
import { PACKAGE } from '../../runners/settings/files.js';
import type { Side } from '../../runners/settings/side.js';
import { at, entriesOf, parseJson } from '../../runners/settings/values.js';
import { readArguments, valuesOf } from '../../runners/shell/options.js';
import type { Script } from './follow.js';
import { findRunner, namesTests, programOf } from './runners.js';

const TAKES_VALUE = /^(-[CFwt]|--(filter|dir|prefix|cwd|workspace|scope|targets?|workspace-concurrency))$/;
const MANAGES_PACKAGES = /^(i|ci|install|add|remove|link|audit|pack|publish|config|cache|store|dedupe|version|set)$/;

/** The scripts of one `package.json`. */
function scriptsIn(side: Side, path: string): readonly Script[] {
  return side.read(path, readScripts) ?? [];
}

function readScripts(text: string, path: string, side: Side): Script[] {
  return entriesOf(at(parseJson(text), 'scripts')).map(([name, command]) => ({
    ...side.cite(path, String(command), '"scripts"', `"${name}"`),
    name,
    cwd: posix.dirname(path),
  }));
}

/** The scripts that people and other CI services run as the tests. */
export function testScripts(side: Side): Script[] {
  return side.find(PACKAGE).flatMap((path) => scriptsIn(side, path).filter(({ name }) => namesTests(name)));
}

export function packageCalls(words: readonly string[], cwd: string, side: Side): Script[] | undefined {
  const program = programOf(words);
  const nearest = (folder: string): string[] =>
    foldersUp(folder)
      .map((each) => inFolder(each, 'package.json'))
      .filter((path) => side.has(path))
      .slice(0, 1);
  const named = (paths: readonly string[], patterns: readonly string[]): Script[] =>
    paths.flatMap((path) => scriptsIn(side, path).filter(({ name }) => patterns.some((each) => fnmatch(each, name))));
  const inline = (text: string, folder: string): Script => ({ name: '', path: '', line: 0, text, cwd: folder });
  const parsed = readArguments(words.slice(1), TAKES_VALUE);
  const members = (): string[] => membersOf(cwd, side);

  if (/^(npm-run-all2?|run-[sp])$/.test(program)) return named(nearest(cwd), parsed.positionals);
  if (program === 'concurrently')
    return parsed.positionals.map((text) => inline(text.replace(/^npm:/, 'npm run '), cwd));
  if (/^(turbo|lerna|nx)$/.test(program)) {
    const chosen = filtered(valuesOf(parsed, '--filter', '-F', '--scope'), members, side);
    return named(chosen.length > 0 ? chosen : members(), [
      ...parsed.positionals,
      ...valuesOf(parsed, '-t', '--target', '--targets'),
    ]);
  }
  if (!/^(npm|pnpm|yarn|bun)$/.test(program) && !(program === 'node' && words[1] === '--run')) return undefined;

  const positionals = [...parsed.positionals];
  const filters = valuesOf(parsed, '--filter', '-F', '--workspace', ...(program === 'npm' ? ['-w'] : []));
  if (positionals[0] === 'workspace') filters.push(...positionals.splice(0, 2).slice(1));
  const everywhere =
    positionals[0] === 'workspaces' || valuesOf(parsed, '-r', '--recursive', '--workspaces', '-ws').length > 0;
  const name = positionals.find((word) => !/^(run|run-script|workspaces|foreach|exec)$/.test(word)) ?? 'install';
  if (MANAGES_PACKAGES.test(name)) return [inline('cd .', cwd)];
  const folder = inFolder(cwd, valuesOf(parsed, '-C', '--dir', '--prefix', '--cwd')[0] ?? '.');
  const chosen = filtered(filters, members, side);
  const packages = chosen.length > 0 ? chosen : everywhere || filters.length > 0 ? members() : nearest(folder);
  const rest = words.slice(words.indexOf(name) + 1);
  // npm keeps options before `--` for itself.
  const passed = program === 'npm' ? rest.slice(rest.includes('--') ? rest.indexOf('--') : rest.length) : rest;
  const args = passed.filter((word) => word !== '--').map((word) => JSON.stringify(word));
  const scripts = named(packages, [name === 't' ? 'test' : name]);
  if (scripts.length === 0 && findRunner([name, ...rest])) {
    const folders = chosen.length > 0 ? chosen.map(posix.dirname) : [folder];
    return folders.map((each) => inline([name, ...args].join(' '), each));
  }
  const hooks = named(packages, [`pre${name}`, `post${name}`]);
  return [...scripts.map((script) => ({ ...script, text: [script.text, ...args].join(' ') })), ...hooks];
}

/** The packages of the workspace in a folder: those that its manifest lists, or else all others. */
function membersOf(folder: string, side: Side): string[] {
  const root = inFolder(folder, 'package.json');
  const listed = side.has(root) ? at(side.read(root, parseJson), 'workspaces') : undefined;
  const isMember = (path: string): boolean =>
    !Array.isArray(listed) || listed.some((glob) => fnmatch(inFolder(folder, `${glob}/package.json`), path));
  return side.find(PACKAGE).filter((path) => path !== root && isMember(path));
}

/** The members that some filter names, or all where none does, less those that a `!filter` names. */
function filtered(filters: readonly string[], members: () => string[], side: Side): string[] {
  if (filters.length === 0) return [];
  const { included, excluded } = splitExclusions(filters);
  const isIn = (list: readonly string[], path: string): boolean => list.some((each) => selects(each, path, side));
  return members().filter((path) => (included.length === 0 || isIn(included, path)) && !isIn(excluded, path));
}

function selects(filter: string, path: string, side: Side): boolean {
  const name = String(at(side.read(path, parseJson), 'name'));
  return fnmatch(filter, name) || fnmatch(posix.normalize(filter), posix.dirname(path));
}

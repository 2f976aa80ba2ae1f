import { posix } from 'node:path';
import { minimatch } from 'minimatch';
import { parseDocument } from 'yaml';
import type { Environment } from '../../model/host.js';
import type { Tree } from '../../model/repository.js';
import { at, parseJson, stringsOf } from '../settings/values.js';
import { unquoted } from '../shell/syntax.js';

/** A package manager's call that runs one command in each of some packages. */
export interface WorkspaceCall {
  /** Relative to the repository. Empty where they cannot be told with certainty. */
  readonly folders: readonly string[];
  /** What amounts to the call inside one of them, as typed. */
  readonly words: readonly string[];
}

const UNKNOWN: WorkspaceCall = { folders: [], words: [] };
/** For each manager, the options that choose every package, some packages, or a folder. */
const CHOOSERS: Readonly<Record<string, { all?: RegExp; filter?: RegExp; folder: RegExp }>> = {
  npm: { all: /^(--workspaces|--?ws)$/, filter: /^(-w|--workspace)$/, folder: /^--prefix$/ },
  pnpm: { all: /^(-r|--recursive)$/, filter: /^(-F|--filter)$/, folder: /^(-C|--dir)$/ },
  yarn: { folder: /^--cwd$/ },
};
/** They set only the order, the output or what a missing script means. */
const HARMLESS =
  /^(-s|-[Aptvi]+|--(silent|if-present|parallel|stream|sequential|no-bail|aggregate-output|all|verbose|interlaced|topological(-dev)?|(workspace-concurrency|reporter|jobs)=.*))$/;

export function manifestIn(tree: Tree, folder: string): unknown {
  return parseJson(tree.text(posix.join(folder, 'package.json')) ?? '{}');
}

/** Null for a command that stays in its folder. */
export function workspaceCall(
  typed: readonly string[],
  root: string,
  tree: Tree,
  env: Environment,
): WorkspaceCall | null {
  const request = readRequest(typed, env);
  if (!request) return null;
  const { manager, filters, folder, isUnderstood, skipsMissing, command } = request;
  const [name = ''] = command;
  if (!isUnderstood || name === '') return UNKNOWN;
  const hasScript = (place: string): boolean =>
    name === 'exec' || at(manifestIn(tree, place), 'scripts', name === 't' ? 'test' : name) !== undefined;
  const words = name === 'exec' ? [manager, ...command] : [manager, 'run', ...command];
  if (folder !== undefined) {
    const place = posix.join(root, folder);
    return posix.isAbsolute(folder) || place.startsWith('..') ? UNKNOWN : { folders: [place], words };
  }
  const settings = ['.npmrc', 'pnpm-workspace.yaml'].map((file) => tree.text(posix.join(root, file)) ?? '').join();
  const rootScript = String(at(manifestIn(tree, root), 'scripts', name) ?? 'foreach');
  // Yarn's `foreach` runs the root's script too, unless that is the caller.
  const includesRoot =
    /include-?workspace-?root/i.test(settings) || (typed.includes('foreach') && !rootScript.includes('foreach'));
  const chosen = includesRoot ? [] : choose(membersOf(manager, root, tree), filters, root, tree);
  return skipsMissing || chosen.every(hasScript) ? { folders: chosen.filter(hasScript), words } : UNKNOWN;
}

interface Request {
  readonly manager: string;
  /** None for every package. */
  readonly filters: readonly string[];
  readonly folder: string | undefined;
  readonly isUnderstood: boolean;
  readonly skipsMissing: boolean;
  /** A script's name with `--` and its arguments, or `exec` and a program. */
  readonly command: readonly string[];
}

function readRequest([manager = '', ...typed]: readonly string[], env: Environment): Request | null {
  const chooser = Object.hasOwn(CHOOSERS, manager) ? CHOOSERS[manager] : undefined;
  if (!chooser) return null;
  const rest = [...typed];
  const next = (): string => unquoted(rest.shift() ?? '', env);
  const [filters, command]: [string[], string[]] = [[], []];
  let [all, isUnderstood] = [false, true];
  let folder: string | undefined;
  // npm takes its options anywhere before `--`; the others hand on all that follows the script's name.
  while (rest.length > 0 && rest[0] !== '--' && (manager === 'npm' || command.length === 0)) {
    const word = next();
    const [option = '', value] = word.split(/=(.*)/s);
    if (chooser.all?.test(word) || (manager === 'yarn' && /^(workspaces|foreach)$/.test(word))) all = true;
    else if (chooser.filter?.test(option) || (manager === 'yarn' && word === 'workspace'))
      filters.push(value ?? next());
    else if (chooser.folder.test(option)) folder = value ?? next();
    else if (word.startsWith('-')) isUnderstood &&= HARMLESS.test(word);
    else if (command.length > 0) isUnderstood = false;
    else if (!/^run(-script)?$/.test(word)) command.push(word);
  }
  const choosesPackages = all || filters.length > 0;
  if (!choosesPackages && folder === undefined) return null;
  const args = rest[0] === '--' ? rest.slice(1) : rest;
  const needsSeparator = args.length > 0 && (command[0] !== 'exec' || manager === 'npm');
  return {
    manager,
    filters,
    folder,
    isUnderstood: isUnderstood && !(choosesPackages && folder !== undefined),
    skipsMissing: manager === 'pnpm' || typed.includes('--if-present') || typed.includes('foreach'),
    command: [...command, ...(needsSeparator ? ['--'] : []), ...args],
  };
}

function membersOf(manager: string, root: string, tree: Tree): string[] {
  const listed =
    manager === 'pnpm'
      ? parseDocument(tree.text(posix.join(root, 'pnpm-workspace.yaml')) ?? '').toJS()
      : at(manifestIn(tree, root), 'workspaces');
  const globs = stringsOf(at(listed, 'packages') ?? listed);
  const folders = tree.paths
    .filter((path) => path.endsWith('/package.json') && !path.includes('node_modules/'))
    .map(posix.dirname)
    .filter((folder) => folder !== root);
  return globs.length === 0 ? [] : matching(folders, globs, (folder, glob) => isAt(folder, root, glob));
}

/** None where a filter matches nothing, as one that follows dependencies or git does here. */
function choose(members: readonly string[], filters: readonly string[], root: string, tree: Tree): string[] {
  const matches = (folder: string, filter: string): boolean => {
    const flat = (name: string): string => name.replaceAll('/', ':');
    const name = at(manifestIn(tree, folder), 'name');
    return (
      (typeof name === 'string' && minimatch(flat(name), flat(filter))) ||
      (filter.includes('/') && isAt(folder, root, filter.replace(/^\{(.*)\}$/, '$1')))
    );
  };
  const isKnown = (filter: string): boolean => members.some((folder) => matches(folder, filter.replace(/^!/, '')));
  return filters.every(isKnown) ? matching(members, filters, matches) : [];
}

const isAt = (folder: string, root: string, glob: string): boolean =>
  minimatch(`${folder}/package.json`, posix.join(root, glob, 'package.json'));

/** `!pattern` subtracts, from all folders where no pattern adds. */
function matching(
  folders: readonly string[],
  patterns: readonly string[],
  matches: (folder: string, pattern: string) => boolean,
): string[] {
  const adding = patterns.filter((pattern) => !pattern.startsWith('!'));
  return folders.filter(
    (folder) =>
      (adding.length === 0 || adding.some((pattern) => matches(folder, pattern))) &&
      !patterns.some((pattern) => pattern.startsWith('!') && matches(folder, pattern.slice(1))),
  );
}

import { constants, existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { copyFile, mkdir, readFile, readlink, rm, symlink, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { type GitPlace, git } from '../../git/run.js';
import { landsIn, pathWithin, realPlace } from './paths.js';

interface Mirror extends GitPlace {
  /** The user's checkout. */
  readonly root: string;
  /** The scratch tree. */
  readonly dir: string;
  /** The folder of all scratch trees, which may itself lie in the checkout. */
  readonly skip: string;
  readonly signal: AbortSignal;
}

const CACHE = /^(\.git|__pycache__|\.(pytest|mypy|ruff)_cache|\.tox|\.nox|\.nyc_output|\.turbo|.*\.tsbuildinfo)$/;
const CACHE_AMONG_PACKAGES = /^\.(cache|vite.*|tmp)$/;
const PACKAGE_FOLDER = /^(node_modules|site-packages)$/;
/** Scripts, generated clients and installers' records, which are small and may be written to. */
const BESIDE_PACKAGES = /^(\.bin|\.prisma|.*\.(dist|egg)-info)$/;
/** Where Python's installers write down the checkout's path. */
const INSTALL_RECORD = /(\.pth|\.egg-link|__editable__[^/\\]*\.py|direct_url\.json)$/;
const LARGEST_SCRIPT_BYTES = 64 * 1024;

/**
 * Adds to a scratch tree what the tests need and git does not check out. Files are copied, so that a test that
 * writes to one leaves the user's alone. Only installed packages, which are many and are only read, are linked.
 * Returns the files and folders whose content is the checkout's.
 */
export async function bringUntracked(mirror: Mirror, workingTree: boolean): Promise<string[]> {
  const { root, dir } = mirror;
  if (git(mirror, ['rev-parse', '--is-bare-repository']) === 'true') return [];
  const list = (command: string, ...flags: string[]): string[] =>
    git(mirror, [command, '-z', ...flags])
      .split('\0')
      .filter(Boolean);
  const others = ['--others', '--exclude-standard', '--directory'];
  const edited = workingTree ? list('diff-index', '--name-only', 'HEAD') : [];
  const submodules = existsSync(join(root, '.gitmodules'))
    ? list('ls-files', '--stage').flatMap((entry) => /^160000 [^\t]*\t(.*)$/s.exec(entry)?.slice(1) ?? [])
    : [];
  const ignored = list('ls-files', ...others, '--ignored');
  const untracked = list('ls-files', ...others).filter((path) => workingTree || isInstallation(join(root, path)));

  for (const path of [...edited, ...submodules]) {
    if (landsIn(dir, join(dir, path))) await rm(join(dir, path), { recursive: true, force: true });
  }
  const brought: string[] = [];
  // Sorted, so that a folder comes before anything in it.
  for (const path of [...edited, ...submodules, ...untracked, ...ignored].sort()) {
    const [from, to] = [resolve(root, path), resolve(dir, path)];
    const inCache = dirname(path)
      .split('/')
      .some((name) => CACHE.test(name));
    if (inCache || lstatSync(to, { throwIfNoEntry: false }) || !landsIn(dir, to)) continue;
    await mkdir(dirname(to), { recursive: true });
    await bring(mirror, from, to);
    brought.push(to);
  }
  return brought;
}

/** A committed link may name a file of the checkout by its absolute path, and a test may write through it. */
export async function redirectLinks(mirror: Mirror, commit: string): Promise<void> {
  for (const entry of git(mirror, ['ls-tree', '-rz', '--full-tree', commit]).split('\0')) {
    if (!entry.startsWith('120000 ')) continue;
    const link = join(mirror.dir, entry.slice(entry.indexOf('\t') + 1));
    if (!lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) continue;
    const target = resolve(dirname(link), await readlink(link));
    const redirected = counterpart(mirror, target);
    if (redirected === target) continue;
    await rm(link);
    await symlink(redirected, link);
  }
}

/** The scratch tree's path for one that leads into the checkout, by whatever links. Any other stays as it is. */
function counterpart({ root, dir }: Mirror, path: string): string {
  if (pathWithin(dir, path) !== null) return path;
  const within = pathWithin(root, path) ?? pathWithin(root, realPlace(path));
  return within === null ? path : join(dir, within);
}

function isInstallation(path: string): boolean {
  return /^node_modules$|\.egg-info$/.test(basename(path)) || existsSync(join(path, 'pyvenv.cfg'));
}

async function bring(mirror: Mirror, from: string, to: string): Promise<void> {
  mirror.signal.throwIfAborted();
  const stats = lstatSync(from, { throwIfNoEntry: false });
  if (!stats || CACHE.test(basename(from)) || from === mirror.skip) return;
  // Cargo goes by times, so it could take a copy of its build folder for a build of the scratch tree.
  if (!stats.isFile() && existsSync(join(from, '.rustc_info.json'))) return;
  if (PACKAGE_FOLDER.test(basename(from)) && !stats.isFile() && existsSync(from)) {
    await bringPackages(mirror, realpathSync(from), to, workspaceNames(mirror.root, realpathSync(from)));
  } else if (stats.isSymbolicLink()) {
    // A workspace link leads to the scratch tree's copy of its package.
    const target = resolve(dirname(from), await readlink(from));
    // On Windows, a junction is the only link that needs no privilege.
    const kind = existsSync(from) && statSync(from).isDirectory() ? 'junction' : 'file';
    await symlink(counterpart(mirror, target), to, kind);
  } else if (stats.isDirectory()) {
    await mkdir(to);
    for (const name of readdirSync(from)) await bring(mirror, join(from, name), join(to, name));
  } else if (stats.isFile() && (INSTALL_RECORD.test(from) || isScript(from)) && stats.size < LARGEST_SCRIPT_BYTES) {
    const asBytes = (text: string): string => Buffer.from(text).toString('latin1');
    const [root, dir] = [asBytes(mirror.root), asBytes(mirror.dir)];
    // A neighbour of the checkout may have a name that starts with the checkout's.
    const text = (await readFile(from, 'latin1')).split(root).reduce((start, rest) => {
      return start + (/^[\w.-]/.test(rest) ? root : dir) + rest;
    });
    await writeFile(to, text, { encoding: 'latin1', mode: stats.mode });
  } else if (stats.isFile()) {
    await copyFile(from, to, constants.COPYFILE_FICLONE).catch((error: NodeJS.ErrnoException) => {
      // What this user cannot read, the tests cannot either.
      if (error.code !== 'EACCES') throw error;
    });
  }
}

/** A virtual environment's scripts name its interpreter by an absolute path. */
function isScript(path: string): boolean {
  return /^(bin|Scripts)$/.test(basename(dirname(path))) && existsSync(join(path, '../../pyvenv.cfg'));
}

async function bringPackages(mirror: Mirror, from: string, to: string, workspaces: readonly string[]): Promise<void> {
  await mkdir(to);
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (CACHE.test(entry.name) || CACHE_AMONG_PACKAGES.test(entry.name)) continue;
    if (entry.isDirectory() && entry.name.startsWith('@')) await bringPackages(mirror, source, target, workspaces);
    else if (!entry.isDirectory() || BESIDE_PACKAGES.test(entry.name) || dependsOn(source, workspaces)) {
      await bring(mirror, source, target);
    } else await symlink(source, target, 'junction');
  }
}

/** The installed packages that are links to the checkout's own. */
function workspaceNames(root: string, folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && entry.name.startsWith('@')) {
      return workspaceNames(root, path).map((name) => `${entry.name}/${name}`);
    }
    const within = entry.isSymbolicLink() && existsSync(path) ? pathWithin(root, realpathSync(path)) : null;
    return within === null || within.includes('node_modules') ? [] : [entry.name];
  });
}

/** Node resolves a package's imports from its real place, so behind a link it would find the checkout's workspaces. */
function dependsOn(folder: string, workspaces: readonly string[]): boolean {
  const manifest = join(folder, 'package.json');
  if (workspaces.length === 0 || !existsSync(manifest)) return false;
  const text = readFileSync(manifest, 'utf8');
  return workspaces.some((name) => text.includes(`"${name}":`));
}

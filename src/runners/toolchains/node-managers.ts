import { posix } from 'node:path';
import type { Tree } from '../../model/repository.js';
import type { Step } from '../recipe.js';

/** The commands of a package manager for Node. */
export interface NodeManager {
  /** Installs the manager itself, unless it comes with Node. */
  readonly tool?: Step;
  readonly install: string;
  /** These three are followed by packages, a program, and Node's arguments. */
  add(isRoot: boolean): string;
  readonly exec: string;
  readonly node: string;
  /** Runs a script of package.json; further arguments go to the script. */
  script(name: string): string;
}

export const LOCK_FILES: Readonly<Record<string, string>> = {
  'pnpm-lock.yaml': 'pnpm',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'yarn.lock': 'yarn',
  'package-lock.json': 'npm',
  'npm-shrinkwrap.json': 'npm',
};
const SETTINGS_FILES = {
  'pnpm-workspace.yaml': 'pnpm',
  'bunfig.toml': 'bun',
  '.yarnrc.yml': 'yarn',
  '.yarnrc': 'yarn',
};

/** The major version that writes each format of lock file. */
const PNPM_BY_FORMAT: Readonly<Record<string, string>> = { 5: '7', 6: '8' };
const YARN_BY_FORMAT: Readonly<Record<string, string>> = { 4: '2', 5: '3', 6: '3' };

/** The manager that `packageManager` names, or else the one whose files are in the folder. */
export function nodeManagerIn(tree: Tree, folder: string, manifest: Readonly<Record<string, unknown>>): NodeManager {
  const has = (file: string): boolean => tree.has(posix.join(folder, file));
  const [, named, version] = /^(npm|pnpm|yarn|bun)@(\d[\w.-]*)/.exec(String(manifest.packageManager)) ?? [];
  const name = named ?? Object.entries({ ...LOCK_FILES, ...SETTINGS_FILES }).find(([file]) => has(file))?.[1] ?? 'npm';
  const lockFile = Object.keys(LOCK_FILES).find((file) => LOCK_FILES[file] === name && has(file));
  const lock = (lockFile && tree.text(posix.join(folder, lockFile))) ?? '';

  if (name === 'pnpm') {
    const format = /^lockfileVersion: ['"]?(\d+)/m.exec(lock)?.[1] ?? '';
    return {
      tool: { run: `npm install --global pnpm@${version ?? PNPM_BY_FORMAT[format] ?? '10'}` },
      install: `pnpm install ${lockFile ? '--frozen-lockfile' : '--no-frozen-lockfile'}`,
      add: (isRoot) => `pnpm add --save-dev${isRoot && has('pnpm-workspace.yaml') ? ' --workspace-root' : ''}`,
      exec: 'pnpm exec',
      node: 'node',
      script: (script) => `pnpm run ${script}`,
    };
  }
  if (name === 'bun') {
    return {
      tool: { uses: 'oven-sh/setup-bun@v2', with: { 'bun-version': version ?? 'latest' } },
      install: `bun install${lockFile ? ' --frozen-lockfile' : ''}`,
      add: () => 'bun add --dev',
      exec: 'bun x',
      node: 'node',
      script: (script) => `bun run ${script}`,
    };
  }
  if (name === 'yarn') {
    const format = /^__metadata:\s+version: (\d+)/m.exec(lock)?.[1];
    const isClassic = version ? version.startsWith('1.') : !format && (lock !== '' || !has('.yarnrc.yml'));
    const script = (script: string): string => `yarn run ${script}`;
    return isClassic
      ? {
          tool: { run: `npm install --global yarn@${version ?? '1'}` },
          install: `yarn install${lockFile ? ' --frozen-lockfile' : ''}`,
          add: (isRoot) => `yarn add --dev${isRoot && manifest.workspaces ? ' --ignore-workspace-root-check' : ''}`,
          exec: 'yarn run',
          node: 'node',
          script,
        }
      : {
          tool: { run: `npm install --global @yarnpkg/cli-dist@${version ?? YARN_BY_FORMAT[format ?? ''] ?? '4'}` },
          install: `yarn install ${lockFile ? '--immutable' : '--no-immutable'}`,
          add: () => 'yarn add --dev',
          // Under Plug'n'Play there is no node_modules, and only Yarn finds a package.
          exec: 'yarn run',
          node: 'yarn node',
          script,
        };
  }
  return {
    install: lockFile ? 'npm ci' : 'npm install',
    add: () => 'npm install --no-save',
    exec: 'npx',
    node: 'node',
    script: (script) => `npm run ${script} --`,
  };
}

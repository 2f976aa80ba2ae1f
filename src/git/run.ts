import { spawnSync } from 'node:child_process';
import { UserError } from '../model/errors.js';
import type { Host } from '../model/host.js';
import { gitProgram } from './program.js';

/** Where git runs, and for which call. A repository and a comparison are both such a place. */
export interface GitPlace {
  readonly root: string;
  readonly host: Host;
}

export interface GitOptions {
  readonly input?: string | Buffer;
  readonly env?: NodeJS.ProcessEnv;
  /** What to tell the user when git refuses. */
  readonly remedy?: string;
}

export interface GitResult {
  readonly ok: boolean;
  readonly stdout: Buffer;
  readonly stderr: string;
}

// These say how to reach a remote or find git itself. Any other GIT_ variable could change what is read.
const KEPT_VARIABLE = /^GIT_(CONFIG|SSH|SSL|HTTP|PROXY|ASKPASS|ALLOW_PROTOCOL|EXEC_PATH|CEILING|DISCOVERY)/;

const OWN_SETTINGS = [['core.useReplaceRefs', 'false']] as const;

export function environment(host: Host): NodeJS.ProcessEnv {
  const env = Object.fromEntries(
    Object.entries(host.env).filter(([name]) => !name.startsWith('GIT_') || KEPT_VARIABLE.test(name)),
  );
  if (host.git.globalFile) env.GIT_CONFIG_GLOBAL = host.git.globalFile;
  let count = Number(env.GIT_CONFIG_COUNT ?? 0);
  for (const [key, value] of [...OWN_SETTINGS, ...(host.git.values ?? [])]) {
    env[`GIT_CONFIG_KEY_${count}`] = key;
    env[`GIT_CONFIG_VALUE_${count++}`] = value;
  }
  return {
    ...env,
    GIT_CONFIG_COUNT: String(count),
    GIT_GRAFT_FILE: '',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    LC_ALL: 'C',
  };
}

/** Runs git where a refusal is an answer. It also runs after an abort, so that it can clean up. */
export function tryGit({ root: cwd, host }: GitPlace, args: readonly string[], options: GitOptions = {}): GitResult {
  const { error, pid, status, stdout, stderr } = spawnSync(gitProgram(process.platform, host.env.PATH), args, {
    cwd,
    env: { ...environment(host), ...options.env },
    input: options.input,
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  if (error && !pid) {
    throw new UserError(`git could not be started in ${cwd}: ${error.message}`, 'Install git and put it on the PATH.');
  }
  return { ok: status === 0, stdout, stderr: stderr.toString().trim() };
}

/** Runs git and gives its output. A refusal is a `UserError` that carries git's own message. */
export function gitBytes(place: GitPlace, args: readonly string[], options: GitOptions = {}): Buffer {
  place.host.signal.throwIfAborted();
  const { ok, stdout, stderr } = tryGit(place, args, options);
  if (ok) return stdout;
  const command = args.find((arg, index) => !arg.startsWith('-') && args[index - 1] !== '-c');
  throw new UserError(`git ${command} failed: ${stderr}`, options.remedy ?? 'Fix what git reports, then run again.');
}

/** The same as text, without the last line end. */
export function git(place: GitPlace, args: readonly string[], options: GitOptions = {}): string {
  return gitBytes(place, args, options).toString().replace(/\n$/, '');
}

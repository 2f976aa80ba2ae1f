import { spawnSync } from 'node:child_process';
import { UserError } from '../model/errors.js';
import { gitProgram } from './program.js';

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

const settings: (readonly [key: string, value: string])[] = [['core.useReplaceRefs', 'false']];

/** Applies a setting to every later call. It reaches no file, no command line and no other child process. */
export function configureGit(key: string, value: string): void {
  settings.push([key, value]);
}

let globalConfig: string | undefined;

/** Makes every later call read this file in place of the user's global settings. */
export function useGlobalConfig(file: string): void {
  globalConfig = file;
}

export function environment(): NodeJS.ProcessEnv {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_') || KEPT_VARIABLE.test(name)),
  );
  if (globalConfig) env.GIT_CONFIG_GLOBAL = globalConfig;
  let count = Number(env.GIT_CONFIG_COUNT ?? 0);
  for (const [key, value] of settings) {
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

/** Runs git where a refusal is an answer. */
export function tryGit(cwd: string, args: readonly string[], options: GitOptions = {}): GitResult {
  const { error, pid, status, stdout, stderr } = spawnSync(gitProgram(), args, {
    cwd,
    env: { ...environment(), ...options.env },
    input: options.input,
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  if (error && !pid) {
    throw new UserError(`git could not be started in ${cwd}: ${error.message}`, 'Install git and put it on the PATH.');
  }
  return { ok: status === 0, stdout, stderr: stderr.toString().trim() };
}

/** Runs git and gives its output. A refusal is a `UserError` that carries git's own message. */
export function gitBytes(cwd: string, args: readonly string[], options: GitOptions = {}): Buffer {
  const { ok, stdout, stderr } = tryGit(cwd, args, options);
  if (ok) return stdout;
  const command = args.find((arg, index) => !arg.startsWith('-') && args[index - 1] !== '-c');
  throw new UserError(`git ${command} failed: ${stderr}`, options.remedy ?? 'Fix what git reports, then run again.');
}

/** The same as text, without the last line end. */
export function git(cwd: string, args: readonly string[], options: GitOptions = {}): string {
  return gitBytes(cwd, args, options).toString().replace(/\n$/, '');
}

/** Null if git refuses, for a caller that has another way to go on. */
export function unlessRefused<T>(ask: () => T): T | null {
  try {
    return ask();
  } catch (error) {
    return nullIfRefused(error);
  }
}

/** The same for a promise's `catch`. */
export function nullIfRefused(error: unknown): null {
  if (error instanceof UserError) return null;
  throw error;
}

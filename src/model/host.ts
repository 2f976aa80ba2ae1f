export type Environment = Readonly<Record<string, string | undefined>>;

/** What only git is told. It reaches no file, no command line and no other child process. */
export interface GitSettings {
  readonly values?: readonly (readonly [key: string, value: string])[];
  /** A file that git reads in place of the user's global settings. */
  readonly globalFile?: string;
}

/** All that one call of the engine has in place of the process's own state. */
export interface Host {
  /** For child processes. It also names the temporary folder. */
  readonly env: Environment;
  readonly git: GitSettings;
  /** Ends the call and its child processes. */
  readonly signal: AbortSignal;
  /** On the scale of `performance.now()`. Time budgets count from here. */
  readonly startedAt: number;
}

export function newHost(env: Environment, git: GitSettings = {}, signal = new AbortController().signal): Host {
  return { env, git, signal, startedAt: performance.now() };
}

/** Lets a pending abort arrive, which it cannot while synchronous work goes on, and throws its reason. */
export async function checkpoint({ signal }: Host): Promise<void> {
  await new Promise((resolve) => setImmediate(resolve));
  signal.throwIfAborted();
}

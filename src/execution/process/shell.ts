import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { cleanEnvironment } from './environment.js';
import { BoundedOutput } from './output.js';
import { refuseExecutionIfPrivileged } from './privileged.js';
import { shellLaunch } from './shell-launch.js';
import { type Daemons, endMarked, newMark } from './strays.js';

export interface ShellOptions {
  readonly cwd: string;
  /** The command gets it without the runner's tokens and command files. */
  readonly env: NodeJS.ProcessEnv;
  readonly timeoutSeconds?: number;
  /** Ends the command; `runShell` then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Gets both streams as whole lines, without the last line end. It must keep them from issuing workflow commands. */
  readonly onOutput?: (lines: string) => void;
  /** The processes that may outlast a run that ends by itself, and who ends them later. */
  readonly daemon?: { readonly command: RegExp; readonly keeper: Daemons };
}

export interface ShellResult {
  /** As a shell reports it: 128 and the signal's number for a command that a signal ended. */
  readonly status: number;
  readonly timedOut: boolean;
  readonly seconds: number;
  /** The end of both streams, without colours. */
  readonly output: string;
}

/** Well within the 7.5 s that GitHub's runner leaves between its signals. */
const GRACE_MS = 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Runs a shell command in a process group of its own, and leaves none of its processes behind, a `daemon` aside. */
export async function runShell(command: string, options: ShellOptions): Promise<ShellResult> {
  // The front ends refuse sooner; this is the last guard.
  refuseExecutionIfPrivileged('A test command', options.env);
  options.signal?.throwIfAborted();
  const started = performance.now();
  const mark = newMark();
  const launch = shellLaunch(command);
  const env = { ...cleanEnvironment(options.env), PTG_MARK: mark };
  const child = spawn(launch.program, launch.args, { ...launch.options, cwd: options.cwd, env });
  const output = new BoundedOutput(options.onOutput);
  const streams = [child.stdout, child.stderr].filter((stream) => stream !== null);
  for (const stream of streams) stream.setEncoding('utf8').on('data', (text: string) => output.write(text));
  const closed = new Promise((resolve) => child.on('close', resolve));

  const timers: NodeJS.Timeout[] = [];
  const stop = (): void => {
    signalGroup(child, 'SIGTERM');
    timers.push(setTimeout(() => signalGroup(child, 'SIGKILL'), GRACE_MS));
  };
  let timedOut = false;
  const expire = (): void => {
    timedOut = true;
    stop();
  };
  const limit = (options.timeoutSeconds ?? Infinity) * 1000;
  if (limit <= LONGEST_TIMER_MS) timers.push(setTimeout(expire, limit));
  options.signal?.addEventListener('abort', stop);
  try {
    const [code, signal] = (await once(child, 'exit')) as [number, null] | [null, NodeJS.Signals];
    const result = {
      status: signal === null ? code : 128 + constants.signals[signal],
      timedOut,
      seconds: (performance.now() - started) / 1000,
    };
    signalGroup(child, 'SIGKILL');
    const { daemon } = options;
    if (daemon && !timedOut && !options.signal?.aborted) daemon.keeper.keep(mark, daemon.command);
    else {
      // A daemon of an earlier run may still be busy with this one.
      daemon?.keeper.end();
      endMarked(mark);
    }
    // A daemon that left the group and cleared its environment may hold the pipes open for ever.
    timers.push(setTimeout(() => child.stdio.map((stream) => stream?.destroy()), GRACE_MS));
    await closed;
    options.signal?.throwIfAborted();
    return { ...result, output: output.finish() };
  } finally {
    for (const timer of timers) clearTimeout(timer);
    options.signal?.removeEventListener('abort', stop);
  }
}

function signalGroup(child: ChildProcess, signal: NodeJS.Signals): void {
  if (child.pid === undefined) return;
  if (process.platform === 'win32') {
    if (child.exitCode === null) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    return;
  }
  try {
    process.kill(-child.pid, signal);
  } catch {
    // The group has ended already.
  }
}

import type { EventEmitter } from 'node:events';
import type { Environment } from '../../model/host.js';
import type { CheckOptions } from '../../model/options.js';
import { inertText } from '../../report/escape.js';

interface Stream {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** What a front end has of the process that it runs in. */
export interface Terminal {
  readonly cwd: string;
  readonly env: Environment;
  readonly stdin: NodeJS.ReadableStream & { readonly isTTY?: boolean };
  readonly stdout: Stream;
  readonly stderr: Stream;
  /** Emits SIGINT and the like, each with its name. */
  readonly signals: Pick<EventEmitter, 'on' | 'off'>;
}

export function processTerminal(): Terminal {
  const { env, stdout, stderr } = process;
  return {
    cwd: process.cwd(),
    env,
    stdout,
    stderr,
    signals: process,
    // Node opens it on first use, which most commands need not pay for.
    get stdin(): Terminal['stdin'] {
      return process.stdin;
    },
  };
}

/** Prints whole lines on standard error, as text that can issue no command. */
export function logTo({ stderr }: Terminal): CheckOptions['log'] {
  return (text) => void stderr.write(`${inertText(text).replace(/\n$/, '')}\n`);
}

/** Only a terminal gets colour unasked: `CI` alone does not switch it on. */
export function wantsColor({ env, stdout }: Terminal): boolean {
  return !env.NO_COLOR && (Number(env.FORCE_COLOR) > 0 || (Boolean(stdout.isTTY) && env.TERM !== 'dumb'));
}

import { UserError } from '../../model/errors.js';
import type { Terminal } from './terminal.js';

/** The last is Ctrl+Break on Windows. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const;

/**
 * Turns an interrupt into an abort of work that `executes` the repository's code, so that it can clean up. Other work
 * is left to end with the process, at once: a handler would have to wait for the analysis, which is synchronous.
 */
export async function withInterrupts<Result>(
  { signals }: Terminal,
  executes: boolean,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const interrupt = (name: string): void =>
    controller.abort(new UserError(`The run was interrupted by ${name}.`, 'Start it again to get a result.'));
  for (const name of executes ? SIGNALS : []) signals.on(name, interrupt);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of SIGNALS) signals.off(name, interrupt);
  }
}

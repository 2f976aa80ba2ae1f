import { UserError } from '../../model/errors.js';

/** The last is Ctrl+Break on Windows. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const;

/**
 * Turns an interrupt into an abort of `work`, so that its `finally` blocks run before the process ends.
 * An interrupted run has no result: it ends in a `UserError`, whatever `work` returned.
 */
export async function withInterrupts<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const interrupt = (name: string): void =>
    controller.abort(new UserError(`The run was interrupted by ${name}.`, 'Start it again to get a result.'));
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of SIGNALS) process.off(name, interrupt);
    controller.signal.throwIfAborted();
  }
}

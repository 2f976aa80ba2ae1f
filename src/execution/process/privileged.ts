import { UserError } from '../../model/errors.js';
import type { Environment } from '../../model/host.js';

/** These events hold secrets and a write token, and are started by other people's code. */
const PRIVILEGED_EVENTS = ['pull_request_target', 'workflow_run'];

/** Call this before anything that executes the repository's code. `what` starts a sentence. */
export function refuseExecutionIfPrivileged(what: string, env: Environment): void {
  const event = env.GITHUB_EVENT_NAME ?? '';
  if (!PRIVILEGED_EVENTS.includes(event)) return;
  throw new UserError(
    `${what} executes the repository's code, which is refused under ${event}: that event has secrets and a write token.`,
    'Move this step to a workflow that runs on pull_request.',
  );
}

import { UserError } from '../../model/errors.js';

/** The Action's inputs and state, the runner's tokens and services, and the files through which a step gives orders. */
const WITHHELD =
  /^(INPUT_.*|ACTIONS_(RUNTIME|RESULTS|CACHE|ID_TOKEN)_.*|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST|TOKEN))$/i;

const PRIVILEGED_EVENTS = ['pull_request_target', 'workflow_run'];

/** The environment for the repository's code. This prevents accidents; it is no sandbox. */
export function cleanEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.test(name)));
}

/** These events give a fork's code the repository's secrets. The front ends refuse sooner; this is the last guard. */
export function refusePrivilegedEvent(): void {
  const event = process.env.GITHUB_EVENT_NAME ?? '';
  if (PRIVILEGED_EVENTS.includes(event)) {
    throw new UserError(
      `A test command executes the repository's code, which is refused under ${event}.`,
      'Run it in a workflow that starts on pull_request.',
    );
  }
}

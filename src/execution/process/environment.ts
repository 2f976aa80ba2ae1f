/** The Action's inputs and state, the runner's tokens and services, and the files through which a step gives orders. */
const WITHHELD =
  /^(INPUT_.*|ACTIONS_(RUNTIME|RESULTS|CACHE|ID_TOKEN)_.*|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST|TOKEN))$/i;

/** The environment for the repository's code. This prevents accidents; it is no sandbox. */
export function cleanEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.test(name)));
}

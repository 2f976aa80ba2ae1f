import { setFlagsFromString } from 'node:v8';

/** Below this, optimising the parsers and the analysis costs more time than it saves. */
const WORTH_OPTIMISING_BYTES = 1_000_000;
/** Inlining is half of the optimiser's work on JavaScript. */
const FOR_SHORT_RUNS = ['--no-wasm-tier-up', '--no-wasm-dynamic-tiering', '--no-turbo-inlining'];

let isChosen = false;

/** Chooses how hard V8 optimises, once for the process and before a parser loads. `bytes` is how much source the first caller has. */
export function warmUpFor(bytes: number): void {
  if (!isChosen && bytes < WORTH_OPTIMISING_BYTES) for (const flag of FOR_SHORT_RUNS) setFlagsFromString(flag);
  isChosen = true;
}

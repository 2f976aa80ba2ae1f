// Vite would rewrite the imports of the runner, which must reach the very modules that the worker has loaded.
import { createRequire } from 'node:module';

export default await createRequire(`${process.env.PTG_SUPPORT}/`)('./vitest-warm.cjs').loadRunner();

import { join } from 'node:path';
import { observer } from '../steering/javascript-observation.js';
import type { StartWorker } from '../steering/worker.js';

export const startWorker: StartWorker = (workbench) => ({
  observe: observer(workbench, [`--reporter=${join(workbench.folders.support, 'vitest-trace-reporter.mjs')}`]),
  dispose: async () => {},
});

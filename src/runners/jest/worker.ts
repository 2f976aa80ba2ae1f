import { join } from 'node:path';
import { observer } from '../steering/javascript-observation.js';
import type { StartWorker } from '../steering/worker.js';

export const startWorker: StartWorker = (workbench) => ({
  observe: observer(workbench, [`--runner=${join(workbench.folders.support, 'jest-trace-runner.cjs')}`]),
  dispose: async () => {},
});

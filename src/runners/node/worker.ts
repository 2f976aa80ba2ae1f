import { join } from 'node:path';
import { observer } from '../steering/javascript-observation.js';
import type { StartWorker } from '../steering/worker.js';

export const startWorker: StartWorker = (workbench) => ({
  observe: observer(workbench, ['-r', join(workbench.folders.support, 'node-trace.cjs')]),
  dispose: async () => {},
});

import { observer } from '../steering/javascript-observation.js';
import type { StartWorker } from '../steering/worker.js';

export const startWorker: StartWorker = (workbench) => ({
  // Its reporter follows the tests.
  observe: observer(workbench, []),
  dispose: async () => {},
});

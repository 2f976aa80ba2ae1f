import { join } from 'node:path';
import { ServingCommand, type Session } from '../steering/javascript-session.js';
import { warmWorker } from '../steering/javascript-warm.js';
import type { StartWorker } from '../steering/worker.js';

export const startWorker: StartWorker = (workbench) => {
  const runner = (name: string): string => `--runner=${join(workbench.folders.support, name)}`;

  async function open(): Promise<Session | null> {
    const command = new ServingCommand<'PTG_RUNS'>(workbench);
    const options = [runner('jest-warm-runner.cjs')];
    await command.start(['PTG_RUNS'], { targets: null, stopAtFirstFailure: false, options });
    if (!(await command.greeting('PTG_RUNS'))) return command.close().then(() => null);
    return { run: (request) => command.ask('PTG_RUNS', request), close: () => command.close() };
  }

  return warmWorker(workbench, [runner('jest-trace-runner.cjs')], { isolates: true, kindOf: () => 'any', open });
};

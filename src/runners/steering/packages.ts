// Steers a command that starts a runner in each of several packages.
import { posix } from 'node:path';
import type { Driver, TestTarget } from './driver.js';
import type { Invocation } from './recognise.js';
import type { CommandResult, LineUse, Observation, StartWorker, Workbench } from './worker.js';

/** The package nearest above a file. */
export function packageOf(packages: readonly Invocation[], file: string): Invocation | undefined {
  return packages
    .filter(({ folder }) => file.startsWith(posix.join(folder, '/')))
    .sort((left, right) => right.folder.length - left.folder.length)[0];
}

export function targetsIn(packages: readonly Invocation[], one: Invocation, all: readonly TestTarget[]): TestTarget[] {
  return all.filter(({ file }) => packageOf(packages, file) === one);
}

/** Stands for the runners of all the packages. Each package's own driver makes its part of the command line. */
export function jointDriver(first: Driver, packages: readonly Invocation[]): Driver {
  const name = [...new Set(packages.map(({ driver }) => driver.name))].join(', ');
  const loaders = packages.flatMap(({ driver }) => driver.loadWorker ?? []);
  const loadWorker = async (): Promise<StartWorker> =>
    jointWorker(packages, await Promise.all(loaders.map((load) => load())));
  return { ...first, name, loadWorker: loaders.length === packages.length ? loadWorker : undefined };
}

/** It observes the packages in turn. None stays warm, since each would need its own edits in the one tree. */
function jointWorker(packages: readonly Invocation[], starters: readonly StartWorker[]): StartWorker {
  return (workbench) => ({
    async observe(watched, targets): Promise<Observation> {
      const observations: Observation[] = [];
      for (const [index, one] of packages.entries()) {
        const own = targets && targetsIn(packages, one, targets);
        if (own?.length === 0) continue;
        const worker = (starters[index] as StartWorker)(narrowed(workbench, one.folder), []);
        try {
          observations.push(await worker.observe(watched, own));
        } finally {
          await worker.dispose();
        }
      }
      return {
        run: jointResult(observations.map(({ run }) => run)),
        lines: new Map(watched.flatMap((path) => jointLines(path, observations))),
        opaqueTests: observations.flatMap(({ opaqueTests }) => opaqueTests),
      };
    },
    dispose: async (): Promise<void> => {},
  });
}

function narrowed(workbench: Workbench, onlyPackage: string): Workbench {
  return {
    ...workbench,
    run: (request) => workbench.run({ ...request, steering: { ...request.steering, onlyPackage } }),
  };
}

function jointResult(runs: readonly CommandResult[]): CommandResult {
  const failed = runs.find(({ status }) => status !== 0);
  return {
    status: failed ? failed.status : 0,
    timedOut: runs.some(({ timedOut }) => timedOut),
    seconds: runs.reduce((sum, { seconds }) => sum + seconds, 0),
    output: (failed ?? runs.at(-1))?.output ?? '',
    outcomes: runs.flatMap(({ outcomes }) => outcomes),
  };
}

/** A file that one package could not observe stays unknown: that package's tests may run any line of it. */
function jointLines(path: string, observations: readonly Observation[]): [string, Map<number, LineUse>][] {
  const joint = new Map<number, LineUse>();
  for (const { lines } of observations) {
    const uses = lines.get(path);
    if (!uses) return [];
    for (const [line, { tests, shared }] of uses) {
      const known = joint.get(line) ?? { tests: [], shared: false };
      joint.set(line, { tests: [...known.tests, ...tests], shared: known.shared || shared });
    }
  }
  return observations.length > 0 ? [[path, joint]] : [];
}

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type RunReply, type RunRequest, ServingCommand, type Session } from '../steering/javascript-session.js';
import { warmWorker } from '../steering/javascript-warm.js';
import type { StartWorker, Workbench } from '../steering/worker.js';

type Kinds = Readonly<Record<string, string | null>>;

/** Vite may refuse a file outside the project, but leaves one below `node_modules` to Node. */
function reporterOption({ folders }: Workbench, name: string): string {
  const folder = join(folders.temp, 'ptg-reporters', 'node_modules');
  mkdirSync(folder, { recursive: true });
  const reporter = pathToFileURL(join(folders.support, name));
  writeFileSync(join(folder, name), `export { default } from ${JSON.stringify(reporter)};`);
  return `--reporter=${join(folder, name)}`;
}

/** Vitest's main process, which transforms files, answers on PTG_FILES, and its worker on PTG_RUNS. */
export const startWorker: StartWorker = (workbench) => {
  const { dir, temp } = workbench.folders;
  let kinds: Kinds | undefined;
  const kindOf = (file: string): string | null => (kinds ? (kinds[file] ?? null) : 'unknown');

  async function open(file: string): Promise<Session | null> {
    const command = new ServingCommand<'PTG_FILES' | 'PTG_RUNS'>(workbench);
    const options = [reporterOption(workbench, 'vitest-warm-reporter.mjs')];
    const steering = { targets: [{ file, titles: [] }], stopAtFirstFailure: false, options };
    // Vitest keeps transformed code in the temporary folder, which is cleaned between runs but for such a name.
    const env = { PTG_FIRST_FILE: join(dir, file), TMPDIR: join(temp, 'ptg-vitest'), PTG_TMPDIR: temp };
    mkdirSync(env.TMPDIR, { recursive: true });
    await command.start(['PTG_FILES', 'PTG_RUNS'], steering, env);
    kinds = (await command.greeting<{ kinds: Kinds }>('PTG_FILES'))?.kinds ?? kinds ?? {};
    const isReady = kindOf(join(dir, file)) !== null && (await command.greeting('PTG_RUNS'));
    if (!isReady) return command.close().then(() => null);
    return {
      async run(request: RunRequest): Promise<RunReply | null> {
        return (await command.ask('PTG_FILES', request)) ? command.ask('PTG_RUNS', request) : null;
      },
      close: () => command.close(),
    };
  }

  return warmWorker(workbench, [reporterOption(workbench, 'vitest-trace-reporter.mjs')], {
    isolates: false,
    kindOf,
    open,
  });
};

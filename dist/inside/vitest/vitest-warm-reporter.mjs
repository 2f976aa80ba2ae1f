// In Vitest's main process: installs the warm runner, and drops the transformed code of a file that has changed.
import { readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { serve } from './serve.cjs';
import { addSupportFile, serverOf } from './vitest-projects.mjs';

/** Files of one kind can share a worker. A file that cannot run warm has none. */
async function kindsOf(vitest) {
  const kinds = {};
  for (const spec of await (vitest.globTestSpecifications ?? vitest.globTestFiles).call(vitest)) {
    const [project, file] = spec.moduleId ? [spec.project, spec.moduleId] : spec;
    const { browser, environmentMatchGlobs, pool, poolMatchGlobs, runner } = project.config;
    const isPlain = !browser?.enabled && !runner && /^(forks|threads)$/.test(pool) && !poolMatchGlobs?.length;
    const pragmas = readFileSync(file, 'utf8').match(/@(vitest|jest)-environment.*/g);
    const kind = [vitest.projects.indexOf(project), pragmas, environmentMatchGlobs?.length ? file : ''].join();
    // A file of two projects would need two workers.
    kinds[file] = isPlain && !(file in kinds) ? kind : null;
  }
  return kinds;
}

function forget(project, file) {
  const server = serverOf(project);
  for (const { moduleGraph } of [server, ...Object.values(server.environments ?? {})]) moduleGraph.onFileChange(file);
  // Before Vitest 4 there is a second cache, which compares times in whole milliseconds.
  for (const cache of Object.values(project.vitenode?.fetchCaches ?? {})) cache.delete(file);
}

export default class {
  async onInit(vitest) {
    process.env.PTG_VITEST = createRequire(realpathSync(process.argv[1])).resolve('vitest/package.json');
    for (const { config } of vitest.projects) if (config.typecheck) config.typecheck.enabled = false;
    const kinds = await kindsOf(vitest);
    for (const project of vitest.projects) project.config.runner = addSupportFile(project, 'vitest-warm-runner.mjs');
    serve(process.env.PTG_FILES, { kinds }, ({ changed }) => {
      for (const project of vitest.projects) for (const file of changed) forget(project, file);
      return {};
    });
  }
}

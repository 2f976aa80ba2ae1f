// Keeps one worker of Vitest, with its environment, and runs a test file in it whenever it is asked to.
const { createRequire } = require('node:module');
const { dirname, join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { serveRuns } = require('./serve.cjs');
const { keepLibraryHooks, rememberRealm } = require('./vitest-realm.cjs');

const load = (manifest, name) => import(pathToFileURL(join(dirname(manifest), 'dist', name)).href);

/** Each task below a suite, with its titles. */
function* tasksIn(suite, above = []) {
  for (const task of suite.tasks ?? []) {
    const titles = task.tasks && task.name === '' ? above : [...above, task.name];
    yield { task, titles };
    yield* tasksIn(task, titles);
  }
}

function skipAllBut(file, wanted) {
  const names = new Set(wanted.map((titles) => JSON.stringify(titles)));
  // Children first, so that a suite with nothing left to run skips its hooks too.
  for (const { task, titles } of [...tasksIn(file)].reverse()) {
    const isWanted = task.tasks?.some(({ mode }) => mode !== 'skip') ?? names.has(JSON.stringify(titles));
    if (!isWanted) task.mode = 'skip';
  }
}

function outcomesOf(file) {
  const outcome = ({ result }, titles, status) => ({
    titles,
    status,
    message: String(result.errors?.[0]?.stack ?? result.errors?.[0]?.message ?? ''),
    seconds: (result.duration ?? 0) / 1000,
  });
  const tasks = [...tasksIn(file)];
  const outcomes = tasks
    .filter(({ task }) => !task.tasks && /^(pass|fail)$/.test(task.result?.state))
    .map(({ task, titles }) => outcome(task, titles, task.result.state === 'pass' ? 'passed' : 'failed'));
  if (file.result?.state !== 'fail' || outcomes.some(({ status }) => status === 'failed')) return outcomes;
  // With tests, it is a hook that failed.
  const culprit = tasks.find(({ task }) => task.result?.errors)?.task ?? file;
  return [...outcomes, outcome(culprit, [], tasks.length > 0 ? 'failed' : 'unloadable')];
}

/** Every module of the project is evaluated again, and those in `changed` are fetched again. */
function resetModules(vi, state, changed) {
  vi.resetModules();
  globalThis.__vitest_mocker__?.reset?.();
  state.mockMap?.clear();
  const { evaluatedModules, moduleCache } = state;
  for (const [id, module] of [...(evaluatedModules?.idToModuleMap ?? moduleCache)]) {
    if (!id.startsWith('mock:') && !changed.includes(id.replace(/\?.*/, ''))) continue;
    if (evaluatedModules) evaluatedModules.invalidateModule(module);
    else moduleCache.delete(id);
  }
}

exports.loadRunner = async () => {
  const manifest = process.env.PTG_VITEST;
  const { vi, TestRunner } = await load(manifest, 'index.js');
  const Runner = TestRunner ?? (await load(manifest, 'runners.js')).VitestTestRunner;
  const { startTests } = await load(createRequire(manifest).resolve('@vitest/runner/package.json'), 'index.js');

  /** Unlike the runner that Vitest made, it reports nothing to the main process. */
  function runnerFor(original, titles, addLibraryHooks) {
    class OneRun extends Runner {
      onCollected([file]) {
        if (titles) skipAllBut(file, titles);
      }
      importFile(path, source) {
        addLibraryHooks();
        return super.importFile(path, source);
      }
      onAfterRunTask(test) {
        if (test.result?.state === 'fail') this.cancelRun = true;
        return super.onAfterRunTask(test);
      }
    }
    const runner = new OneRun(original.config);
    for (const injected of ['__vitest_executor', 'moduleRunner', '_otel']) runner[injected] = original[injected];
    return runner;
  }

  return class extends Runner {
    async onBeforeCollect(paths) {
      // The command's filter may match more files than the one that this session is for.
      if (!paths.includes(process.env.PTG_FIRST_FILE)) return;
      process.env.TMPDIR = process.env.PTG_TMPDIR;
      const state = globalThis.__vitest_worker__;
      const libraryHooks = keepLibraryHooks();
      const restoreRealm = rememberRealm();
      let trouble;
      for (const event of ['uncaughtException', 'unhandledRejection']) {
        process.on(event, (error) => {
          trouble = `an error was thrown outside the tests: ${error}`;
        });
      }
      await serveRuns(async ({ file, titles, changed }, globals) => {
        resetModules(vi, state, changed);
        Object.assign(globalThis, globals);
        state.filepath = file;
        const [result] = await startTests([file], runnerFor(this, titles, libraryHooks.once()));
        for (const undo of ['useRealTimers', 'restoreAllMocks', 'unstubAllGlobals', 'unstubAllEnvs', 'resetConfig']) {
          vi[undo]();
        }
        const isClean = await restoreRealm();
        return { outcomes: outcomesOf(result), trouble, spent: !isClean };
      });
    }
  };
};

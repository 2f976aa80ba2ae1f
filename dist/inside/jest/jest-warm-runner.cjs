// Takes the place of Jest's runner, and runs a test file whenever it is asked to. Each run gets a new sandbox.
const { JestRunner, withSetup } = require('./jest-base.cjs');
const { serveRuns } = require('./serve.cjs');

const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

function outcomesOf({ testExecError, testResults }) {
  const outcomes = testResults
    .filter(({ status }) => status === 'passed' || status === 'failed')
    .map(({ ancestorTitles, title, status, failureMessages, duration }) => ({
      titles: [...ancestorTitles, title],
      status,
      message: failureMessages[0] ?? '',
      seconds: (duration ?? 0) / 1000,
    }));
  if (!testExecError) return outcomes;
  const status = outcomes.length > 0 ? 'failed' : 'unloadable';
  return [...outcomes, { titles: [], status, message: testExecError.message ?? '' }];
}

module.exports = class extends JestRunner {
  runTests(tests, watcher) {
    return serveRuns(async ({ file, titles }, globals) => {
      const names = titles?.map((each) => escaped(each.join(' ')));
      const settings = { ...this._globalConfig, collectCoverage: false, silent: true };
      if (names) settings.testNamePattern = `^(${names.join('|')})$`;
      const outcomes = [];
      const runner = new JestRunner(settings, this._context);
      runner.on('test-file-success', ([, result]) => outcomes.push(...outcomesOf(result)));
      runner.on('test-file-failure', ([, error]) => {
        outcomes.push(...outcomesOf({ testExecError: error, testResults: [] }));
      });
      const chosen = tests.filter((test) => test.path === file).map((test) => withSetup(test, 'jest-bail.cjs'));
      for (const { context } of chosen) context.config.globals = { ...context.config.globals, ...globals };
      // Jest 27 takes three callbacks before the options.
      const callbacks = Array(runner.runTests.length - 3).fill(undefined);
      await runner.runTests(chosen, watcher, ...callbacks, { serial: true });
      return { outcomes };
    });
  }
};

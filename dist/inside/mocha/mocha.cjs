const { write } = require('./report.cjs');

function followTests(runner) {
  const { announce, follow } = require('./trace.cjs');
  let running;
  let file;
  runner.on('suite', (suite) => {
    file = suite.file;
  });
  runner.on('test', (test) => {
    announce(test.file);
    running = test;
  });
  // `afterEach` comes after the test's end, so a test lasts until something else starts.
  const leave = () => {
    running = undefined;
  };
  runner.on('suite', leave).on('suite end', leave);
  runner.on('hook', (hook) => /^"(before|after) all"/.test(hook.title) && leave());
  follow({
    running: () => running,
    testsOf: (test) => [{ file: test.file, titles: test.titlePath() }],
    file: () => file,
  });
}

// Mocha calls it with `new`, so it cannot be an arrow function.
module.exports = function Reporter(runner) {
  // With --parallel the tests run in other processes.
  if (process.env.PTG_TRACE && !runner.isParallelMode?.()) followTests(runner);
  const add = (status) => (test, error) => {
    write(test.file, test.titlePath(), status, error);
    if (error) console.log('FAILED', test.fullTitle(), '\n', error.stack);
  };
  runner.on('pass', add('passed')).on('fail', add('failed')).on('pending', add('skipped'));
  runner.on('end', () => console.log(`${runner.stats.passes} passing, ${runner.stats.failures} failing`));
};

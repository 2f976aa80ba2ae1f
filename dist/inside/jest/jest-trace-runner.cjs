const { JestRunner, withSetup } = require('./jest-base.cjs');

module.exports = class extends JestRunner {
  runTests(tests, ...rest) {
    return super.runTests(
      tests.map((test) => withSetup(test, 'jest-trace.cjs')),
      ...rest,
    );
  }
};

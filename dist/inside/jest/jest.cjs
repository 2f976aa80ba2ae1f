const { write } = require('./report.cjs');

module.exports = class {
  onTestResult(_, { testFilePath, testExecError, testResults }) {
    if (testExecError) write(testFilePath, [], testResults.length ? 'failed' : 'unloadable', testExecError.message);
    for (const { ancestorTitles, title, status, failureMessages } of testResults) {
      const known = status === 'passed' || status === 'failed';
      write(testFilePath, [...ancestorTitles, title], known ? status : 'skipped', failureMessages[0]);
    }
  }
};

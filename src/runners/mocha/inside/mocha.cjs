const { write } = require('./report.cjs');

// Mocha calls it with `new`, so it cannot be an arrow function.
module.exports = function Reporter(runner) {
  const add = (status) => (test, error) => {
    write(test.file, test.titlePath(), status, error);
    if (error) console.log('FAILED', test.fullTitle(), '\n', error.stack);
  };
  runner.on('pass', add('passed')).on('fail', add('failed')).on('pending', add('skipped'));
  runner.on('end', () => console.log(`${runner.stats.passes} passing, ${runner.stats.failures} failing`));
};

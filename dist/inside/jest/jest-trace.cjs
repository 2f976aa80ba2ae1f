// Runs in the sandbox of each test file, and tells the trace which test is under way.
const { announce, follow } = require('./trace.cjs');
const { circusState, testPath } = require('./jest-state.cjs');

const titlesOf = (entry) => (entry.parent ? [...titlesOf(entry.parent), entry.name] : []);
const testsIn = (entry) => entry.children?.flatMap(testsIn) ?? [entry];

if (circusState) announce(testPath);
follow({
  running: () => circusState?.currentlyRunningTest,
  testsOf(test) {
    // Before Jest 30, concurrent tests start ahead of their turn, and so overlap any other.
    const concurrent = testsIn(circusState.rootDescribeBlock).filter((other) => other.concurrent);
    return [test, ...concurrent].map((each) => ({ file: testPath, titles: titlesOf(each) }));
  },
  file: () => testPath,
});

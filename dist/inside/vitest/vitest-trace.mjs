// Runs before each test file, and tells the trace which test is under way.
import { createRequire } from 'node:module';

const { announce, follow } = createRequire(`${process.env.PTG_SUPPORT}/`)('./trace.cjs');
const state = globalThis.__vitest_worker__;
const file = state.filepath;

const isFile = (task) => !task || 'filepath' in task || task.name === '';
const titlesOf = (task) => (task ? [...titlesOf(task.suite), ...(isFile(task) ? [] : [task.name])] : []);
const testsIn = (task) => task.tasks?.flatMap(testsIn) ?? [task];

announce(file);
follow(
  {
    running: () => (state.current && state.current.type !== 'suite' ? state.current : undefined),
    testsOf(test) {
      const together = test.concurrent ? testsIn(test.file).filter((other) => other.concurrent) : [test];
      return together.map((each) => ({ file, titles: titlesOf(each) }));
    },
    file: () => file,
  },
  globalThis,
);

// Follows the tests of one file. Each is an async resource, which shows them without adding a hook to the user's suite.
const { createHook } = require('node:async_hooks');
const { announce, follow } = require('./trace.cjs');

const file = process.argv[1];
const unfinished = new Map();
let running;

const isUnderWay = (test) => test.startTime && !test.endTime;
const isSettingUp = (test) => test.hooks?.before?.some((hook) => hook.startTime && !hook.passed && !hook.error);
const titlesOf = (test) => (test.parent ? [...titlesOf(test.parent), test.name] : []);

function update() {
  const tests = [];
  for (const [id, test] of unfinished) {
    if (test.constructor.name !== 'Test' || !test.parent) continue;
    if (test.endTime) unfinished.delete(id);
    else if (test.startTime) tests.push(test);
  }
  running = tests.length > 0 ? tests : undefined;
}

// The process that only starts the others has no such variable.
if (process.env.NODE_TEST_CONTEXT && file) {
  let isAnnounced = false;
  createHook({
    init(id, type, _trigger, resource) {
      if (type !== 'Test') return;
      unfinished.set(id, resource);
      if (!isAnnounced) announce(file);
      isAnnounced = true;
    },
    before(id) {
      if (unfinished.has(id)) update();
    },
  }).enable();
  follow({
    running() {
      if (running && !running.every(isUnderWay)) update();
      return running?.some((test) => isSettingUp(test.parent)) ? undefined : running;
    },
    testsOf: (tests) => tests.map((test) => ({ file, titles: titlesOf(test) })),
    file: () => file,
  });
}

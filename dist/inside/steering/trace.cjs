// Notes who runs each watched line, one JSON record a line, in the file that PTG_TRACE names. Every Node process of an
// observed run loads it. Until a runner's own file calls `follow`, all that runs is outside any test.
const childProcess = require('node:child_process');
// Taken now, since tests replace them with spies.
const { openSync, writeSync } = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const vm = require('node:vm');
const threads = require('node:worker_threads');

const { stringify } = JSON;
const trace = openSync(process.env.PTG_TRACE, 'a');
const write = (record) => writeSync(trace, `${stringify(record)}\n`);

let runner = { running() {}, file() {} };
// A runner that gives each test file modules of its own loads this one anew too.
const announced = new Set();
let owner;
let seen = new Set();

function onLine(file, line) {
  const running = runner.running();
  if (running !== owner) {
    owner = running;
    seen = new Set();
  }
  const key = line * 65536 + file;
  if (seen.has(key)) return;
  seen.add(key);
  write({ file, line, tests: running ? runner.testsOf(running) : [] });
}

function onStart(program) {
  // Loaders of TypeScript start it.
  if (/[\\/]@?esbuild[\\/]/.test(String(program))) return;
  const running = runner.running();
  write({ opaque: running ? runner.testsOf(running) : [{ file: runner.file(), titles: [] }] });
}

// Jest loads this file again for each test file, but has one `child_process` for all, which so keeps the listener.
const listener = Symbol.for('ptg.onStart');
const listen = (value) => Object.defineProperty(childProcess, listener, { value, configurable: true });

function watchStarts() {
  listen(() => {});
  const watch = (holder, name, trap, matters = () => true) => {
    holder[name] = new Proxy(holder[name], {
      [trap](...args) {
        const [first] = trap === 'apply' ? args[2] : args[1];
        if (matters(first)) childProcess[listener](first?.file ?? first);
        return Reflect[trap](...args);
      },
    });
  };
  watch(childProcess.ChildProcess.prototype, 'spawn', 'apply');
  for (const name of ['spawnSync', 'execSync', 'execFileSync']) watch(childProcess, name, 'apply');
  watch(threads, 'Worker', 'construct');
  // Another context lacks the global, so a watched script runs unseen there.
  const isWatched = (code) => String(code).includes('__ptgLine');
  for (const name of ['runInContext', 'runInNewContext']) watch(vm, name, 'apply', isWatched);
  syncBuiltinESMExports();
}

function expose(global) {
  Object.defineProperty(global, '__ptgLine', { value: onLine, configurable: true, writable: true });
}

/**
 * `running()` gives an object that stands for the tests under way, or nothing between tests. `testsOf(running)` names
 * them, and `file()` gives the test file.
 */
exports.follow = (source, global = globalThis) => {
  runner = source;
  expose(global);
  listen(onStart);
};

/** The tests of a file that is never announced ran out of sight, as in a browser. */
exports.announce = (testFile) => {
  announced.add(testFile);
  write({ followed: testFile, sharesModules: announced.size > 1 });
};

expose(globalThis);
if (!(listener in childProcess)) watchStarts();

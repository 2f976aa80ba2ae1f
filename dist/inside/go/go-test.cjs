// `go test -exec` starts this in each package's folder, with the test binary and its arguments.
const { spawn } = require('node:child_process');
const { readdirSync, readFileSync } = require('node:fs');
const { dirname, join, resolve } = require('node:path');
const { createInterface } = require('node:readline');
const { observe } = require('./go-coverage.cjs');
const { write } = require('./report.cjs');

/** Starts each line that the testing package itself prints, under `-test.v=test2json`. */
const FRAME = '\x16';
const STATUSES = { PASS: 'passed', FAIL: 'failed', SKIP: 'skipped' };
const { PTG_FILTER, PTG_SCRATCH, PTG_GO_COVERAGE } = process.env;
const [binary, ...given] = process.argv.slice(2);

const sources = readdirSync('.')
  .filter((name) => name.endsWith('_test.go'))
  .map((name) => ({ file: resolve(name), text: readFileSync(name, 'utf8') }));

/** The file of each function, or of each method, that may be a test. */
function declared(receiver) {
  const pattern = new RegExp(`^func ${receiver}((?:Test|Example|Fuzz)[^\\s(]*)\\(`, 'gm');
  return new Map(sources.flatMap(({ file, text }) => [...text.matchAll(pattern)].map(([, name]) => [name, file])));
}
const [functions, methods] = [declared(''), declared('\\([^)]*\\) ')];

/** A subtest is part of its test, unless it is the method of a suite. */
function testNamed(name) {
  const titles = name.split('/');
  const file = titles.length === 1 ? functions.get(name) : titles.length === 2 ? methods.get(titles[1]) : undefined;
  return file && { file, titles };
}

/** The options that leave only the wanted tests; null where this package has none. */
function narrowing() {
  if (!PTG_FILTER) return [];
  const wanted = JSON.parse(readFileSync(PTG_FILTER, 'utf8'))
    .map(({ file, titles }) => ({ file: join(PTG_SCRATCH, file), titles }))
    .filter(({ file }) => dirname(file) === process.cwd());
  if (wanted.length === 0) return null;
  const inSuite = ({ file, titles }) => titles.length !== 1 && [...methods.values()].includes(file);
  if (wanted.some(inSuite) || given.some((word) => word.startsWith('-test.run'))) return [];
  const isWanted = ([name, file]) => wanted.some((test) => test.file === file && (test.titles[0] ?? name) === name);
  return [
    `-test.run=^(${[...functions]
      .filter(isWanted)
      .map(([name]) => name)
      .join('|')})$`,
  ];
}

/** Passes the output on, and reports each test as it ends. Gives the exit status and the tests that ran. */
async function run(args) {
  const child = spawn(binary, [...args, '-test.v=test2json'], { stdio: ['inherit', 'pipe', 'inherit'] });
  const exit = new Promise((done) => child.on('close', (status) => done(status ?? 1)));
  const keepsFrames = given.includes('-test.v=test2json');
  const running = new Map();
  const ran = [];
  let current = '';
  let hasFailure = false;
  for await (const line of createInterface({ input: child.stdout })) {
    const [printed, framed = ''] = line.split(FRAME);
    if (keepsFrames || !/^=== NAME/.test(framed)) console.log(keepsFrames ? line : printed + framed);
    const top = current.split('/')[0];
    if (printed.trim() && running.has(top)) running.set(top, running.get(top) || printed.trim());
    const [, step, started] = /^=== (RUN|CONT|NAME) +(\S*)/.exec(framed) ?? [];
    if (step) current = started;
    if (step === 'RUN') running.set(started, '');
    const [, status, name] = /^\s*--- (PASS|FAIL|SKIP): (\S+)/.exec(framed) ?? [];
    const test = status && testNamed(name);
    if (test) write(test.file, test.titles, STATUSES[status], status === 'FAIL' ? running.get(name.split('/')[0]) : '');
    if (test && status !== 'SKIP') ran.push(test);
    hasFailure ||= Boolean(test) && status === 'FAIL';
    running.delete(name);
  }
  const status = await exit;
  if (status !== 0 && !hasFailure) {
    // A crash ends the binary in the middle of a test, or before the first.
    const test = testNamed(
      [current, ...running.keys()].map((name) => name.split('/')[0]).find((name) => running.has(name)) ?? '',
    );
    if (test) write(test.file, test.titles, 'failed', 'The test binary ended while it ran.');
    else if (ran.length === 0)
      write(sources[0]?.file, [], 'unloadable', 'The test binary ended before its first test.');
  }
  return { status, ran };
}

async function main() {
  const options = narrowing();
  if (!options) return 0;
  const args = [...given, ...options];
  const startsProcesses = sources.some(({ text }) => /"os\/exec"|\/testscript"/.test(text));
  return (await (PTG_GO_COVERAGE ? observe(binary, args, run, startsProcesses) : run(args))).status;
}

main().then((status) => {
  process.exitCode = status;
});

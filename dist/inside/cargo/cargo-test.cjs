// Is given a `cargo test` or `cargo nextest run` command. It narrows that to the wanted tests, runs it and reports each test.
const { spawn, spawnSync } = require('node:child_process');
const { readFileSync } = require('node:fs');
const { basename, dirname, join, relative, resolve } = require('node:path');
const { createInterface } = require('node:readline');
const { testNamed, titledExamples } = require('./cargo-names.cjs');
const { write } = require('./report.cjs');

const { PTG_FILTER, PTG_SCRATCH, TMPDIR } = process.env;
/** Options that would change the output, or the place of the build. */
const DROPPED = /^(-q|--(quiet|no-?capture|show-output|(no-)?fail-fast|ptg-.*))$/s;
const DROPPED_WITH_VALUE = /^--(color|format|message-format|target-dir|(final-)?status-level)(=|$)/;
const TAKES_VALUE =
  /^(-[pFjEPZ]|--(package|exclude|features|test|bin|example|bench|jobs|(cargo-)?profile|target|manifest-path|config(-file)?|filterset|skip|test-threads|retries))$/;
const STATUSES = { ok: 'passed', PASS: 'passed', LEAK: 'passed', ignored: 'skipped', SKIP: 'skipped' };

const [cargo, ...given] = process.argv.slice(2);
const words = given.filter(
  (word, at) =>
    !DROPPED.test(word) && !DROPPED_WITH_VALUE.test(word) && DROPPED_WITH_VALUE.exec(given[at - 1] ?? '')?.[2] !== '',
);
const end = words.includes('--') ? words.indexOf('--') : words.length;
const [own, harness] = [words.slice(0, end), words.slice(end + 1)];
const toolchain = own.slice(0, own[0].startsWith('+') ? 1 : 0);
const isNextest = own[toolchain.length] === 'nextest';

// A folder of its own keeps the build warm between runs, and keeps mutants out of the user's.
const build = join(TMPDIR, 'ptg-cargo');
const env = {
  ...process.env,
  CARGO_TARGET_DIR: build,
  CARGO_BUILD_BUILD_DIR: build,
  CARGO_TERM_COLOR: 'never',
  CARGO_TERM_QUIET: 'false',
  RUST_TEST_NOCAPTURE: undefined,
  NEXTEST_STATUS_LEVEL: 'pass',
  NEXTEST_FINAL_STATUS_LEVEL: 'none',
  NEXTEST_NO_TESTS: 'pass',
};

function readWorkspace() {
  const manifest = own.filter((word, at) => word.startsWith('--manifest-path') || own[at - 1] === '--manifest-path');
  const args = [...toolchain, 'metadata', '--no-deps', '--format-version=1', ...manifest];
  const { status, stdout } = spawnSync(cargo, args, { env, encoding: 'utf8', maxBuffer: 2 ** 28 });
  const { packages = [], workspace_root: root = '.' } = status === 0 ? JSON.parse(stdout) : {};
  const programs = packages.flatMap(({ name: owner, targets }) =>
    targets.map(({ name, kind: [kind], src_path: file }) => {
      const isLibrary = /lib$|^proc-macro$/.test(kind);
      const id = isLibrary ? owner : `${owner}::${kind === 'test' ? '' : `${kind}/`}${name}`;
      return { name, file, id, kind: isLibrary ? 'lib' : kind };
    }),
  );
  return { root, programs };
}
const workspace = readWorkspace();

function wantedTests() {
  const named = given.find((word) => word.startsWith('--ptg-only='))?.replace(/^[^=]*=/, '');
  if (!named && !PTG_FILTER) return null;
  const tests = JSON.parse(named ?? readFileSync(PTG_FILTER, 'utf8'));
  return tests.map(({ file, titles }) => ({ file: resolve(named ? '.' : PTG_SCRATCH, file), titles }));
}

const isExample = ({ titles }) => titles[0]?.startsWith('doc test ');

/** Linking takes most of the time, so only the programs that hold the tests are built. */
function programOptions(wanted) {
  const mayBeExample = (test) =>
    isExample(test) || (test.titles.length === 0 && /\/\/[/!]\s*(```|~~~)/.test(readFileSync(test.file, 'utf8')));
  if (
    wanted.some(mayBeExample) ||
    own.some((word) => /^--(lib|doc|all-targets|(bin|test|example|bench)(e?s)?)(=|$)/.test(word))
  )
    return [];
  // Only a run has shown that the command's packages have such a program.
  if (PTG_FILTER) return ['--tests'];
  const options = wanted.map(({ file }) => {
    const near = workspace.programs.filter((program) => file.startsWith(dirname(program.file)));
    const started = near.find((program) => program.file === file && program.kind === 'test');
    if (started) return `--test=${started.name}`;
    return near.length > 0 && near.every(({ kind }) => kind === 'lib') ? '--lib' : '--tests';
  });
  return [...new Set(options)];
}

/** Filters add up, so a command that has its own is left as it is. Each matches any name that holds it. */
function nameFilters(wanted) {
  const rest = [...own.slice(toolchain.length + (isNextest ? 2 : 1)), ...harness];
  if (rest.some((word, at) => word === '--exact' || (!word.startsWith('-') && !TAKES_VALUE.test(rest[at - 1] ?? ''))))
    return [];
  const filters = wanted.flatMap((test) => {
    const examples = relative(workspace.root, test.file);
    if (test.titles.length > 0) return isExample(test) ? examples : test.titles.join('::');
    if (workspace.programs.some(({ file }) => file === test.file)) return '';
    return [examples, `${basename(test.file.replace(/\/mod\.rs$/, ''), '.rs')}::`];
  });
  return filters.includes('') || filters.join(' ').length > 100_000 ? [] : [...new Set(filters)];
}

/** Passes the output on. A test that passes is reported at once, since a time-out may end the run. */
async function report(output) {
  const failures = new Map();
  const examples = [];
  let roots = [];
  let quoted;
  const note = (name, word) => {
    const test = testNamed(roots, name);
    const status = STATUSES[word] ?? 'failed';
    if (status === 'failed') failures.set(name, { ...test, said: '' });
    else write(test.file, test.titles, status, '');
  };
  for await (const line of createInterface({ input: output })) {
    console.log(line);
    const [, source, program] = /^\s+Running (?:unittests )?(\S+\.rs) \(.*?([^/]+)-[\da-f]+\)/.exec(line) ?? [];
    const [, word, id, listed] =
      /^\s+(?:TRY \d+ )?(PASS|LEAK|FAIL|SIG\w+|ABORT|TIMEOUT) \[.*?\] +(?:\(.*?\) +)?(\S+) +(\S+)$/.exec(line) ?? [];
    const [, name, result] = /^test (.+?)(?: - should panic)? \.\.\. (ok|FAILED|ignored)\b/.exec(line) ?? [];
    const [, file, item, at] = /^(\S+\.rs) - (?:(.*) )?\(line (\d+)\)$/.exec(name ?? '') ?? [];
    const overflowed = /^thread '(.+)'.* has overflowed its stack/.exec(line)?.[1];
    if (source) {
      const fits = (each) => each.file.endsWith(source) && each.name.replaceAll('-', '_') === program;
      roots = workspace.programs.filter(fits).map((each) => each.file);
    } else if (isNextest && word) {
      roots = workspace.programs.filter((each) => each.id === id).map((each) => each.file);
      // A retry that passes takes back the failure.
      failures.delete(listed);
      note(listed, word);
      quoted = failures.get(listed);
    } else if (!isNextest && file && result !== 'ignored') {
      examples.push({ name, file: join(workspace.root, file), item: item ?? '', line: Number(at), result, said: '' });
    } else if (!isNextest && (name || overflowed) && !/\(line \d+\)/.test(name)) {
      note(name ?? overflowed, result);
    } else if (/^---- (.+) stdout ----$/.test(line)) {
      const heading = line.slice('---- '.length, -' stdout ----'.length);
      quoted = failures.get(heading) ?? examples.find((example) => example.name === heading);
    } else if (quoted && quoted.said.length < 2000) quoted.said += `${line}\n`;
  }
  for (const { file, titles, said } of failures.values()) write(file, titles, 'failed', said.trim());
  for (const { file, titles, result, said } of titledExamples(examples)) {
    const failure = /^error(\[E\d+\])?: /m.test(said) ? 'unloadable' : 'failed';
    write(file, titles, result === 'ok' ? 'passed' : failure, said.trim());
  }
}

const wanted = wantedTests();
const afterDashes = [...harness, ...(wanted ? nameFilters(wanted) : [])];
const args = [
  ...own,
  ...(wanted ? programOptions(wanted) : []),
  ...(given.includes('--ptg-stop') ? [] : ['--no-fail-fast']),
  ...(afterDashes.length > 0 ? ['--', ...afterDashes] : []),
];
// Cargo names a program on one stream and its tests on the other, so both share a pipe that keeps their order.
const child = spawn('sh', ['-c', 'exec "$@" 2>&1', 'sh', cargo, ...args], {
  env,
  stdio: ['inherit', 'pipe', 'inherit'],
});
const exit = new Promise((done) => child.on('close', (status) => done(status ?? 1)));
report(child.stdout).then(async () => {
  process.exitCode = await exit;
});

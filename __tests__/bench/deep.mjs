// Times deep mode against running the whole test command once for each probe, and `affected --run` against the whole
// suite. Each survivor is then confirmed: its edit is made in the checkout, and the test command must pass there.
//
//   node __tests__/bench/deep.mjs CHECKOUT "TEST COMMAND" BASE...HEAD [BASE...HEAD ...]
//
// CHECKOUT is a clean clone in which the tests have been run once, so that their caches are warm.
// It is left at the last HEAD.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const [checkout, testCommand, ...ranges] = process.argv.slice(2);
if (ranges.length === 0) throw new Error('Usage: deep.mjs CHECKOUT "TEST COMMAND" BASE...HEAD ...');
const cli = join(resolve(process.env.PTG_DIST ?? join(import.meta.dirname, '../../dist')), 'cli.js');
const git = (...args) => execFileSync('git', args, { cwd: checkout, encoding: 'utf8' });
if (git('status', '--porcelain', '--untracked-files=no')) throw new Error(`${checkout} has uncommitted changes.`);

/** Wall and CPU seconds. The shell's `times` counts every descendant that was waited for. */
function timed(...command) {
  const started = performance.now();
  const { status, output } = spawnSync(
    'bash',
    ['-c', '"$@" 3>&-; status=$?; times >&3; exit $status', 'bash', ...command],
    {
      cwd: checkout,
      encoding: 'utf8',
      maxBuffer: Infinity,
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    },
  );
  const cpu = [...output[3].matchAll(/(\d+)m([\d.]+)s/g)].reduce((sum, [, m, s]) => sum + 60 * m + Number(s), 0);
  return { status, stdout: output[1], stderr: output[2], wall: (performance.now() - started) / 1000, cpu };
}

const suite = () => timed('sh', '-c', testCommand);
const tool = (...args) => timed(process.execPath, cli, ...args, '--format', 'json', '--test-command', testCommand);

/** The file with a probe's edit, made from what the report shows alone. */
function edited(text, { line, kind, original, replacement }) {
  const lineStart = text.split('\n', line - 1).join('\n').length;
  // What a rollback changes may start above the first changed statement.
  const above = kind === 'rollback' ? text.lastIndexOf(original, text.indexOf('\n', lineStart + 1)) : -1;
  const start = above >= 0 ? above : text.indexOf(original, lineStart);
  if (start < 0) throw new Error(`Line ${line} does not hold: ${original}`);
  return text.slice(0, start) + replacement + text.slice(start + original.length);
}

function passesInCheckout(probe) {
  const file = join(checkout, probe.file);
  const text = readFileSync(file, 'utf8');
  try {
    writeFileSync(file, edited(text, probe));
    return suite().status === 0;
  } finally {
    writeFileSync(file, text);
  }
}

const seconds = ({ wall, cpu }, times = 1) => `${(wall * times).toFixed(1)} (${(cpu * times).toFixed(1)})`;
console.log(
  '| Head | Probes | Survivors confirmed | Deep mode | Once a probe | Ratio | `affected --run` | Whole suite |',
);
console.log('|---|---|---|---|---|---|---|---|');
for (const range of ranges) {
  const [base, head] = range.split('...');
  git('checkout', '--quiet', '--detach', head);
  const whole = suite();
  if (whole.status !== 0) throw new Error(`The tests fail at ${head}:\n${whole.stdout.slice(-2000)}`);
  const deep = tool('check', '--base', base, '--deep', '--max-probes', '10');
  const affected = tool('affected', '--base', base, '--run');
  if (deep.status !== 0 || affected.status !== 0) throw new Error(deep.stderr + affected.stderr);

  const report = JSON.parse(deep.stdout);
  if (report.deep.baseline_failure) throw new Error(report.deep.baseline_failure.output);
  const probes = [...report.probes.results, ...report.rollback_probes.results];
  // Putting all the production code back is one more probe.
  const count = probes.length + Math.sign(report.deep.tests_on_base.length);
  const survivors = probes.filter(({ outcome }) => outcome === 'survived');
  const refuted = survivors.filter((probe) => !passesInCheckout(probe));
  const cells = [
    head.slice(0, 8),
    count,
    `${survivors.length - refuted.length} of ${survivors.length}`,
    seconds(deep),
    seconds(whole, count),
    `${(deep.wall / whole.wall / count).toFixed(2)} (${(deep.cpu / whole.cpu / count).toFixed(2)})`,
    seconds(affected) + (JSON.parse(affected.stdout).whole_suite ? ', all tests' : ''),
    seconds(whole),
  ];
  console.log(`| ${cells.join(' | ')} |`);
  for (const probe of refuted) console.error('Not confirmed:', probe);
  if (refuted.length > 0) process.exitCode = 1;
}

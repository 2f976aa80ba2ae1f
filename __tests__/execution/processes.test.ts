import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runShell } from '../../src/execution/process/shell.js';
import { Daemons } from '../../src/execution/process/strays.js';
import { DIST, isolatedEnv, QUICK_PYTEST } from '../support/process.js';
import { tempDir, writeFiles } from '../support/repository.js';
import { deep, ONE_MUTANT, outcomes, PYTEST, shipping, stateOf } from '../support/runnable-samples.js';

const PATIENTLY = { timeout: 60_000 };
const isRunning = (pid: string) => /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout.toString().trim());

/** With the boundary moved, the test starts a child that leaves the group and ignores SIGTERM, and waits for ever. */
function hanging() {
  const pidFile = join(tempDir(), 'pid');
  const source =
    'import subprocess\nfrom shipping import fee\n\ndef test_free():\n' +
    `    if fee(50) != fee(51):\n        subprocess.run('trap "" TERM; echo $$ > ${pidFile}; exec sleep 600', shell=True, start_new_session=True)\n` +
    '    assert fee(51) == 0\n';
  const pid = () => (existsSync(pidFile) ? readFileSync(pidFile, 'utf8').trim() : '');
  return { repository: shipping(50, {}, { 'tests/test_shipping.py': source }), pid };
}

async function startedAndHanging() {
  const { repository, pid } = hanging();
  const [temporary, before] = [tempDir(), stateOf(repository)];
  const args = [join(DIST, 'cli.js'), 'check', '--base', 'main', '--deep', '--test-command', PYTEST];
  const child = spawn(process.execPath, args, {
    cwd: repository.dir,
    env: isolatedEnv({ ...QUICK_PYTEST, TMPDIR: temporary }),
    stdio: 'ignore',
  });
  onTestFinished(() => void child.kill());
  await expect.poll(pid, PATIENTLY).not.toBe('');
  return { repository, pid: pid(), temporary, before, child };
}

test('a hang times out, counts as killed, and leaves no process', async () => {
  const { repository, pid } = hanging();
  const { report } = await deep(repository, PYTEST, ONE_MUTANT);
  expect(report.probes).toMatchObject({ killed: 1, timed_out: 1, results: [{ outcome: 'timed-out' }] });
  await expect.poll(() => isRunning(pid()), PATIENTLY).toBe(false);
});

test.each(['SIGINT', 'SIGTERM'] as const)('%s ends the tests and removes the scratch trees', async (signal) => {
  const { repository, pid, temporary, before, child } = await startedAndHanging();
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([2, null]);
  expect([stateOf(repository), readdirSync(temporary)]).toEqual([before, []]);
  await expect.poll(() => isRunning(pid), PATIENTLY).toBe(false);
});

test('after SIGKILL the tests end too, and the next run removes what was left', async () => {
  const { repository, pid, temporary, before, child } = await startedAndHanging();
  child.kill('SIGKILL');
  await once(child, 'exit');
  await expect.poll(() => isRunning(pid), PATIENTLY).toBe(false);
  expect(readdirSync(temporary)).not.toEqual([]);
  await repository.check(['--deep', '--test-command', 'true'], { env: { TMPDIR: temporary } });
  expect([stateOf(repository), readdirSync(temporary)]).toEqual([before, []]);
});

test('a spent budget lists what was not run, and does not fail an error-level rule', async () => {
  const { report, status } = await deep(shipping(80), 'sleep 600', ['--time-budget', '0.5', '--fail-on', 'PTG006']);
  expect(new Set(outcomes(report.probes))).toEqual(new Set(['not-run']));
  expect(report.rules.PTG006).toEqual({ state: 'inconclusive', reason: expect.stringContaining('time budget') });
  expect(status).toBe(0);
});

test("the command gets none of the runner's inputs, tokens or command files", async () => {
  const env = {
    'INPUT_GITHUB-TOKEN': 'x',
    INPUT_BASE: 'x',
    ACTIONS_RUNTIME_TOKEN: 'x',
    GITHUB_ENV: 'x',
    KEPT: 'x',
    PATH: process.env.PATH,
  };
  const { output } = await runShell('env', { cwd: tempDir(), env });
  expect(output.split('\n').filter((line) => line.endsWith('=x'))).toEqual(['KEPT=x']);
});

test('a command runs in bash, or in sh where there is none, and ends at its first failing line', async () => {
  const cwd = tempDir();
  writeFiles(cwd, { activate: 'NAME=active\n' });
  expect(
    await runShell('source ./activate && echo $NAME\r\n(exit 3)\r\necho ok', { cwd, env: isolatedEnv() }),
  ).toMatchObject({
    status: 3,
    output: 'active\n',
  });
  expect(await runShell('echo $0\n(exit 3)\necho ok', { cwd, env: { PATH: cwd } })).toMatchObject({
    status: 3,
    output: '/bin/sh\n',
  });
});

test('a flood of output is cut, and its end is kept', async () => {
  let forwarded = 0;
  const { output } = await runShell('yes flood | head -c 40000000; echo the end', {
    cwd: tempDir(),
    env: isolatedEnv(),
    onOutput: (lines) => {
      forwarded += lines.length;
    },
  });
  expect(forwarded).toBeLessThan(17 * 2 ** 20);
  expect(output.length).toBeLessThan(2 ** 20);
  expect(output).toMatch(/the end\n$/);
});

test.each(['pull_request_target', 'workflow_run'])('nothing is executed under %s', async (event) => {
  const mark = join(tempDir(), 'ran');
  for (const args of [
    ['check', '--deep'],
    ['affected', '--run'],
  ]) {
    const { status, stderr } = await shipping(50).cli([...args, '--base', 'main', '--test-command', `touch ${mark}`], {
      env: { GITHUB_EVENT_NAME: event },
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining(event)]);
  }
  expect(existsSync(mark)).toBe(false);
});

test.runIf(process.platform === 'linux')(
  'a daemon outlasts its run, unlike other strays, until a run times out',
  async () => {
    const cwd = tempDir();
    const options = { cwd, env: isolatedEnv(), daemon: { command: /601/, keeper: new Daemons() } };
    onTestFinished(() => options.daemon.keeper.end());
    const start = (seconds: number): string =>
      `setsid sleep ${seconds} >/dev/null 2>&1 & until grep -qa '^sleep' /proc/$!/cmdline; do sleep 0.05; done; echo $!`;
    const { output } = await runShell(`${start(601)}\n${start(600)}`, options);
    const [daemon = '', stray = ''] = output.trim().split('\n');
    await expect.poll(() => isRunning(stray), PATIENTLY).toBe(false);
    expect(isRunning(daemon)).toBe(true);
    await runShell('sleep 600', { ...options, timeoutSeconds: 0.1 });
    await expect.poll(() => isRunning(daemon), PATIENTLY).toBe(false);
  },
);

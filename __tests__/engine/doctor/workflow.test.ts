import { delimiter, join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { type Env, run } from '../../support/process.js';
import { emptyRepository, type Repository, tempDir } from '../../support/repository.js';
import { SAMPLES } from './samples.js';

/** Runs every sample's workflow, which takes minutes and needs pipx, pnpm, yarn, bun, uv, poetry, pdm and gradle. */
const RUNS_ALL = Boolean(process.env.PTG_ALL_RECIPES);

async function bash(script: string, cwd: string, env: Env = {}): Promise<void> {
  const { status, stdout, stderr } = await run('bash', ['-ec', script], { cwd, env });
  expect(status, `${script}\n${stdout}\n${stderr}`).toBe(0);
}

/** Runs the `run` steps in a fresh Python environment and npm prefix. Returns the inputs of the check. */
async function runWorkflow(workflow: string, { dir }: Repository, tools: string): Promise<Record<string, string>> {
  const { steps } = parse(workflow).jobs['test-guard'];
  const env = {
    CI: 'true',
    GITHUB_WORKSPACE: dir,
    PATH: [join(tools, 'bin'), process.env.PATH].join(delimiter),
    VIRTUAL_ENV: undefined,
    npm_config_prefix: tools,
    PIPX_HOME: join(tools, 'pipx'),
    PIPX_BIN_DIR: join(tools, 'bin'),
    POETRY_VIRTUALENVS_PATH: join(tools, 'poetry'),
  };
  for (const step of steps) {
    if (step.uses?.startsWith('actions/setup-python')) await bash('python3 -m venv .', tools);
    // The sample opens no browser, so none is downloaded.
    const script = step.run?.replace(/.*playwright install.*/, '');
    if (script) await bash(script, join(dir, step['working-directory'] ?? '.'), { ...env, ...step.env });
  }
  return steps.at(-1).with;
}

it.concurrent.for(SAMPLES)('prints a workflow for $name', { timeout: 300_000 }, async (sample, { onTestFinished }) => {
  const isRun = RUNS_ALL || sample.isQuick;
  const repository = emptyRepository(onTestFinished);
  repository.write({ ...sample.files, '.gitignore': 'node_modules\n.venv\n.pdm-python\n' });
  if (sample.lock && isRun) await bash(sample.lock.command, repository.dir);
  else repository.write(sample.lock?.locked ?? {});
  repository.commit({});
  repository.git('clean', '-qfdx');
  repository.git('checkout', '-qb', 'pr');
  const sources = Object.keys(sample.files).filter((path) => /\/(tax|fee)\.(js|py|java)$/i.test(path));
  const edited = (path: string): string => repository.read(path).replace('n * 2', 'n + n').replace('n + 1', 'n + 3');
  repository.commit(Object.fromEntries(sources.map((path) => [path, edited(path)])));

  const { workflow } = JSON.parse((await repository.cli(['doctor', '--format', 'json'])).stdout);
  for (const text of sample.prints) expect(workflow).toContain(text);
  if (!isRun) return;

  const inputs = await runWorkflow(workflow, repository, tempDir(onTestFinished));
  const flags = Object.entries(inputs).flatMap(([name, path]) => [`--${name}`, path.trim()]);
  const { status, stderr, report } = await repository.check(flags);
  expect(status, stderr).toBe(0);
  const { observations } = JSON.parse((await repository.cli(['doctor', '--format', 'json', ...flags])).stdout);
  expect(observations.find(({ area }) => area === 'results').text).toContain('1 test, of which 1 match');
  if (sample.hasCoverage === false) return;
  const uncovered = report.findings.filter(({ rule_id }) => rule_id === 'PTG002').map(({ file }) => file);
  expect(uncovered).toEqual(sources.filter((path) => /fee/i.test(path)));
});

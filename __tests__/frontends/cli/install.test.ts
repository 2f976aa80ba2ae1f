import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DIST, PROJECT, run } from '../../support/process.js';
import { emptyRepository, tempDir, writeFiles } from '../../support/repository.js';
import { SAMPLE_FINDING, samplePullRequest } from '../../support/sample.js';
import { connect } from '../mcp/connect.js';

/** A repository with what a user gets of the project, and the bundle under test as its `dist/`. */
function published() {
  const project = emptyRepository();
  for (const name of ['package.json', 'package-lock.json', '.gitignore', 'action.yml', 'fixtures/demo']) {
    cpSync(join(PROJECT, name), join(project.dir, name), { recursive: true });
  }
  cpSync(DIST, join(project.dir, 'dist'), { recursive: true });
  project.commit({});
  return project.dir;
}

async function npm(cwd, ...args) {
  const { status, stdout, stderr } = await run('npm', ['--offline', '--cache', tempDir(), ...args], { cwd });
  expect(status, stderr).toBe(0);
  return stdout.trim();
}

test.each([
  ['npm pack', async (project) => join(project, await npm(project, 'pack'))],
  ['a git URL', async (project) => `git+file://${project}`],
])('installed from %s, both commands and the server check a pull request', async (_, source) => {
  const user = tempDir();
  writeFiles(user, { 'package.json': '{"private": true}' });
  await npm(user, 'install', '--no-audit', await source(published()));
  expect(readdirSync(join(user, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['pr-test-guard']);

  const cwd = samplePullRequest().dir;
  for (const command of ['pr-test-guard', 'ptg']) {
    const { stdout } = await run(join(user, 'node_modules/.bin', command), ['check', '--format', 'json'], { cwd });
    expect(JSON.parse(stdout).findings).toMatchObject([SAMPLE_FINDING]);
  }
  const { call } = await connect(cwd, [], {}, join(user, 'node_modules/.bin/ptg'));
  expect((await call('check')).data.findings).toMatchObject([{ rule_id: SAMPLE_FINDING.rule_id }]);
});

test('the demo shows its findings from a fresh clone, with nothing installed', async () => {
  const { findings } = JSON.parse(await npm(published(), 'run', '--silent', 'demo', '--', '--format', 'json'));
  expect(findings.map(({ rule_id }) => rule_id)).toEqual(['PTG003', 'PTG004']);
});

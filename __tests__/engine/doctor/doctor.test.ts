import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { pullRequest } from '../../support/repository.js';
import { checkout } from '../../support/runner.js';

const PROJECT = {
  'package.json': '{"devDependencies": {"vitest": "4"}}',
  'src/tax.ts': 'export const tax = 1;\n',
  'src/tax.test.ts': "it('is one', () => expect(tax).toBe(1));\n",
  'lib/main.rb': 'puts 1\n',
};

async function doctor(repository, ...args: string[]) {
  const { status, stdout } = await repository.cli(['doctor', '--format', 'json', ...args]);
  const { observations, workflow } = JSON.parse(stdout);
  expect(status).toBe(0);
  return { workflow, text: observations.map(({ state, area, text }) => `${state} ${area} ${text}`).join('\n') };
}

it('says what a new project has and lacks, and its workflow is then found', async () => {
  const repository = pullRequest(PROJECT, {});
  const { text, workflow } = await doctor(repository);
  for (const line of [
    /^ok base main/m,
    /^ok runners Found vitest/m,
    /^add languages .rb.*Not parsed/m,
    /^add coverage/m,
    /^add workflow/m,
  ]) {
    expect(text).toMatch(line);
  }
  expect(parse(workflow).jobs['test-guard'].steps.at(-1).with['test-results']).toBe('vitest.xml\n');
  repository.commit({ '.github/workflows/guard.yml': workflow });
  expect((await doctor(repository)).text).toMatch(/^ok workflow .github\/workflows\/guard.yml/m);
});

it('tries the paths of the reports that it finds', async () => {
  const repository = pullRequest(PROJECT, {});
  repository.write({
    'coverage/lcov.info': 'SF:src/tax.ts\nDA:1,1\nend_of_record\n',
    'other.lcov': 'SF:lib/other.ts\nDA:1,1\nend_of_record\n',
    'junit.xml': '<testsuite name="src/tax.test.ts"><testcase classname="src/tax.test.ts" name="is one"/></testsuite>',
  });
  const { text } = await doctor(repository);
  expect(text).toMatch(/^ok coverage coverage\/lcov.info: its paths match 1 tracked file/m);
  expect(text).toMatch(/^problem coverage .*other.lcov/m);
  expect(text).toMatch(/^ok results junit.xml: 1 test, of which 1 match/m);
});

it('goes on past a shallow clone, an unknown base and a bad configuration', async () => {
  const origin = pullRequest(PROJECT, { '.pr-test-guard.yml': 'rulez: {}' });
  const { text } = await doctor(checkout(origin, 'refs/heads/pr'), '--base', 'origin/main');
  for (const line of [
    /^add git The clone is shallow/m,
    /^problem base .*origin\/main/m,
    /did you mean "rules"/,
    /^ok runners/m,
  ]) {
    expect(text).toMatch(line);
  }
});

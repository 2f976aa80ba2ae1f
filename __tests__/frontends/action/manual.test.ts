import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { PROJECT } from '../../support/process.js';
import { METADATA } from '../../support/runner.js';

const pages = ['README.md', ...readdirSync(join(PROJECT, 'docs')).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith('.md'))
  .map((path) => readFileSync(join(PROJECT, path), 'utf8'));
const workflows = pages
  .flatMap((page) => [...page.matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text))
  .filter((text) => text.includes('uses: org/ptg@') && /^jobs:/m.test(text))
  .map((text) => parse(text));
const steps = workflows.flatMap(({ jobs, permissions }) =>
  Object.values<{ steps: { uses?: string; with?: Record<string, unknown> }[]; permissions?: object }>(jobs).flatMap(
    (job) =>
      job.steps.map((step) => ({
        uses: step.uses ?? '',
        inputs: step.with ?? {},
        granted: job.permissions ?? permissions,
      })),
  ),
);

test('the manual uses one version of each action, and only inputs that exist', () => {
  const used = new Set(steps.map(({ uses }) => uses).filter(Boolean));
  expect([...used]).toHaveLength(new Set([...used].map((uses) => uses.split('@')[0])).size);
  const given = steps.filter(({ uses }) => uses.startsWith('org/ptg')).flatMap(({ inputs }) => Object.keys(inputs));
  expect(Object.keys(METADATA.inputs)).toEqual(expect.arrayContaining(given));
});

test.each([
  ['labels', { 'pull-requests': 'write', issues: 'write' }],
  ['comment', { 'pull-requests': 'write' }],
  ['sarif_file', { 'security-events': 'write' }],
  ['run-id', { actions: 'read' }],
])('a step with %s has its permissions', (input, needed) => {
  const users = steps.filter(({ inputs }) => inputs[input]);
  expect(users).not.toEqual([]);
  for (const { granted } of users) expect(granted).toMatchObject(needed);
});

test('artifacts that a pattern matches go to one folder, as a lone match would', () => {
  expect(new Set(steps.filter(({ inputs }) => inputs.pattern).map(({ inputs }) => inputs['merge-multiple']))).toEqual(
    new Set([true]),
  );
});

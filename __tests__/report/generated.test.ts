// `npx vitest run generated --update` rewrites these files from their definitions.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import * as z from 'zod';
import { defaultConfig } from '../../src/config/defaults.js';
import { configSchema } from '../../src/config/schema.js';
import { TOOL } from '../../src/model/report.js';
import { renderRules } from '../../src/report/rule-list.js';
import { reportSchema } from '../../src/report/schema.js';
import { RULES } from '../../src/rules/index.js';
import { PROJECT } from '../support/process.js';

const jsonSchemaOf = (schema: z.ZodType) => z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
const projectFile = (path: string) => readFileSync(join(PROJECT, path), 'utf8');

test.each([
  ['docs/schemas/config.schema.json', `${JSON.stringify(jsonSchemaOf(configSchema), null, 2)}\n`],
  ['docs/schemas/report.schema.json', `${JSON.stringify(jsonSchemaOf(reportSchema), null, 2)}\n`],
  ['docs/rules.md', renderRules('markdown')],
])('%s is up to date', async (path, content) => {
  await expect(content).toMatchFileSnapshot(join(PROJECT, path));
});

test('every rule has its whole page', () => {
  const parts = ['summary', 'firesWhen', 'why', 'example', 'quietWhen'] as const;
  expect(RULES.filter((rule) => parts.some((part) => rule[part].length === 0)).map((rule) => rule.id)).toEqual([]);
});

test('the report names the package and its version', () => {
  expect(JSON.parse(projectFile('package.json'))).toMatchObject(TOOL);
});

const fitsEditors = new Ajv({ strictTypes: false }).compile(jsonSchemaOf(configSchema));
const examples = [...projectFile('docs/configuration.md').matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) =>
  parse(text),
);

test.each([
  ...examples.map((example) => [example, true]),
  [defaultConfig(), true],
  [{}, true],
  [{ rules: { ptg001: 'Error', weak_assertion: false, PTG004: { action: 'off' } } }, true],
  [{ policy: { fail_on: 'PTG001, PTG002' }, paths: { ignore: 'docs/**' } }, true],
  [{ rules: { PTG999: 'warn' } }, false],
  [{ rules: { PTG001: 'eror' } }, false],
  [{ rules: { PTG001: { level: 'warn', action: 'warn' } } }, false],
  [{ paths: { tests: { inculde: [] } } }, false],
  [{ paths: { ignore: [''] } }, false],
  [{ related_tests: { max_candidates: -1 } }, false],
])('%#: the JSON Schema and the validator agree', (config, valid) => {
  expect([fitsEditors(config), configSchema.safeParse(config).success]).toEqual([valid, valid]);
});

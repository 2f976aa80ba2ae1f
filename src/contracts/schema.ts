import * as z from 'zod';
import { type Document, parseDocument } from '../config/document.js';
import { globs, listOf, word } from '../config/fields.js';
import { didYouMean } from '../config/nearest.js';
import { validate } from '../config/validation.js';

const DEFAULT_TIMEOUT_SECONDS = 3600;

/** YAML reads `17` as a number. */
const name = z.preprocess((value) => (typeof value === 'number' ? String(value) : value), word);

const environment = z.strictObject({
  command: word,
  results: globs.refine((patterns) => patterns.length > 0, {
    error: 'must name the JUnit XML that the command writes',
  }),
  timeout: z.number().positive({ error: 'must be a number of seconds above 0' }).default(DEFAULT_TIMEOUT_SECONDS),
});

const requirement = z.strictObject({
  id: name,
  title: z.string().trim().default(''),
  when: globs.default([]),
  tests: listOf(word),
  environments: listOf(name).default([]),
});

const contractSchema = z
  .strictObject({
    version: z.literal(1).optional(),
    environments: z.record(word, environment),
    requirements: z.preprocess((value) => value ?? [], z.array(requirement)),
  })
  .superRefine(({ environments, requirements }, context) => {
    const known = Object.keys(environments);
    const complain = (message: string, ...path: (string | number)[]): void =>
      context.addIssue({ code: 'custom', message, path });
    if (known.length === 0) return complain('must name at least one environment', 'environments');
    const ids = new Set<string>();
    for (const [index, { id, environments: wanted }] of requirements.entries()) {
      if (ids.has(id)) complain(`"${id}" is the id of an earlier requirement`, 'requirements', index, 'id');
      ids.add(id);
      for (const each of wanted.filter((candidate) => !known.includes(candidate))) {
        complain(`"${each}" is no environment; ${didYouMean(each, known)}`, 'requirements', index, 'environments');
      }
    }
  });

export type Contract = z.output<typeof contractSchema>;
export type Requirement = Contract['requirements'][number];

export async function readContract(file: Document): Promise<Contract> {
  return validate(
    contractSchema,
    await parseDocument(file),
    file.path,
    'Correct it, and check it with `pr-test-guard plan`.',
  );
}

export function environmentsOf({ environments }: Requirement, contract: Contract): readonly string[] {
  return environments.length > 0 ? environments : Object.keys(contract.environments);
}

/** The line that gives a requirement its id, or an environment its name. */
export function lineFinder(text: string): (name: string) => number | null {
  const lines = new Map<string, number>();
  for (const [index, line] of text.split('\n').entries()) {
    const id = /\bid["']?\s*[:=]\s*["']?([^"',}#\r]+)/.exec(line)?.[1];
    const key = (id ?? /^\s*(?:\[environments\.)?["']?([^"':\]#]+)/.exec(line)?.[1] ?? '').trim();
    if (!lines.has(key)) lines.set(key, index + 1);
  }
  return (wanted) => lines.get(wanted) ?? null;
}

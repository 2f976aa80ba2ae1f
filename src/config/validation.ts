import type * as z from 'zod';
import { UserError } from '../model/errors.js';
import { clip } from '../model/words.js';
import { didYouMean } from './nearest.js';

const MAX_PROBLEMS = 10;
const MAX_SHOWN = 60;
const KINDS: Readonly<Record<string, string>> = {
  object: 'a group of fields',
  record: 'a group of fields',
  array: 'a list',
  string: 'text',
  boolean: 'true or false',
  number: 'a number',
  int: 'a whole number',
};

type Issue = z.core.$ZodIssue;

/** Checks a document against its schema. Each problem is told with its field's full path, and the nearest valid name. */
export function validate<Value>(schema: z.ZodType<Value>, document: unknown, file: string, remedy: string): Value {
  // Only while an issue is being made does it know its schema, and so the fields that would have been valid.
  const validFields = new Map<readonly string[], string[]>();
  const result = schema.safeParse(document, {
    reportInput: true,
    error(issue): string | undefined {
      if (issue.code === 'unrecognized_keys')
        validFields.set(issue.keys, Object.keys((issue.inst as z.ZodObject).shape));
      if (issue.code === 'invalid_value') return `must be one of ${issue.values.join(', ')}`;
      return issue.code === 'invalid_type' ? `must be ${KINDS[issue.expected] ?? issue.expected}` : undefined;
    },
  });
  if (result.success) return result.data;

  const issues = result.error.issues.flatMap(innermost);
  const problems = issues.flatMap((issue) => {
    if (issue.code !== 'unrecognized_keys') return `${pathOf(issue.path)}: ${complaint(issue)}`;
    const valid = validFields.get(issue.keys) ?? [];
    return issue.keys.slice(0, MAX_PROBLEMS + 1).map((key) => {
      const hint = valid.length ? didYouMean(key, valid) : 'this group has no fields';
      return `${pathOf([...issue.path, key])}: unknown field; ${hint}`;
    });
  });
  const shown = [...problems.slice(0, MAX_PROBLEMS), ...(problems.length > MAX_PROBLEMS ? ['and more'] : [])];
  throw new UserError([`${file} is not valid:`, ...shown].join('\n  '), remedy);
}

// Of a value that may take several forms, only the form that it was meant to have is worth a complaint.
function innermost(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const meant = issue.errors.find((inner) =>
    inner.some(({ code, path }) => path.length > 0 || !code.startsWith('invalid_')),
  );
  return meant?.flatMap((inner) => innermost({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}

function complaint({ code, message, input }: Issue): string {
  if (code === 'custom') return message;
  if (input === undefined) return `is missing; it ${message}`;
  if (input === '') return message;
  const value = typeof input === 'number' ? String(input) : JSON.stringify(input);
  return `${message}, not ${input === null ? 'empty' : clip(value, MAX_SHOWN)}`;
}

function pathOf(path: readonly PropertyKey[]): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${clip(String(step), MAX_SHOWN)}`));
  return steps.join('').replace(/^\./, '') || 'the top level';
}

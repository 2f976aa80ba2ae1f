// The kinds of value that a settings file holds, each as forgiving as people expect.
import * as z from 'zod';
import { globProblem } from './globs.js';

const SWITCHES = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

/** Fields that all have defaults, so that the group may be left out or left empty. */
export function group<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape, z.core.$strict>>> {
  return z.preprocess((value) => value ?? {}, z.strictObject(shape)).prefault({});
}

export function count(fallback: number): z.ZodType<number> {
  const error = 'must be a whole number, 0 or more';
  return z.int({ error }).min(0, { error }).default(fallback);
}

/** Reads `yes`, `no`, `on` and `off` as YAML 1.1 does. */
export function asSwitch(value: unknown): unknown {
  return typeof value === 'string' ? (SWITCHES.get(value.toLowerCase()) ?? value) : value;
}

export function flag(fallback: boolean): z.ZodType<boolean> {
  return z.preprocess(asSwitch, z.boolean()).default(fallback);
}

/** A list of texts, or one text alone. */
export function listOf(item: z.ZodType<string>): z.ZodType<readonly string[]> {
  return z
    .union([z.array(item), item, z.null()], { error: 'must be a list of texts, or one text' })
    .transform((value) => [value ?? []].flat());
}

export const word = z.string().trim().min(1, { error: 'must not be empty' });

export const glob = z
  .string()
  .trim()
  .superRefine((pattern, context) => {
    const problem = globProblem(pattern);
    if (problem) context.addIssue(problem);
  })
  .meta({ minLength: 1 });

export const globs = listOf(glob);

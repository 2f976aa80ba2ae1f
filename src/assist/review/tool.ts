import type * as z from 'zod';
import type { ToolSpec } from '../model/index.js';

/** It only reads. What it throws goes back to the model. */
export interface Tool extends ToolSpec {
  run(input: unknown, signal: AbortSignal): string | Promise<string>;
}

export type Tools = Readonly<Record<string, Tool>>;

export function tool<Input>(
  description: string,
  input: z.ZodType<Input>,
  run: (input: Input, signal: AbortSignal) => string | Promise<string>,
): Tool {
  return { description, input, run: (given, signal) => run(input.parse(given), signal) };
}

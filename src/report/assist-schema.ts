import * as z from 'zod';
import { ASSIST_JOBS, ASSIST_STATES, type AssistReport, RATINGS } from '../model/assist.js';

const text = z.string();
const texts = z.array(text);
const count = z.int().min(0);
const line = z.int().min(1);
const state = { state: z.enum(ASSIST_STATES), reason: text.nullable() };

const review = z.object({
  summary: text,
  files: texts,
  matches_intent: z.boolean(),
  mismatch: text.nullable(),
  look_first: z.array(z.object({ file: text, line: line.nullable(), risk: z.enum(RATINGS), why: text })),
  questions: texts,
  confidence: z.enum(RATINGS),
});

const draft = z.object({
  kills: z.array(z.object({ file: text, line, replacement: text })),
  file: text,
  patch: text.describe('For `git apply`. It adds one file.'),
});

export const assistReportSchema: z.ZodType<AssistReport> = z.object({
  ...state,
  model: text,
  jobs: z.partialRecord(z.enum(ASSIST_JOBS), z.object(state)),
  usage: z.object({
    requests: count,
    input_tokens: count,
    output_tokens: count,
    estimated: z.boolean(),
    cost: z.number().min(0).nullable(),
  }),
  claims: z.array(z.object({ text, units: texts.describe('Ids in change_units.') })).nullable(),
  review: review.nullable(),
  triage: z.array(z.object({ test: text, cause: text, regression_test: text })).nullable(),
  tests: z.array(draft).nullable(),
});

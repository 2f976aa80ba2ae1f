import * as z from 'zod';
import type { AssistConfig } from '../model/assist.js';
import { DEFAULTS } from './defaults.js';
import { count, group, listOf, word } from './fields.js';

const amount = z.number({ error: 'must be a number, 0 or more' }).min(0, { error: 'must be a number, 0 or more' });
const limit = amount.nullable().default(null);

function positive(fallback: number): z.ZodType<number> {
  const error = 'must be a whole number, 1 or more';
  return z.int({ error }).min(1, { error }).default(fallback);
}

function seconds(fallback: number): z.ZodType<number> {
  const error = 'must be a number of seconds above 0, up to 3600';
  return z.number({ error }).positive({ error }).max(3600, { error }).default(fallback);
}

/** The `assist` key. It has no field for a model, an address, a key or a file: only the workflow names those. */
export function assistSchema(): z.ZodType<AssistConfig> {
  const { review, triage, tests, ...run } = DEFAULTS.assist;
  return group({
    max_tokens: count(run.max_tokens).describe('Tokens for one run, sent and received.'),
    max_cost: limit.describe('The cost of one run. Needs prices.'),
    daily_tokens: limit.describe('Tokens for a day. Needs a ledger.'),
    daily_cost: limit.describe('The cost of a day. Needs prices and a ledger.'),
    prices: z
      .strictObject({ input: amount, output: amount })
      .nullable()
      .default(null)
      .describe('For a million tokens.'),
    repositories: listOf(word).default(run.repositories).describe('Those that may be sent, as owner/name or owner/*.'),
    answer_tokens: positive(run.answer_tokens).describe('Tokens for one answer.'),
    timeout_seconds: seconds(run.timeout_seconds).describe('For one answer outside the review, with its retries.'),
    review: group({
      max_tool_calls: count(review.max_tool_calls),
      max_steps: positive(review.max_steps),
      max_tokens: positive(review.max_tokens),
      timeout_seconds: seconds(review.timeout_seconds),
    }),
    triage: group({ max_failures: positive(triage.max_failures) }),
    tests: group({
      max_survivors: positive(tests.max_survivors),
      attempts: positive(tests.attempts).describe('Drafts for one survivor.'),
      timeout_seconds: seconds(tests.timeout_seconds).describe('For one run of a draft.'),
    }),
  });
}

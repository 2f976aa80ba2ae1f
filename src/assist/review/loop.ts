import * as z from 'zod';
import { MOST, RATINGS } from '../../model/assist.js';
import { messageOf } from '../../model/errors.js';
import type { JobContext } from '../job.js';
import { asData } from '../material.js';
import { TimedOut, UnusableAnswer } from '../model/failures.js';
import type { Conversation, ToolAnswer, ToolCall } from '../model/index.js';
import type { Tools } from './tool.js';

/** The rest of the time is kept for the forced answer. */
const SHARE_TO_EXPLORE = 0.75;
/** What the tools' own descriptions add to each prompt, rounded up. */
const TOOL_TOKENS = 1600;
const MAX_RESULT = 12_000;
const CHARACTERS_A_TOKEN = 2.5;

const place = z.object({ file: z.string(), line: z.int().nullable(), risk: z.enum(RATINGS), why: z.string() });
const doneSchema = z.object({
  summary: z.string(),
  files: z.array(z.string()).describe('The files that the change touches.'),
  matches_intent: z.boolean(),
  mismatch: z.string().nullish().describe('Why the diff does not match the stated intent.'),
  look_first: z.array(place).meta({ maxItems: MOST.places, description: 'Two or three places, by risk.' }),
  questions: z.array(z.string()).meta({ maxItems: MOST.items }),
  confidence: z.enum(RATINGS),
});
const done = { description: 'Ends the review with its result.', input: doneSchema };

export type Done = z.output<typeof doneSchema>;

/** Lets the model use the tools until it is done or meets a bound, which is then named. */
export async function explore(
  conversation: Conversation,
  tools: Tools,
  context: JobContext,
): Promise<{ done: Done; bound: string | null }> {
  const { model, config } = context;
  const { max_steps, max_tool_calls, max_tokens, timeout_seconds } = config.review;
  const [started, spentBefore] = [performance.now(), model.budget.tokens];
  const secondsLeft = (share: number): number => timeout_seconds * share - (performance.now() - started) / 1000;
  /** What is left once the conversation has been sent so many more times. */
  const tokensAfter = (prompts: number): number => {
    const sent = prompts * (conversation.tokens() + TOOL_TOKENS);
    return Math.min(max_tokens - (model.budget.tokens - spentBefore) - sent, model.budget.room(sent).tokens);
  };
  let callsMade = 0;
  const boundAt = (step: number): string | null => {
    if (callsMade > max_tool_calls) return `${max_tool_calls} tool calls`;
    if (step >= max_steps) return `${max_steps} steps`;
    if (secondsLeft(SHARE_TO_EXPLORE) <= 0) return `${timeout_seconds} s`;
    // One more step and the forced answer must both fit, and the first answer is sent again with the second prompt.
    return tokensAfter(2) < 3 * config.answer_tokens ? 'tokens' : null;
  };

  let bound = boundAt(1);
  for (let step = 1; bound === null; bound = boundAt(++step)) {
    const seconds = secondsLeft(SHARE_TO_EXPLORE);
    const calls = await conversation
      .step({ tools: { ...tools, done }, mustCall: false, seconds, answerTokens: config.answer_tokens })
      .catch((error) => (error instanceof TimedOut ? null : Promise.reject(error)));
    if (calls === null) return { done: await force(), bound: `${timeout_seconds} s` };
    const answer = doneIn(calls);
    if (answer) return { done: answer, bound };
    if (calls.length === 0) break;
    const room = ((tokensAfter(1) - config.answer_tokens) * CHARACTERS_A_TOKEN) / calls.length;
    const signal = AbortSignal.timeout(Math.max(Math.ceil(secondsLeft(SHARE_TO_EXPLORE) * 1000), 0));
    const limits = { most: Math.floor(Math.max(Math.min(room, MAX_RESULT), 100)), signal };
    const answers = calls.map((call) =>
      ++callsMade > max_tool_calls
        ? { call, text: 'No tool call is left.', failed: true }
        : answerTo(call, tools, limits, context),
    );
    await conversation.answer(await Promise.all(answers));
  }
  return { done: await force(), bound };

  async function force(): Promise<Done> {
    await conversation.say('Call done now, with what you know.');
    // Only one tool is described this time.
    const answerTokens = Math.min(config.answer_tokens, tokensAfter(1) + TOOL_TOKENS / 2);
    if (answerTokens <= 0) throw new Error('Too few tokens are left for the review to answer.');
    const answer = doneIn(
      await conversation.step({ tools: { done }, mustCall: true, seconds: secondsLeft(1), answerTokens }),
    );
    if (answer) return answer;
    throw new UnusableAnswer('The model did not end the review with a valid `done`.');
  }
}

function doneIn(calls: readonly ToolCall[]): Done | undefined {
  return calls.find(({ name, problem }) => name === 'done' && problem === null)?.input as Done | undefined;
}

/** An error is the model's to deal with. */
async function answerTo(
  call: ToolCall,
  tools: Tools,
  { most, signal }: { most: number; signal: AbortSignal },
  { secrets }: JobContext,
): Promise<ToolAnswer> {
  try {
    const tool = tools[call.name];
    if (call.problem !== null || !tool) throw new Error(call.problem ?? 'There is no such tool.');
    const text = await secrets.hide(await tool.run(call.input, signal), most);
    return { call, text: asData(call.name, text) || 'Nothing was found.', failed: false };
  } catch (error) {
    return { call, text: await secrets.hide(messageOf(error), Math.min(most, MOST.paragraph)), failed: true };
  }
}

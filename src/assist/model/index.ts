import { generateText, type LanguageModel, type ModelMessage, Output, type ToolResultPart, tool } from 'ai';
import type * as z from 'zod';
import type { AssistConfig, Endpoint } from '../../model/assist.js';
import { messageOf } from '../../model/errors.js';
import type { Secrets } from '../secrets.js';
import { type Budget, estimateTokens } from './budget.js';
import { connect } from './connect.js';
import { CUT_OFF, explained, TimedOut, UnusableAnswer } from './failures.js';

/** After 408, 409, 429, 5xx or a lost connection. The SDK waits as `retry-after` says, or else 2 s and then 4 s. */
const RETRIES = 2;

export interface ToolSpec {
  readonly description: string;
  readonly input: z.ZodType;
}

export interface ToolCall {
  readonly id: string;
  readonly name: string;
  readonly input: unknown;
  /** There is no such tool, or the input does not fit it. */
  readonly problem: string | null;
}

export interface ToolAnswer {
  readonly call: ToolCall;
  readonly text: string;
  readonly failed: boolean;
}

export interface Turn {
  readonly tools: Readonly<Record<string, ToolSpec>>;
  readonly mustCall: boolean;
  readonly seconds: number;
  readonly answerTokens: number;
}

export interface Conversation {
  say(text: string): Promise<void>;
  /** The model's turn. Each call that it makes needs an answer before the next. */
  step(step: Turn): Promise<ToolCall[]>;
  answer(answers: readonly ToolAnswer[]): Promise<void>;
  /** Roughly, what has been said so far. */
  tokens(): number;
}

/** The one way to the model. It hides secrets in all that it sends, and keeps to the budget and the time. */
export class Model {
  private readonly model: LanguageModel;

  constructor(
    endpoint: Endpoint,
    private readonly config: AssistConfig,
    readonly budget: Budget,
    private readonly secrets: Secrets,
    private readonly stop: AbortSignal,
  ) {
    this.model = connect(endpoint, budget);
  }

  async ask<Answer>(system: string, question: string, schema: z.ZodType<Answer>): Promise<Answer> {
    const prompt = await this.secrets.hide(question);
    const { timeout_seconds: seconds, answer_tokens: maxOutputTokens } = this.config;
    const result = await this.within(seconds, (request) =>
      generateText({ ...request, system, prompt, maxOutputTokens, output: Output.object({ schema }) }),
    );
    if (result.finishReason === 'stop') return result.output;
    throw new UnusableAnswer(result.finishReason === 'length' ? CUT_OFF : 'The model did not finish its answer.');
  }

  converse(system: string): Conversation {
    const messages: ModelMessage[] = [];
    return {
      say: async (text) => void messages.push({ role: 'user', content: await this.secrets.hide(text) }),
      step: (step) => this.step(system, messages, step),
      answer: async (answers) => {
        const content = await Promise.all(answers.map((answer) => this.resultPart(answer)));
        if (content.length > 0) messages.push({ role: 'tool', content });
      },
      tokens: () => estimateTokens([system, messages]),
    };
  }

  private async step(system: string, messages: ModelMessage[], step: Turn): Promise<ToolCall[]> {
    const tools = Object.fromEntries(
      Object.entries(step.tools).map(([name, { description, input }]) => [
        name,
        tool({ description, inputSchema: input }),
      ]),
    );
    const toolChoice = step.mustCall ? 'required' : 'auto';
    const { response, toolCalls } = await this.within(step.seconds, (request) =>
      generateText({ ...request, system, messages, tools, toolChoice, maxOutputTokens: step.answerTokens }),
    );
    // The SDK answers invalid calls itself. Here the caller answers all of them.
    messages.push(...response.messages.filter(({ role }) => role === 'assistant'));
    return toolCalls.map((call) => ({
      id: call.toolCallId,
      name: call.toolName,
      input: call.input,
      problem: call.invalid ? messageOf(call.error) : null,
    }));
  }

  private async resultPart({ call, text, failed }: ToolAnswer): Promise<ToolResultPart> {
    const output = { type: failed ? 'error-text' : 'text', value: await this.secrets.hide(text) } as const;
    return { type: 'tool-result', toolCallId: call.id, toolName: call.name, output };
  }

  private async within<Result>(
    seconds: number,
    send: (request: { model: LanguageModel; maxRetries: number; abortSignal: AbortSignal }) => Promise<Result>,
  ): Promise<Result> {
    const timeout = AbortSignal.timeout(Math.max(Math.ceil(seconds * 1000), 0));
    try {
      return await send({ model: this.model, maxRetries: RETRIES, abortSignal: AbortSignal.any([this.stop, timeout]) });
    } catch (error) {
      this.stop.throwIfAborted();
      throw timeout.aborted ? new TimedOut('The model gave no answer in time.') : explained(error);
    }
  }
}

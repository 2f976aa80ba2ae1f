import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { type LanguageModel, type LanguageModelMiddleware, wrapLanguageModel } from 'ai';
import type { Endpoint } from '../../model/assist.js';
import { type Budget, estimateTokens } from './budget.js';

/** The SDK's model for an endpoint. Every request of it, retries too, passes through the budget. */
export function connect({ provider, name, url, key }: Endpoint, budget: Budget): LanguageModel {
  // A redirect would take the key and the source to an address that nobody named.
  const send: typeof fetch = (target, request) => fetch(target, { ...request, redirect: 'manual' });
  // Given both, the SDK reads neither from the process's environment.
  const settings = { baseURL: url, apiKey: key ?? '', fetch: send };
  const model =
    provider === 'anthropic'
      ? createAnthropic(settings)(name)
      : createOpenAICompatible({
          ...settings,
          name: provider,
          supportsStructuredOutputs: true,
          transformRequestBody: (body) => inDialectOf(url, body),
        })(name);
  return wrapLanguageModel({ model, middleware: metered(budget) });
}

/** OpenAI's own reasoning models refuse `max_tokens`, and some other servers know nothing else. */
export function inDialectOf(url: string, body: Record<string, unknown>): Record<string, unknown> {
  const { max_tokens: most, ...rest } = body;
  return /\.openai\.(azure\.)?com$/.test(new URL(url).hostname) ? { ...rest, max_completion_tokens: most } : body;
}

function metered(budget: Budget): LanguageModelMiddleware {
  return {
    specificationVersion: 'v3',
    async wrapGenerate({ model, params }): Promise<Awaited<ReturnType<typeof model.doGenerate>>> {
      const sent = estimateTokens([params.prompt, params.tools, params.responseFormat]);
      const maxOutputTokens = budget.allow(sent, params.maxOutputTokens ?? Infinity);
      budget.countRequest();
      try {
        const result = await model.doGenerate({ ...params, maxOutputTokens });
        const [input, output] = [result.usage.inputTokens.total, result.usage.outputTokens.total];
        const counted = Math.min(input ?? 0, output ?? 0) > 0;
        if (counted) budget.charge(input ?? 0, output ?? 0, false);
        else budget.charge(sent, estimateTokens(result.content), true);
        // The SDK would print its warnings on the stream that holds the report.
        return { ...result, warnings: [] };
      } catch (error) {
        // A provider bills a prompt whose answer nobody waited for.
        if (params.abortSignal?.aborted) budget.charge(sent, 0, true);
        throw error;
      }
    },
  };
}

import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import type { Env } from './process.js';

export const PROTOCOLS = ['openai', 'anthropic'] as const;
type Protocol = (typeof PROTOCOLS)[number];

/** No scanner knows its shape, so only knowing it hides it. */
export const MODEL_KEY = 'lilac-harbour-7741-window-sparrow';

/** Keeps the settings of whoever runs the tests out of them. */
export const NO_MODEL_ENV: Env = Object.fromEntries(
  ['OPENAI', 'ANTHROPIC'].flatMap((name) =>
    ['API_KEY', 'BASE_URL', 'MODEL'].map((end) => [`${name}_${end}`, undefined]),
  ),
);

export type Turn =
  | { json: unknown; usage?: false }
  | { text: string; cutOff?: true }
  | { calls: [name: string, input: unknown][] }
  | { status: number; message?: string; headers?: Record<string, string> }
  | { raw: string }
  | 'hang';

/** OpenAI's Chat Completions and Anthropic's Messages, on loopback. Each answer counts 100 tokens in and 20 out. */
export class ModelServer {
  url = '';
  /** The answers to give, in order. The last is repeated. */
  turns: (Turn | ((body) => Turn))[] = [];
  // biome-ignore lint/suspicious/noExplicitAny: the body of a request
  requests: { headers: IncomingHttpHeaders; body: any }[] = [];

  constructor(readonly protocol: Protocol) {}

  static async start(protocol: Protocol, ...turns: ModelServer['turns']): Promise<ModelServer> {
    const model = new ModelServer(protocol);
    model.turns = turns;
    const server = createServer(async (request, response) => {
      const body = JSON.parse(await text(request));
      model.requests.push({ headers: request.headers, body });
      const next = model.turns.length > 1 ? model.turns.shift() : model.turns[0];
      const refusal = refusalOf(protocol, request.url, body);
      const turn = refusal ? { status: 400, message: refusal } : typeof next === 'function' ? next(body) : next;
      if (turn === 'hang') return;
      const failed = 'status' in turn;
      response.writeHead(failed ? turn.status : 200, {
        'content-type': 'application/json',
        ...(failed && turn.headers),
      });
      const error = failed && { type: 'error', error: { type: 'api_error', message: turn.message ?? 'Try again.' } };
      const answer = protocol === 'openai' ? completion : message;
      response.end('raw' in turn ? turn.raw : JSON.stringify(error || answer(turn, body, model.requests.length)));
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close().closeAllConnections());
    await once(server, 'listening');
    model.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
    return model;
  }

  flags(jobs: string): string[] {
    return ['--assist', jobs, '--model', `${this.protocol}/sample`, '--model-url', this.url];
  }

  get env(): Env {
    return { ...NO_MODEL_ENV, [`${this.protocol.toUpperCase()}_API_KEY`]: MODEL_KEY };
  }

  /** All that was sent in the bodies. */
  get sent(): string {
    return JSON.stringify(this.requests.map(({ body }) => body));
  }

  /** The tools' results in the last request, in order. */
  get toolResults(): string[] {
    const { messages } = this.requests.at(-1).body;
    return partsOf(messages, 'result').map(({ content }) => content);
  }
}

export const toolNames = (body): string[] => body.tools.map((tool) => tool.name ?? tool.function.name);

function partsOf(messages, kind: 'call' | 'result') {
  const blocks = messages.flatMap(({ content }) => (Array.isArray(content) ? content : []));
  return kind === 'call'
    ? [...messages.flatMap(({ tool_calls = [] }) => tool_calls), ...blocks.filter(({ type }) => type === 'tool_use')]
    : [...messages.filter(({ role }) => role === 'tool'), ...blocks.filter(({ type }) => type === 'tool_result')];
}

/** Both services refuse a conversation in which a call has not exactly one result. */
function refusalOf(protocol: Protocol, path: string, { messages, max_tokens }): string | null {
  if (path !== (protocol === 'openai' ? '/v1/chat/completions' : '/v1/messages')) return `No such path: ${path}`;
  if (!Number.isInteger(max_tokens) || max_tokens < 1) return 'max_tokens must be a positive integer.';
  const called = partsOf(messages, 'call').map(({ id }) => id);
  const answered = partsOf(messages, 'result').map((result) => result.tool_call_id ?? result.tool_use_id);
  return called.join() === answered.join() ? null : 'Each tool call needs one result.';
}

function completion(turn, _body, serial: number) {
  const tool_calls = turn.calls?.map(([name, input], index) => ({
    id: `call_${serial}_${index}`,
    type: 'function',
    function: { name, arguments: typeof input === 'string' ? input : JSON.stringify(input) },
  }));
  const finish_reason = turn.cutOff ? 'length' : tool_calls ? 'tool_calls' : 'stop';
  const content = turn.text ?? JSON.stringify(turn.json) ?? null;
  return {
    id: `chatcmpl-${serial}`,
    object: 'chat.completion',
    model: 'sample',
    choices: [{ index: 0, message: { role: 'assistant', content, tool_calls }, finish_reason }],
    usage: turn.usage === false ? undefined : { prompt_tokens: 100, completion_tokens: 20, total_tokens: 120 },
  };
}

function message(turn, body, serial: number) {
  // A model with no native structured output is asked for it through a tool.
  const calls = turn.calls ?? (turn.json && body.tools ? [[body.tools[0].name, turn.json]] : null);
  return {
    id: `msg_${serial}`,
    type: 'message',
    role: 'assistant',
    model: 'sample',
    content: calls?.map(([name, input], index) => ({
      type: 'tool_use',
      id: `toolu_${serial}_${index}`,
      name,
      input,
    })) ?? [{ type: 'text', text: turn.text ?? JSON.stringify(turn.json) }],
    stop_reason: turn.cutOff ? 'max_tokens' : calls ? 'tool_use' : 'end_turn',
    usage: { input_tokens: 100, output_tokens: 20 },
  };
}

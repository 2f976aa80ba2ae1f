import type { Spending, Usage } from '../../model/assist.js';
import type { Ledger } from './ledger.js';

/** Fewer tokens than this hold no answer. */
const SHORTEST_ANSWER = 64;

/** Counts what a run spends, and holds it to the limits of the run and of the day. */
export class Budget {
  private counts = { requests: 0, input_tokens: 0, output_tokens: 0, estimated: false };

  constructor(
    private readonly limits: Spending,
    private readonly ledger: Ledger | null,
  ) {}

  get usage(): Usage {
    const cost = this.costOf(this.counts.input_tokens, this.counts.output_tokens);
    return { ...this.counts, cost: this.limits.prices && Number(cost.toFixed(6)) };
  }

  get tokens(): number {
    return this.counts.input_tokens + this.counts.output_tokens;
  }

  /** The tokens that the answer to a prompt of this size may have, by the limit that leaves fewest. */
  room(promptTokens: number): { readonly tokens: number; readonly limit: string } {
    const { max_tokens, max_cost, daily_tokens, daily_cost, prices } = this.limits;
    const today = this.ledger?.spentToday() ?? { tokens: 0, cost: 0 };
    const byTokens = (limit: number | null, spent: number): number => (limit ?? Infinity) - spent - promptTokens;
    const byCost = (limit: number | null, spent: number): number => {
      const left = (limit ?? Infinity) - spent - this.costOf(promptTokens, 0);
      return left > 0 ? Math.floor((left * 1e6) / (prices?.output ?? 0)) : 0;
    };
    return [
      { tokens: byTokens(max_tokens, this.tokens), limit: `the run's limit of ${max_tokens} tokens` },
      { tokens: byCost(max_cost, this.usage.cost ?? 0), limit: `the run's cost limit of ${max_cost}` },
      { tokens: byTokens(daily_tokens, today.tokens), limit: `the daily limit of ${daily_tokens} tokens` },
      { tokens: byCost(daily_cost, today.cost), limit: `the daily cost limit of ${daily_cost}` },
    ].reduce((least, each) => (each.tokens < least.tokens ? each : least));
  }

  /** How many of the `wanted` tokens the answer may have. Throws where that is too few. */
  allow(promptTokens: number, wanted: number): number {
    const { tokens, limit } = this.room(promptTokens);
    if (tokens < Math.min(wanted, SHORTEST_ANSWER)) throw new Error(`Too little is left of ${limit}.`);
    return Math.min(wanted, tokens);
  }

  countRequest(): void {
    this.counts.requests += 1;
  }

  charge(input: number, output: number, estimated: boolean): void {
    this.counts.input_tokens += input;
    this.counts.output_tokens += output;
    this.counts.estimated ||= estimated;
    this.ledger?.record({ tokens: input + output, cost: this.costOf(input, output) });
  }

  private costOf(input: number, output: number): number {
    const { prices } = this.limits;
    return prices ? (input * prices.input + output * prices.output) / 1e6 : 0;
  }
}

/** A generous guess, for want of the model's tokenizer. */
export function estimateTokens(content: unknown): number {
  return Math.ceil(Buffer.byteLength(JSON.stringify(content)) / 3);
}

import { resolve } from 'node:path';
import { ASSIST_JOBS, type AssistOptions, type Endpoint, PROVIDERS, type Spending } from '../../model/assist.js';
import { UserError } from '../../model/errors.js';
import type { Environment } from '../../model/host.js';
import { invalidValue, oneOf, wholeNumber, wordsOfLists } from './values.js';

export interface AssistSettings {
  readonly assist?: readonly string[];
  readonly model?: string;
  readonly modelUrl?: string;
  /** An input of the Action alone: a command line is there for all to read. */
  readonly modelKey?: string;
  readonly modelPrices?: string;
  readonly assistMaxTokens?: string;
  readonly assistMaxCost?: string;
  readonly assistDailyTokens?: string;
  readonly assistDailyCost?: string;
  readonly assistLedger?: string;
  readonly assistRepositories?: readonly string[];
}

/** Null unless a job is named, whatever else is set. `prefix` stands before an option's name in a message. */
export function toAssistOptions(
  settings: AssistSettings,
  prefix: string,
  cwd: string,
  env: Environment,
): AssistOptions | null {
  const named = wordsOfLists(settings.assist).map((job) => oneOf(`${prefix}assist`, job, ASSIST_JOBS));
  if (named.length === 0) return null;
  return {
    jobs: ASSIST_JOBS.filter((job) => named.includes(job)),
    endpoint: endpointOf(settings, prefix, env),
    spending: spendingOf(settings, prefix),
    ledger: settings.assistLedger ? resolve(cwd, settings.assistLedger) : null,
  };
}

function endpointOf({ model, modelUrl, modelKey }: AssistSettings, prefix: string, env: Environment): Endpoint {
  const typed = model ?? (env.OPENAI_MODEL ? `openai/${env.OPENAI_MODEL.trim()}` : null);
  const expected = 'openai/NAME, for any compatible server, or anthropic/NAME';
  if (typed === null) throw new UserError(`${prefix}assist needs ${prefix}model.`, `Give ${expected}.`);
  const [, protocol, name] = /^(openai|anthropic)\/(\S+)$/i.exec(typed.trim()) ?? [];
  if (!protocol || !name) throw invalidValue(`${prefix}model`, typed, expected);
  const provider = protocol.toLowerCase() as Endpoint['provider'];
  const { keyVariable, urlVariable, url: usual } = PROVIDERS[provider];
  const url = (modelUrl || env[urlVariable] || usual).trim().replace(/\/+$/, '');
  // The message leaves the value out, since it may hold a password.
  if (!/^https?:\/\/[^/@?#]+(\/[^?#]*)?$/i.test(url) || !URL.canParse(url)) {
    throw new UserError(
      `${modelUrl ? `${prefix}model-url` : urlVariable} is not an http or https address without a user, a password or a query.`,
      'Give one such as http://127.0.0.1:8080/v1.',
    );
  }
  return { provider, name, url, key: (modelKey ?? env[keyVariable])?.trim() || null };
}

function spendingOf(settings: AssistSettings, prefix: string): Partial<Spending> {
  const { assistMaxTokens, assistMaxCost, assistDailyTokens, assistDailyCost, modelPrices } = settings;
  const repositories = wordsOfLists(settings.assistRepositories);
  return {
    ...(assistMaxTokens && { max_tokens: wholeNumber(`${prefix}assist-max-tokens`, assistMaxTokens, 0) }),
    ...(assistMaxCost && { max_cost: amount(`${prefix}assist-max-cost`, assistMaxCost) }),
    ...(assistDailyTokens && { daily_tokens: wholeNumber(`${prefix}assist-daily-tokens`, assistDailyTokens, 0) }),
    ...(assistDailyCost && { daily_cost: amount(`${prefix}assist-daily-cost`, assistDailyCost) }),
    ...(modelPrices && { prices: prices(`${prefix}model-prices`, modelPrices) }),
    ...(repositories.length > 0 && { repositories }),
  };
}

const AMOUNT = /^\s*\d*\.?\d+\s*$/;

function amount(name: string, value: string): number {
  if (AMOUNT.test(value)) return Number(value);
  throw invalidValue(name, value, 'a number such as 0.50, with no currency');
}

function prices(name: string, value: string): Spending['prices'] {
  const parts = value.split('/');
  if (parts.length === 2 && parts.every((part) => AMOUNT.test(part))) {
    return { input: Number(parts[0]), output: Number(parts[1]) };
  }
  throw invalidValue(name, value, 'the prices of a million tokens sent and received, such as 3/15');
}

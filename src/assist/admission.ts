// Whether anything may be sent, and under which limits.
import { chooseConfig } from '../config/choice.js';
import { DEFAULTS } from '../config/defaults.js';
import { configPaths } from '../config/files.js';
import { pathWithin } from '../execution/scratch/paths.js';
import { git } from '../git/run.js';
import { type AssistConfig, type AssistOptions, PROVIDERS } from '../model/assist.js';
import { unlessRefused } from '../model/errors.js';
import type { CheckOptions } from '../model/options.js';
import type { Comparison } from '../model/repository.js';
import { fnmatch } from '../model/wildcard.js';
import { Budget } from './model/budget.js';
import { Ledger } from './model/ledger.js';

export interface Admission {
  readonly config: AssistConfig;
  readonly budget: Budget;
}

/** Throws the reason where the model is not to be asked. A limit that cannot be kept is such a reason. */
export async function admit(comparison: Comparison, options: CheckOptions, assist: AssistOptions): Promise<Admission> {
  const config = { ...(await configOfBase(comparison, options)), ...assist.spending };
  const refusal =
    pullRequestRefusal(options, assist) ??
    repositoryRefusal(comparison, config) ??
    limitRefusal(comparison, config, assist);
  if (refusal) throw new Error(refusal);
  const budget = new Budget(config, assist.ledger === null ? null : new Ledger(assist.ledger));
  budget.allow(0, config.answer_tokens);
  return { config, budget };
}

/** A change never sets its own limits, whichever side's configuration judges it. */
async function configOfBase(comparison: Comparison, options: CheckOptions): Promise<AssistConfig> {
  const paths = configPaths(comparison.root, options);
  const { config, selfSupplied } = await chooseConfig(comparison, paths, { ...options, configFrom: 'base' });
  return selfSupplied ? DEFAULTS.assist : config.assist;
}

function pullRequestRefusal({ pullRequest }: CheckOptions, { endpoint }: AssistOptions): string | null {
  if (pullRequest?.draft) return 'The pull request is a draft.';
  if (endpoint.key !== null) return null;
  if (pullRequest?.fromFork) return 'The pull request comes from a fork, and its run has no key.';
  const { url, keyVariable } = PROVIDERS[endpoint.provider];
  // A server of one's own may need none.
  return endpoint.url === url ? `There is no key in ${keyVariable} or the input model-key.` : null;
}

function repositoryRefusal(comparison: Comparison, { repositories }: AssistConfig): string | null {
  if (repositories.length === 0) return null;
  const origin = (): string => unlessRefused(() => git(comparison, ['remote', 'get-url', 'origin'])) ?? '';
  const name = comparison.host.env.GITHUB_REPOSITORY || /([\w.-]+\/[\w.-]+?)(\.git)?\/?$/.exec(origin())?.[1];
  if (!name) return 'Only some repositories are allowed, and this one has no origin that names it.';
  const isAllowed = repositories.some((pattern) => fnmatch(pattern.toLowerCase(), name.toLowerCase()));
  return isAllowed ? null : `${name} is not among the allowed repositories.`;
}

function limitRefusal({ root, head }: Comparison, config: AssistConfig, { ledger }: AssistOptions): string | null {
  if ((config.max_cost ?? config.daily_cost) !== null && !config.prices) {
    return 'A limit on cost needs prices: set model-prices or assist.prices.';
  }
  if (ledger === null) {
    return (config.daily_tokens ?? config.daily_cost) === null
      ? null
      : 'A daily limit needs a file: set assist-ledger.';
  }
  const path = pathWithin(root, ledger);
  const isTracked =
    path !== null && (head.has(path) || [...head.links().keys()].some((link) => `${path}/`.startsWith(`${link}/`)));
  return isTracked ? 'The ledger is part of the repository, so a change could reset it. Keep it outside.' : null;
}

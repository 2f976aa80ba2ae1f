import { append } from './collections.js';

export const ASSIST_JOBS = ['claims', 'review', 'triage', 'tests'] as const;
export type AssistJob = (typeof ASSIST_JOBS)[number];

/** For each protocol, the variables that may hold its key and its address, and the address otherwise. */
export const PROVIDERS = {
  openai: { keyVariable: 'OPENAI_API_KEY', urlVariable: 'OPENAI_BASE_URL', url: 'https://api.openai.com/v1' },
  anthropic: {
    keyVariable: 'ANTHROPIC_API_KEY',
    urlVariable: 'ANTHROPIC_BASE_URL',
    url: 'https://api.anthropic.com/v1',
  },
} as const;

export interface Endpoint {
  readonly provider: keyof typeof PROVIDERS;
  readonly name: string;
  readonly url: string;
  readonly key: string | null;
}

/** What both the workflow and the base's configuration may set. Null is no limit, or no prices. */
export interface Spending {
  readonly max_tokens: number;
  readonly max_cost: number | null;
  readonly daily_tokens: number | null;
  readonly daily_cost: number | null;
  /** For a million tokens, in any one currency. */
  readonly prices: { readonly input: number; readonly output: number } | null;
  /** Empty for any. */
  readonly repositories: readonly string[];
}

export interface AssistConfig extends Spending {
  readonly answer_tokens: number;
  readonly timeout_seconds: number;
  readonly review: Readonly<Record<'max_tool_calls' | 'max_steps' | 'max_tokens' | 'timeout_seconds', number>>;
  readonly triage: { readonly max_failures: number };
  readonly tests: Readonly<Record<'max_survivors' | 'attempts' | 'timeout_seconds', number>>;
}

/** All of it comes from the command line, the workflow or the environment, and none from the repository's files. */
export interface AssistOptions {
  readonly jobs: readonly AssistJob[];
  readonly endpoint: Endpoint;
  /** In place of the configuration's. */
  readonly spending: Partial<Spending>;
  /** Absolute. */
  readonly ledger: string | null;
}

export const ASSIST_STATES = ['ok', 'partial', 'failed', 'skipped'] as const;
export const RATINGS = ['high', 'medium', 'low'] as const;

export interface JobState {
  readonly state: (typeof ASSIST_STATES)[number];
  /** Why it is not `ok`. */
  readonly reason: string | null;
}

export interface Usage {
  readonly requests: number;
  readonly input_tokens: number;
  readonly output_tokens: number;
  /** The server did not count some of the tokens, so we did, roughly. */
  readonly estimated: boolean;
  /** Null without prices. */
  readonly cost: number | null;
}

/** Something that the change says it does. */
export interface StatedClaim {
  readonly text: string;
  /** Ids in `change_units`, which holds their evidence. */
  readonly units: readonly string[];
}

export interface RiskyPlace {
  readonly file: string;
  readonly line: number | null;
  readonly risk: (typeof RATINGS)[number];
  readonly why: string;
}

export interface Review {
  readonly summary: string;
  readonly files: readonly string[];
  readonly matches_intent: boolean;
  readonly mismatch: string | null;
  /** Riskiest first. */
  readonly look_first: readonly RiskyPlace[];
  readonly questions: readonly string[];
  readonly confidence: (typeof RATINGS)[number];
}

export interface TriagedFailure {
  readonly test: string;
  readonly cause: string;
  /** Source that was never run. */
  readonly regression_test: string;
}

export interface VerifiedDraft {
  /** The edits that it catches. */
  readonly kills: readonly { readonly file: string; readonly line: number; readonly replacement: string }[];
  /** A file that does not exist yet, and the patch that adds it. */
  readonly file: string;
  readonly patch: string;
}

/** The result of each job; null where it gave none. */
export interface JobResults {
  readonly claims: readonly StatedClaim[] | null;
  readonly review: Review | null;
  readonly triage: readonly TriagedFailure[] | null;
  readonly tests: readonly VerifiedDraft[] | null;
}

export interface AssistReport extends JobState, JobResults {
  readonly model: string;
  /** Those that were asked for. */
  readonly jobs: Readonly<Partial<Record<AssistJob, JobState>>>;
  readonly usage: Usage;
}

/** How much of the model's words a report holds and shows, in characters and in items. */
export const MOST = { sentence: 400, paragraph: 1200, source: 5000, items: 10, places: 3, drafts: 50 } as const;

/** The state of a whole, from those of its parts. A part that was skipped takes nothing from the others. */
export function overallState(parts: readonly JobState[]): JobState['state'] {
  const [first = 'skipped', ...rest] = parts.map(({ state }) => state).filter((state) => state !== 'skipped');
  return rest.every((state) => state === first) ? first : 'partial';
}

export function stateOfJobs(jobs: AssistReport['jobs']): JobState {
  const names = new Map<string, AssistJob[]>();
  for (const job of ASSIST_JOBS) {
    const reason = jobs[job]?.reason;
    if (reason) append(names, reason, job);
  }
  const reasons = [...names].map(([reason, group]) => `${group.join(', ')}: ${reason}`);
  return { state: overallState(Object.values(jobs)), reason: reasons.join(' ') || null };
}

import type { AssistOptions } from './assist.js';
import type { Confidence } from './rule.js';

/** What the CLI's flags and the Action's inputs both come down to. */
export interface CheckOptions {
  /** Absolute. Relative paths in the other options start here. */
  readonly cwd: string;
  /** A path; `false` for `--no-config`; null to look for the usual names. */
  readonly config: string | false | null;
  readonly configFrom: 'head' | 'base';
  /** Whether the head's configuration is the file on disk or the one in the head commit. */
  readonly configOnDisk: boolean;
  readonly failOn: readonly string[];
  /** In place of the configuration's. */
  readonly minConfidence?: Confidence | undefined;
  readonly coverage: readonly string[];
  readonly coverageContexts: readonly string[];
  readonly testResults: readonly string[];
  readonly deep: DeepOptions | null;
  /** Without it, nothing is sent to a model. */
  readonly assist: AssistOptions | null;
  readonly contract: string | null;
  readonly evidence: readonly string[];
  readonly pullRequest: PullRequest | null;
  /** Shows progress, never on the stream that holds the report. The front end keeps the text from issuing commands. */
  readonly log: (text: string) => void;
  /** Gets the steps of a long run in place of `log`, and null at its end. */
  readonly onProgress?: (progress: RunProgress | null) => void;
}

export interface RunProgress {
  readonly done: number;
  readonly total: number;
  readonly activity: string;
}

export interface DeepOptions {
  readonly testCommand: string;
  /** Null for the default bounds on the number of probes and on their time. */
  readonly maxProbes: number | null;
  readonly jobs: number;
  readonly timeBudgetSeconds: number | null;
  /** `index` counts from 1. */
  readonly shard: { readonly index: number; readonly count: number } | null;
  /** The `key` of each probe to try again. Nothing else is tried, and only the files of new and changed tests run. */
  readonly only?: readonly string[];
}

/** From the event's payload. */
export interface PullRequest {
  /** As `owner/name`. */
  readonly repository: string | undefined;
  readonly number: number;
  readonly title: string;
  readonly body: string;
  readonly author: string;
  readonly branch: string;
  readonly headSha: string;
  readonly draft: boolean;
  readonly fromFork: boolean;
  readonly labels: readonly string[];
  /** Logins, and teams as `org/team`. */
  readonly requestedReviewers: readonly string[];
  /** Asks GitHub for what the payload lacks. Null without a token. */
  readonly api: PullRequestApi | null;
}

/** Each answer is null when GitHub does not give it. */
export interface PullRequestApi {
  reviews(): Promise<readonly { readonly author: string; readonly state: string }[] | null>;
  issue(number: number): Promise<{ readonly title: string; readonly body: string } | null>;
}

/** The options of a static check with no further evidence. */
export function staticOptions(cwd: string, log: CheckOptions['log']): CheckOptions {
  return {
    cwd,
    config: null,
    configFrom: 'head',
    configOnDisk: true,
    failOn: [],
    coverage: [],
    coverageContexts: [],
    testResults: [],
    deep: null,
    assist: null,
    contract: null,
    evidence: [],
    pullRequest: null,
    log,
  };
}

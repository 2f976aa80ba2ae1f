import type { TriageChecks } from '../config/triage-defaults.js';
import type { Change } from '../model/change.js';
import type { PullRequest } from '../model/options.js';
import { applying, type Candidate, type RuleOutcome } from '../model/rule.js';
import type { SecretScan } from './secrets/scan.js';

export interface TriageInput {
  readonly change: Change;
  readonly options: TriageChecks;
  readonly pullRequest: PullRequest | null;
  readonly secrets: SecretScan;
  /** Whether policy hides the findings in a file. */
  readonly ignores: (path: string) => boolean;
}

export type TriageCheck = (input: TriageInput) => RuleOutcome | Promise<RuleOutcome>;

export const QUIET: RuleOutcome = { candidates: [] };

export function skipped(reason: string): RuleOutcome {
  return { candidates: [], skipped: reason };
}

/** One finding about the pull request as a whole. */
export function flag(
  message: string,
  help: string,
  evidence: Candidate['evidence'],
  mitigations: readonly string[] = [],
): RuleOutcome {
  return { candidates: [{ file: null, line: null, message, help, evidence, key: 'pull-request', mitigations }] };
}

/** A check that needs the pull request's metadata, and is skipped without it. */
export function onPullRequest(
  check: (pullRequest: PullRequest, input: TriageInput) => ReturnType<TriageCheck>,
): TriageCheck {
  return (input) =>
    input.pullRequest ? check(input.pullRequest, input) : skipped('there is no pull-request metadata');
}

export function isByBot(pullRequest: PullRequest | null): boolean {
  return pullRequest?.author.endsWith('[bot]') ?? false;
}

/** A check of how the author presents the pull request, which counts for less from a draft or a bot. */
export function onPresentation(check: (pullRequest: PullRequest, input: TriageInput) => RuleOutcome): TriageCheck {
  return onPullRequest((pullRequest, input) => {
    const outcome = check(pullRequest, input);
    const mitigations = applying({ draft: pullRequest.draft, 'bot-author': isByBot(pullRequest) });
    return { ...outcome, candidates: outcome.candidates.map((candidate) => ({ ...candidate, mitigations })) };
  });
}

/** Runs of letters and digits, in lower case. */
export function lowerCaseWords(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

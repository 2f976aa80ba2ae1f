import { context, getOctokit } from '@actions/github';
import { messageOf } from '../../../model/errors.js';
import { excerpt } from '../../../model/words.js';

const TIMEOUT_MS = 15_000;

export interface GitHubClient {
  readonly octokit: ReturnType<typeof getOctokit>;
  readonly repo: { readonly owner: string; readonly repo: string };
}

interface RequestFailure {
  readonly status?: number;
  readonly response?: { readonly headers: Readonly<Record<string, string | undefined>> };
}

export function connect(token: string): GitHubClient {
  const octokit = getOctokit(token, { baseUrl: process.env.GITHUB_API_URL || 'https://api.github.com' });
  octokit.hook.before('request', (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT_MS) };
  });
  return { octokit, repo: context.repo };
}

function statusOf(error: unknown): number | undefined {
  return (error as RequestFailure).status;
}

function isRateLimit(error: unknown): boolean {
  const { status, response } = error as RequestFailure;
  const headers = response?.headers ?? {};
  const exhausted = headers['x-ratelimit-remaining'] === '0' || 'retry-after' in headers;
  return status === 429 || (status === 403 && (exhausted || /rate limit/i.test(messageOf(error))));
}

/** The token may not do this. GitHub answers 404 where it may not even see the thing. */
export function isDenied(error: unknown): boolean {
  return [401, 403, 404].includes(statusOf(error) ?? 0) && !isRateLimit(error);
}

/** Only this request was at fault, so that another is worth a try. */
export function isRejected(error: unknown): boolean {
  return isDenied(error) || statusOf(error) === 422;
}

/** Gives null instead of a failure that `expected` accepts. */
export async function unless<T>(expected: (error: unknown) => boolean, request: Promise<T>): Promise<T | null> {
  try {
    return await request;
  } catch (error) {
    if (expected(error)) return null;
    throw error;
  }
}

export function isGone(error: unknown): boolean {
  return statusOf(error) === 404;
}

/** The cause, and the remedy where there is one. */
export function explain(error: unknown, permissions: readonly string[]): string {
  const { status, response } = error as RequestFailure;
  const cause = `${response ? `HTTP ${status}: ` : ''}${excerpt(messageOf(error), 200)}`;
  if (isRateLimit(error)) return `GitHub's rate limit was reached (${cause}). The next run will try again.`;
  if (isDenied(error)) {
    const needed = permissions.map((permission) => `"${permission}"`).join(' and ');
    return `GitHub refused the token (${cause}). Give the job ${needed}. Under pull_request, the token of a fork or of Dependabot is read-only: post from a workflow_run workflow, with "command: publish".`;
  }
  return `${isRejected(error) ? 'GitHub rejected the request' : 'GitHub could not be reached'} (${cause}).`;
}

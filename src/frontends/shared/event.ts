import { readFileSync } from 'node:fs';
import { messageOf, UserError } from '../../model/errors.js';
import type { Environment } from '../../model/host.js';
import type { PullRequest } from '../../model/options.js';

interface Branch {
  readonly ref?: string;
  readonly sha?: string;
  readonly repo?: { readonly full_name?: string } | null;
}

/** The parts of GitHub's event payloads that are read. */
export interface Payload {
  readonly pull_request?: {
    readonly number?: number;
    readonly title?: string;
    readonly body?: string | null;
    readonly user?: { readonly login?: string } | null;
    readonly draft?: boolean;
    readonly labels?: readonly { readonly name: string }[];
    readonly requested_reviewers?: readonly { readonly login: string }[];
    readonly requested_teams?: readonly { readonly slug: string }[];
    readonly base?: Branch;
    readonly head?: Branch;
  };
  readonly number?: number;
  readonly merge_group?: { readonly base_sha?: string; readonly head_sha?: string };
  readonly workflow_run?: {
    readonly head_sha?: string;
    readonly head_branch?: string | null;
    readonly head_repository?: { readonly full_name?: string } | null;
    readonly pull_requests?: readonly { readonly base?: Branch }[];
  };
  readonly ref?: string;
  readonly before?: string;
  readonly after?: string;
  readonly forced?: boolean;
  readonly repository?: { readonly default_branch?: string };
}

export interface WorkflowEvent {
  /** Empty outside a workflow. */
  readonly name: string;
  readonly payload: Payload;
}

export function readEvent(env: Environment): WorkflowEvent {
  const { GITHUB_EVENT_NAME: name = '', GITHUB_EVENT_PATH: path } = env;
  try {
    return { name, payload: (path && JSON.parse(new TextDecoder().decode(readFileSync(path)))) || {} };
  } catch (error) {
    throw new UserError(
      `The event file ${path} cannot be read: ${messageOf(error)}`,
      "Point GITHUB_EVENT_PATH at the event's JSON payload, or unset it.",
    );
  }
}

export function pullRequestOf({ payload }: WorkflowEvent, env: Environment): PullRequest | null {
  const pull = payload.pull_request;
  if (!pull) return null;
  const [owner] = (env.GITHUB_REPOSITORY ?? '').split('/');
  return {
    repository: env.GITHUB_REPOSITORY,
    number: pull.number ?? payload.number ?? 0,
    title: pull.title ?? '',
    body: pull.body ?? '',
    author: pull.user?.login ?? '',
    branch: pull.head?.ref ?? '',
    headSha: pull.head?.sha ?? '',
    draft: pull.draft ?? false,
    fromFork: pull.head?.repo?.full_name !== pull.base?.repo?.full_name,
    labels: (pull.labels ?? []).map(({ name }) => name),
    requestedReviewers: [
      ...(pull.requested_reviewers ?? []).map(({ login }) => login),
      ...(pull.requested_teams ?? []).map(({ slug }) => `${owner}/${slug}`),
    ],
    api: null,
  };
}

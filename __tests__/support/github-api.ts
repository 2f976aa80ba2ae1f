import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const WORKFLOW_BOT = { login: 'github-actions[bot]', type: 'Bot' };
export const person = (login: string) => ({ login, type: 'User' });

type User = typeof WORKFLOW_BOT;
export interface Reply {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

export const NOT_FOUND: Reply = { status: 404, body: { message: 'Not Found' } };
export const FORBIDDEN: Reply = { status: 403, body: { message: 'Resource not accessible by integration' } };
export const UNPROCESSABLE: Reply = {
  status: 422,
  body: { message: 'Validation Failed', errors: [{ resource: 'IssueComment', code: 'unprocessable', field: 'data' }] },
};

/** GitHub's REST API for pull request 7 of org/shop, on loopback, with its paging and its limit on a comment. */
export class GitHubApi {
  url = '';
  headSha = '';
  /** Who the token is. */
  user: User = WORKFLOW_BOT;
  comments: { id: number; user: User; body: string }[] = [];
  labels: string[] = [];
  /** The open pull requests. */
  pulls: { number: number; head: { label: string; [field: string]: unknown } }[] = [];
  reviews: { user: User; state: string }[] = [];
  issues: Record<number, { title: string; body: string | null }> = {};
  /** Such as `GET issues/7/comments`. */
  requests: string[] = [];
  /** Runs before each request, and may answer it. `hang-up` drops the connection. */
  intercept: (request: string) => Reply | 'hang-up' | undefined = () => undefined;
  #lastId = 0;

  static async start(): Promise<GitHubApi> {
    const api = new GitHubApi();
    const server = createServer(async (request, response) => {
      const url = new URL(request.url ?? '', api.url);
      const line = `${request.method} ${decodeURIComponent(url.pathname).replace(/^\/(repos\/org\/shop\/)?/, '')}`;
      const sent = JSON.parse((await text(request)) || '{}');
      api.requests.push(line);
      const reply = request.headers.authorization
        ? (api.intercept(line) ?? api.#answer(line, url, sent))
        : { status: 401, body: { message: 'Requires authentication' } };
      if (reply === 'hang-up') return request.socket.destroy();
      response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
      return response.end(JSON.stringify(reply.body));
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    api.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    return api;
  }

  get writes(): string[] {
    return this.requests.filter((request) => !request.startsWith('GET'));
  }

  addComment(user: User, body: string) {
    const comment = { id: ++this.#lastId, user, body };
    this.comments.push(comment);
    return comment;
  }

  #answer(line: string, url: URL, sent: { body: string; labels: string[] }): Reply {
    const ok = (body: unknown): Reply => (body ? { status: 200, body } : NOT_FOUND);
    const labels = () => this.labels.map((name) => ({ name }));
    const [, route, last = ''] = /^(.*)\/(\d+|ptg:[^/]*)$/i.exec(line) ?? [];
    const comment = this.comments.find(({ id }) => id === Number(last));
    if (sent.body?.length > 65_536) return UNPROCESSABLE;
    switch (route ?? line) {
      case 'GET user':
        return this.user.type === 'Bot' ? FORBIDDEN : ok(this.user);
      case 'GET pulls':
        if (!last)
          return page(
            this.pulls.filter(({ head }) => head.label === url.searchParams.get('head')),
            url,
          );
        return ok({ number: 7, head: { sha: this.headSha } });
      case 'GET pulls/7/reviews':
        return page(this.reviews, url);
      case 'GET issues':
        return ok(this.issues[Number(last)]);
      case 'GET issues/7/comments':
        return page(this.comments, url);
      case 'POST issues/7/comments':
        return { status: 201, body: this.addComment(this.user, sent.body) };
      case 'PATCH issues/comments':
        return ok(comment && Object.assign(comment, { body: sent.body }));
      case 'DELETE issues/comments':
        this.comments = this.comments.filter((each) => each !== comment);
        return comment ? { status: 204 } : NOT_FOUND;
      case 'GET issues/7/labels':
        return page(labels(), url);
      case 'POST issues/7/labels':
        this.labels = [...new Set([...this.labels, ...sent.labels])];
        return ok(labels());
      case 'DELETE issues/7/labels':
        if (!this.labels.includes(last)) return NOT_FOUND;
        this.labels = this.labels.filter((name) => name !== last);
        return ok(labels());
      default:
        return NOT_FOUND;
    }
  }
}

function page(items: unknown[], url: URL): Reply {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
  const number = Number(url.searchParams.get('page') ?? 1);
  url.searchParams.set('page', String(number + 1));
  const headers = number * size < items.length ? { link: `<${url}>; rel="next"` } : undefined;
  return { status: 200, body: items.slice((number - 1) * size, number * size), headers };
}

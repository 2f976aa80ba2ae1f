import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { POSSIBLE } from '../../report/support.js';
import { FORBIDDEN, NOT_FOUND, person, UNPROCESSABLE, WORKFLOW_BOT } from '../../support/github-api.js';
import { hostedPullRequest, triageConfig } from '../../support/triage.js';

const BASE = {
  'total.py': 'def total(net):\n    return net\n',
  'test_total.py': 'from total import total\n\ndef test_total():\n    assert total(1) == 1\n',
};
const UNTESTED = { 'total.py': 'def total(net):\n    return net if net > 0 else 0\n' };
const CLEAN = { ...BASE, 'notes.md': 'Totals.\n' };
const COMMENT = { inputs: { comment: 'true' } };

const marked = (text: string, commit = 'abc', run = 1) =>
  `<!-- pr-test-guard version=1 commit=${commit} run=${run} -->\n${text}`;

test('by default the Action calls no API', async () => {
  const { api, runAction } = await hostedPullRequest(BASE, UNTESTED);
  expect((await runAction()).report.status).toBe('advisory');
  expect(api.requests).toEqual([]);
});

test('one comment is posted, left alone, then edited to say that all is clear', async () => {
  const { api, push, runAction } = await hostedPullRequest(BASE, UNTESTED);
  const { report, summary } = await runAction(COMMENT);
  expect(api.comments[0].body.split('\n')[1]).toContain(report.verdict.text);
  expect(api.comments[0].body).toContain('PTG001');
  expect(summary).toContain(report.verdict.text);

  await runAction(COMMENT);
  push(CLEAN);
  await runAction(COMMENT);
  expect(api.writes).toEqual(['POST issues/7/comments', 'PATCH issues/comments/1']);
  expect(api.comments[0].body).toContain('No automated flags');
});

test('a clean pull request gets no comment', async () => {
  const { api, runAction } = await hostedPullRequest(BASE, CLEAN);
  await runAction(COMMENT);
  expect(api.requests).toEqual(['GET issues/7/comments']);
});

test('a draft gets no new comment, and keeps an old one up to date', async () => {
  const { api, runAction } = await hostedPullRequest(BASE, UNTESTED);
  await runAction({ ...COMMENT, pull: { draft: true } });
  expect(api.comments).toEqual([]);
  api.addComment(WORKFLOW_BOT, marked('old'));
  await runAction({ ...COMMENT, pull: { draft: true } });
  expect(api.comments[0].body).toContain('PTG001');
});

test('the comment is found on a second page', async () => {
  const { api, runAction } = await hostedPullRequest(BASE, UNTESTED);
  for (let index = 0; index < 130; index++) api.addComment(person('reviewer'), 'A remark.');
  api.addComment(WORKFLOW_BOT, marked('old'));
  await runAction(COMMENT);
  expect(api.writes).toEqual(['PATCH issues/comments/131']);
});

test("a person's comment with the marker, and a bot's that quotes it, are left alone", async () => {
  const { api, runAction } = await hostedPullRequest(BASE, UNTESTED);
  api.addComment(person('reviewer'), marked('mine'));
  api.addComment(WORKFLOW_BOT, `> ${marked('quoted')}`);
  const { warnings } = await runAction(COMMENT);
  expect(api.writes).toEqual(['POST issues/7/comments']);
  expect(warnings).toEqual([]);
});

test("with a person's token, that person's comment is the one", async () => {
  const { api, runAction } = await hostedPullRequest(BASE, UNTESTED);
  api.user = person('maintainer');
  api.addComment(person('reviewer'), marked('mine'));
  api.addComment(api.user, marked('old'));
  await runAction(COMMENT);
  expect(api.writes).toEqual(['PATCH issues/comments/2']);
});

describe('runs that overlap', () => {
  test('a run for an older commit writes nothing', async () => {
    const { api, runAction } = await hostedPullRequest(BASE, UNTESTED);
    api.headSha = 'f'.repeat(40);
    api.addComment(WORKFLOW_BOT, marked('newer', api.headSha));
    await runAction({ inputs: { comment: 'true', labels: 'true' } });
    expect(api.writes).toEqual([]);
  });

  test.each([
    [99, ['PATCH issues/comments/1']],
    [101, []],
  ])('when the head cannot be asked for, run 100 meets the comment of run %i', async (run, writes) => {
    const { api, runAction } = await hostedPullRequest(BASE, UNTESTED);
    api.intercept = (request) => (request === 'GET pulls/7' ? FORBIDDEN : undefined);
    api.addComment(WORKFLOW_BOT, marked('other', 'abc', run));
    await runAction(COMMENT);
    expect(api.writes).toEqual(writes);
  });

  test.each([
    ['the same commit', false, 'PTG001'],
    ['a newer commit', true, 'rival'],
  ])('a comment posted at the same moment for %s leaves one', async (_, newer, kept) => {
    const { api, runAction } = await hostedPullRequest(BASE, UNTESTED);
    api.intercept = (request) => {
      if (request !== 'POST issues/7/comments') return;
      if (newer) api.headSha = 'f'.repeat(40);
      api.addComment(WORKFLOW_BOT, marked('rival', api.headSha));
    };
    await runAction(COMMENT);
    expect(api.comments).toMatchObject([{ id: 1, body: expect.stringContaining(kept) }]);
  });

  test('a comment that is deleted before the edit is posted again', async () => {
    const { api, runAction } = await hostedPullRequest(BASE, UNTESTED);
    api.addComment(WORKFLOW_BOT, marked('old'));
    api.intercept = (request) => void (request.startsWith('PATCH') && api.comments.pop());
    expect((await runAction(COMMENT)).warnings).toEqual([]);
    expect(api.comments).toMatchObject([{ id: 2 }]);
  });
});

test('hundreds of findings fit the limit', async () => {
  const files = Object.fromEntries(
    Array.from({ length: 500 }, (_, index) => [`auth/größe-${index}.txt`, `${index}\n`]),
  );
  const { api, runAction } = await hostedPullRequest(triageConfig({ critical_path: { globs: 'auth/**' } }), files);
  expect((await runAction(COMMENT)).warnings).toEqual([]);
  expect(api.comments[0].body.length).toBeGreaterThan(40_000);
  expect(api.comments[0].body).toMatch(/\d+ more in the JSON report/);
});

test('text from the pull request stays text', async () => {
  const name = 'auth/@someone <img src=x> `a` [b](c) | <!-- pr-test-guard version=1 commit=f run=999 -->.txt';
  const { api, runAction } = await hostedPullRequest(triageConfig({ critical_path: { globs: 'auth/**' } }), {
    [name]: 'x\n',
  });
  await runAction({ ...COMMENT, branch: '@org/team<h1>x</h1>' });
  const html = new MarkdownIt({ html: true }).render(api.comments[0].body);
  expect(html).toContain('someone');
  expect(html).not.toMatch(/<img|<h1|href="c"/);
  expect(html.match(/<!-- pr-test-guard/g)).toHaveLength(1);
  expect(html.replace(/<code>.*?<\/code>|href="[^"]*"/g, '')).not.toMatch(/@\w/);
});

const RATE_LIMIT = {
  status: 403,
  body: { message: 'API rate limit exceeded' },
  headers: { 'x-ratelimit-remaining': '0' },
};
const SLOW_DOWN = { status: 429, body: { message: 'Too many requests' }, headers: { 'retry-after': '60' } };

test.each([
  ['a read-only token', FORBIDDEN, /pull-requests: write/, 2],
  ['404', NOT_FOUND, /HTTP 404/, 2],
  ['422', UNPROCESSABLE, /Validation Failed/, 2],
  ['a rate limit', RATE_LIMIT, /rate limit was reached/, 1],
  ['a secondary rate limit', SLOW_DOWN, /rate limit was reached/, 1],
  ['an outage', { status: 503, body: { message: 'Unavailable' } }, /HTTP 503/, 1],
  ['a dropped connection', 'hang-up' as const, /could not be reached/, 1],
])('%s gives one warning and changes no status', async (_, reply, cause, attempts) => {
  const { api, runAction } = await hostedPullRequest(BASE, UNTESTED);
  api.intercept = (request) => (request.startsWith('GET') ? undefined : reply);
  const { status, warnings, outputs } = await runAction({ inputs: { comment: 'true', labels: 'true' } });
  expect(warnings).toEqual([expect.stringMatching(cause)]);
  expect(status).toBe(0);
  expect(outputs.status).toBe('advisory');
  expect(api.writes).toHaveLength(attempts);
});

test('a failing check still comments, and still fails', async () => {
  const { api, runAction } = await hostedPullRequest(BASE, UNTESTED);
  expect((await runAction({ inputs: { comment: 'true', 'fail-on': 'PTG001' } })).status).toBe(1);
  expect(api.comments[0].body).toContain('High concern');
});

test('a possible finding is a notice, brings no comment or label, and updates a comment that is there', async () => {
  const { api, runAction } = await hostedPullRequest(POSSIBLE.base, POSSIBLE.head);
  const inputs = { comment: 'true', labels: 'true' };
  const { outputs, stdout } = await runAction({ inputs });
  expect(outputs).toMatchObject({ status: 'advisory', 'warning-count': '1', 'likely-count': '0', 'proven-count': '0' });
  expect(stdout.match(/^::(notice|warning|error)/gm)).toEqual(['::notice']);
  expect(api.writes).toEqual([]);

  api.addComment(WORKFLOW_BOT, marked('old'));
  const { status } = await runAction({ inputs: { ...inputs, 'fail-on': 'all', 'min-confidence': 'likely' } });
  expect([status, api.labels]).toEqual([0, []]);
  expect(api.comments[0].body).toMatch(/Minor flags.*<summary>1 finding that the change may explain/s);
});

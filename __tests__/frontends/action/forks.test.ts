import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { FORBIDDEN, GitHubApi } from '../../support/github-api.js';
import { tempDir, writeFiles } from '../../support/repository.js';
import { checkout, openPullRequest, runAction } from '../../support/runner.js';
import { samplePullRequest } from '../../support/sample.js';

/** Runs the first workflow on a fork's pull request, and gives its report and the second workflow. */
async function forkPullRequest(policy?: string) {
  const origin = samplePullRequest();
  if (policy) {
    origin.git('checkout', '-q', 'main');
    origin.commit({ '.pr-test-guard.yml': policy });
  }
  const opened = openPullRequest(origin);
  const first = await runAction(checkout(origin, 'refs/pull/1/merge'), {
    event: opened,
    inputs: { 'fail-on': 'PTG003' },
  });
  const sha = origin.sha('pr');
  const api = await GitHubApi.start();
  const pull = (number: number, full_name: string) => ({
    number,
    base: { ref: 'main' },
    head: { label: 'guest:pr', ref: 'pr', sha, repo: { full_name } },
  });
  api.headSha = sha;
  api.pulls = [pull(6, 'guest/another-fork'), pull(7, 'guest/shop')];
  const workflow_run = {
    head_sha: sha,
    head_branch: 'pr',
    head_repository: { full_name: 'guest/shop' },
    pull_requests: [],
  };
  const event = { name: 'workflow_run', payload: { workflow_run, repository: { default_branch: 'main' } } };
  const env = { GITHUB_API_URL: api.url, GITHUB_SERVER_URL: api.url, GITHUB_REPOSITORY: 'org/shop' };
  const workspace = checkout(origin, 'refs/heads/main');
  const second = (inputs: Record<string, string>) =>
    runAction(workspace, { event, env, inputs: { comment: 'true', labels: 'true', ...inputs } });
  const publish = (report: unknown) => {
    const folder = tempDir();
    writeFiles(folder, { 'report.json': typeof report === 'string' ? report : JSON.stringify(report) });
    return second({ command: 'publish', reports: join(folder, 'report.json') });
  };
  return { api, sha, report: first.report, second, publish };
}

test("the second workflow posts a fork's report on the pull request that has the run's head", async () => {
  const { api, sha, report, publish, second } = await forkPullRequest();
  const { status, outputs, commands } = await publish(report);
  expect([status, outputs.status, commands]).toEqual([0, 'failed', []]);
  expect(api.writes).toEqual(['POST issues/7/comments', 'POST issues/7/labels']);
  expect(api.comments[0].body).toContain(`/blob/${sha}/tests/test_shop.py#L13`);
  expect(api.labels).toEqual(['ptg:blocker', 'ptg:weak-tests']);

  // A check of its own finds the pull request in the same way.
  expect((await second({})).outputs.status).toBe('advisory');
  expect(api.comments).toEqual([expect.objectContaining({ body: expect.stringContaining('1 warning') })]);
  expect(api.labels).toEqual(['ptg:weak-tests']);
});

test('a report chooses no pull request, label, verdict or markup', async () => {
  const { api, sha, report, publish } = await forkPullRequest('policy: {override_label: "ptg:weak-tests"}\n');
  const text = '<img src=x> [pay](http://127.0.0.1/pay) @someone\n::error::planted';
  const { status, commands } = await publish({
    ...report,
    number: 6,
    tool: { ...report.tool, version: text },
    verdict: { level: 'no-flags', text },
    policy: { ...report.policy, policy: { fail_on: [], override_label: 'other' } },
    notes: [text],
    findings: [
      { ...report.findings[0], rule_name: 'secret_leak', file: '../../../../a/b', message: text.repeat(5000) },
      { ...report.findings[0], rule_name: text, help: text, evidence: text },
    ],
  });
  expect([status, commands]).toEqual([0, []]);
  expect(api.labels).toEqual(['ptg:blocker']);
  const html = new MarkdownIt({ html: true, linkify: true }).render(api.comments[0].body);
  expect(html).toMatch(/<h3>🔴 High concern: [a-z ]+\(PTG003\); 2 errors/);
  expect(html).toContain('which its author can alter');
  expect(html.replace(/<code>.*?<\/code>/g, '')).not.toMatch(/<img|@someone/);
  const targets = [...html.matchAll(/href="([^"#]*)/g)].map(([, url]) => new URL(url).pathname);
  expect([...new Set(targets)]).toEqual(
    ['tests/test_shop.py', 'shop.py'].map((path) => `/org/shop/blob/${sha}/${path}`),
  );
});

test('a report that is broken, too large or of another commit is refused, and sets no label', async () => {
  const { api, report, publish } = await forkPullRequest();
  for (const [given, cause] of [
    ['{"tool":', /truncated or malformed/],
    [{ ...report, findings: [{ rule_id: 'PTG003' }] }, /findings\.0/],
    [{ ...report, findings: [{ ...report.findings[0], rule_id: '<img src=x>' }] }, /does not have/],
    [{ ...report, head_commit: 'a'.repeat(40) }, /not of the commit/],
    [{ ...report, notes: ['x'.repeat(21 * 2 ** 20)] }, /limit of 20 MB/],
  ] as const) {
    const { status, stderr } = await publish(given);
    expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
    expect(api.comments[0].body).toContain('the check could not run');
    expect(api.comments[0].body).not.toContain('<img');
  }
  expect(api.labels).toEqual([]);
});

test('without exactly one pull request, nothing is written and a warning says why', async () => {
  const { api, report, publish } = await forkPullRequest();
  const warnsOf = async (cause: RegExp) => {
    const { status, commands } = await publish(report);
    expect([status, commands, api.writes]).toEqual([0, [expect.stringMatching(cause)], []]);
  };
  const [, own] = api.pulls;
  api.pulls = [own, { ...own, number: 8 }];
  await warnsOf(/2 open pull requests/);
  api.pulls = [{ ...own, head: { ...own.head, sha: 'b'.repeat(40) } }];
  await warnsOf(/no open pull request has the head/);
  api.intercept = () => FORBIDDEN;
  await warnsOf(/refused the token/);
});

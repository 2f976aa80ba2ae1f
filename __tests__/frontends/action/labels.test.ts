import { expect, test } from 'vitest';
import { FORBIDDEN } from '../../support/github-api.js';
import { hostedPullRequest, SAMPLE_TOKEN, triageConfig } from '../../support/triage.js';

const LABELS = { inputs: { labels: 'true' } };
const SOURCES = {
  'billing/invoice.go': 'package billing\n',
  'search/rank.py': 'def rank(score):\n    return score\n',
  'test_rank.py': 'from search.rank import rank\n\ndef test_rank():\n    assert rank(1) == 1\n',
};
const UNTESTED = { 'search/rank.py': 'def rank(score):\n    return score if score < 3 else 3\n' };

test("labels follow the findings, and others' labels stay", async () => {
  const { api, push, runAction } = await hostedPullRequest(
    { ...SOURCES, ...triageConfig() },
    { ...UNTESTED, '.env': `TOKEN=${SAMPLE_TOKEN}\n` },
  );
  const others = ['bug', 'ptg:approved', 'ptg:custom'];
  api.labels = [...others];
  api.issues[3] = { title: 'Billing rounds twice', body: null };
  await runAction({ ...LABELS, branch: 'codex/rounding', pull: { body: 'Fixes #3, by rounding once.' } });
  expect(api.labels).toEqual([
    ...others,
    'ptg:blocker',
    'ptg:security',
    'ptg:weak-tests',
    'ptg:ai-authored',
    'ptg:intent-mismatch',
  ]);

  push({ '.env': null });
  await runAction(LABELS);
  expect(api.labels).toEqual([...others, 'ptg:weak-tests']);

  api.requests = [];
  await runAction(LABELS);
  expect(api.requests.filter((request) => request.includes('labels'))).toEqual(['GET issues/7/labels']);
});

test('a refused label names the permission that creates one', async () => {
  const { api, runAction } = await hostedPullRequest(SOURCES, UNTESTED);
  api.intercept = (request) => (request.startsWith('POST') ? FORBIDDEN : undefined);
  expect((await runAction(LABELS)).warnings).toEqual([expect.stringContaining('"issues: write"')]);
});

test('an error is a blocker', async () => {
  const { api, runAction } = await hostedPullRequest(SOURCES, UNTESTED);
  await runAction({ inputs: { labels: 'true', 'fail-on': 'PTG001' } });
  expect(api.labels).toEqual(['ptg:blocker', 'ptg:weak-tests']);
});

test('the override label is never set, even when it has the name of one of ours', async () => {
  const config = { '.pr-test-guard.yml': 'policy: {override_label: "ptg:weak-tests"}\n' };
  const { api, runAction } = await hostedPullRequest({ ...SOURCES, ...config }, UNTESTED);
  expect((await runAction(LABELS)).found('no-test-change')).toHaveLength(1);
  expect(api.writes).toEqual([]);
});

test('a check that could not run removes no label', async () => {
  const { api, runAction } = await hostedPullRequest(SOURCES, UNTESTED);
  api.labels = ['ptg:security'];
  const { report } = await runAction({ inputs: { labels: 'true', coverage: 'absent.xml' } });
  expect(report.status).toBe('operational-error');
  expect(api.labels).toEqual(['ptg:security']);
});

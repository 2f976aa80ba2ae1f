import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { FORBIDDEN, person } from '../support/github-api.js';
import { DIST, run } from '../support/process.js';
import { emptyRepository, pullRequest, tempDir } from '../support/repository.js';
import { hostedPullRequest, runOn, triageConfig } from '../support/triage.js';

const NOTES = { 'notes.txt': 'A note.\n' };
const lines = (count: number) => 'line\n'.repeat(count);
const review = (login: string, state = 'APPROVED') => ({ user: person(login), state });

test('triage is off, and silent, until it is enabled', async () => {
  const { report } = await pullRequest({}, { 'yarn.lock': 'a\n' }).check();
  expect(report.rules.PTG112.state).toBe('off');
  expect(report.notes.join()).not.toMatch(/PTG1\d\d|triage/);
});

test('a run without triage does not load its chunk', async () => {
  const copy = tempDir();
  const isTriage = (path: string) => path.endsWith('.js') && readFileSync(path, 'utf8').includes('secretlint-rule-aws');
  cpSync(DIST, copy, { recursive: true, filter: (path) => !isTriage(path) });
  const statusWith = async (base) =>
    (
      await run(process.execPath, [join(copy, 'cli.js'), 'check', '--base', 'main'], {
        cwd: pullRequest(base, NOTES).dir,
      })
    ).status;
  expect(await statusWith({})).toBe(0);
  expect(await statusWith(triageConfig())).toBe(2);
});

test('a well-kept pull request passes all 17 checks', async () => {
  const { runAction } = await hostedPullRequest(triageConfig(), NOTES);
  const { report } = await runAction();
  const triage = Object.entries(report.rules).filter(([id]) => id.startsWith('PTG1'));
  expect(triage.map(([, rule]) => rule.state)).toEqual(Array(17).fill('ran'));
  expect(report.findings).toEqual([]);
});

test('without metadata, the checks that need it are skipped with a note', async () => {
  const { report } = await pullRequest(triageConfig(), NOTES).check();
  const skipped = Object.keys(report.rules).filter((id) => id > 'PTG100' && report.rules[id].state === 'skipped');
  expect(skipped).toEqual(['PTG101', 'PTG102', 'PTG104', 'PTG105', 'PTG106', 'PTG108', 'PTG109', 'PTG115', 'PTG117']);
  expect(report.notes.join()).toContain('no pull-request metadata');
});

describe('descriptions', () => {
  const TEMPLATE = '## Summary\n<!-- What does this change, and why is it needed? -->\n\n- [ ] I have added tests\n';

  test.each([
    ['an untouched template', TEMPLATE.replaceAll('\n', '\r\n'), 1, ['boilerplate_description']],
    ['a ticked box', TEMPLATE.replace('[ ]', '[x]'), 1, []],
    ['a few words on a large change', `${TEMPLATE.repeat(4)}Some fixes.`, 300, ['description_vs_diff']],
    ['a few words on a smaller one', `${TEMPLATE}Some fixes.`, 299, []],
  ])('%s', async (_, body, size, names) => {
    const base = { ...triageConfig(), '.github/PULL_REQUEST_TEMPLATE.md': TEMPLATE };
    const { runAction } = await hostedPullRequest(base, { 'notes.txt': lines(size) });
    const { report } = await runAction({ pull: { body } });
    expect(report.findings.map((finding) => finding.rule_name)).toEqual(names);
  });
});

describe('ai_commit_footer', () => {
  const FOOTER = 'Add notes\n\nCo-Authored-By: Claude <noreply@anthropic.com>';

  test('counts the commits that credit a tool, and no others', async () => {
    const repository = pullRequest(triageConfig(), NOTES);
    const tools = [
      'Copilot <1+Copilot@example.invalid>',
      'Cursor Agent <a@example.invalid>',
      'Devin AI <b@example.invalid>',
    ];
    const people = ['Claude Sample <claude@example.invalid>', 'Devin <devin@example.invalid>'];
    for (const name of tools) repository.commit({}, `Edit\n\nCo-authored-by: ${name}`);
    repository.commit({}, 'Edit\n\n🤖 Generated with [Claude Code](https://example.invalid)');
    const quiet = pullRequest(triageConfig(), NOTES);
    for (const name of people) quiet.commit({}, `Move the cursor as Copilot does\n\nCo-authored-by: ${name}`);
    expect((await repository.check()).report.findings).toMatchObject([
      { rule_id: 'PTG107', evidence: expect.stringContaining('commits=4') },
    ]);
    expect((await quiet.check()).report.findings).toEqual([]);
  });

  test.each([
    ['fetches the commits', true, 'ran', 1],
    ['is skipped when the remote is gone', false, 'skipped', 0],
  ])('in a shallow test merge, %s', async (_, reachable, state, count) => {
    const { repository: remote, api, push } = await hostedPullRequest(triageConfig(), NOTES);
    push({ 'a.txt': 'a\n' }, FOOTER);
    push({ 'b.txt': 'b\n' });
    const pull = { head: { ref: 'fix/notes', sha: remote.sha() }, base: { ref: 'main', sha: remote.sha('main') } };
    remote.git('checkout', '-q', '-b', 'merge', 'main');
    remote.git('merge', '-q', '--no-ff', '-m', 'Merge', 'pr');
    const clone = emptyRepository();
    clone.git('remote', 'add', 'origin', pathToFileURL(remote.dir).href);
    clone.git('fetch', '-q', `--depth=${reachable ? 1 : 2}`, 'origin', 'merge');
    clone.git('checkout', '-q', 'FETCH_HEAD');
    if (!reachable) clone.git('remote', 'remove', 'origin');
    const { report, found } = await runOn(clone, api, { pull });
    expect(report.rules.PTG107.state).toBe(state);
    expect(found('ai_commit_footer')).toHaveLength(count);
  });
});

test.each([
  ['the author approves', [review('Author'), review('other', 'COMMENTED')], [], 1],
  ['the author alone comments', [review('author', 'COMMENTED'), review('helper[bot]', 'COMMENTED')], [], 1],
  ['someone else was asked', [review('author', 'COMMENTED')], [{ login: 'other' }], 0],
  ['someone else approves on a later page', [...Array(100).fill(review('author')), review('other')], [], 0],
])('self_merge: %s', async (_, reviews, requested_reviewers, count) => {
  const { api, runAction } = await hostedPullRequest(triageConfig(), NOTES);
  api.reviews = reviews;
  expect((await runAction({ pull: { requested_reviewers } })).found('self_merge')).toHaveLength(count);
});

describe('codeowners', () => {
  const owned = (owners: string) => hostedPullRequest({ ...triageConfig(), CODEOWNERS: `*.txt ${owners}\n` }, NOTES);

  test.each([
    ['nobody is asked', '@owner @org/team', {}, [], 1],
    ['another person reviews', '@owner', {}, [review('other')], 1],
    ['a review is still pending', '@owner', {}, [review('owner', 'PENDING')], 1],
    ['one of two owners is asked', '@first @Owner', { requested_reviewers: [{ login: 'owner' }] }, [], 0],
    ['the team is asked', '@org/team', { requested_teams: [{ slug: 'team' }] }, [], 0],
    ['the owner has reviewed', '@owner', {}, [review('Owner', 'COMMENTED')], 0],
    ['the reviewer may be in the team', '@org/team', {}, [review('other')], 0],
    ['the author is the only owner', '@author', {}, [], 0],
    ['it is a draft', '@owner', { draft: true }, [], 0],
  ])('%s', async (_, owners, pull, reviews, count) => {
    const { api, runAction } = await owned(owners);
    api.reviews = reviews;
    expect((await runAction({ pull })).found('codeowners')).toHaveLength(count);
  });

  test('the pull request cannot remove its own owners', async () => {
    const { push, runAction } = await owned('@owner');
    push({ CODEOWNERS: null });
    expect((await runAction()).found('codeowners')).toMatchObject([{ file: 'notes.txt', line: 1 }]);
  });

  test('is skipped when the reviews cannot be read', async () => {
    const { api, runAction } = await owned('@owner');
    api.intercept = () => FORBIDDEN;
    const { report } = await runAction();
    expect([report.rules.PTG105.state, report.rules.PTG115.state]).toEqual(['skipped', 'skipped']);
    expect(api.requests).toEqual(['GET pulls/7/reviews']);
  });
});

describe('intent_scope', () => {
  const paths = ['billing/invoice', 'billing/tax_rates', 'search/ranking', 'config'];
  const SHOP = Object.fromEntries(paths.map((path) => [`shop/${path}.py`, 'LIMIT = 1\n']));
  const hosted = (intent_scope = {}) =>
    hostedPullRequest({ ...SHOP, ...triageConfig({ intent_scope }) }, { 'shop/search/ranking.py': 'LIMIT = 2\n' });
  const CLOSES = { pull: { body: 'Closes org/shop#3' } };

  test.each([
    ['the title names another module', 'Invoice totals are wrong', '', {}, ['shop/billing/invoice.py']],
    ['the body names one as code', 'Wrong totals', 'See `TaxRates.load`.', {}, ['shop/billing/tax_rates.py']],
    ['the module is touched', 'Ranking ignores the invoice date', '', {}, []],
    ['the names are common', 'The shop ignores its config', '', {}, []],
    ['only a traceback names it', 'Crash', '```\nFile "shop/billing/invoice.py"\n```', {}, []],
    ['it is ignored', 'Invoice totals are wrong', '', { ignore_modules: ['invoice'] }, []],
  ])('%s', async (_, title, body, options, modules) => {
    const { api, runAction } = await hosted(options);
    api.issues[3] = { title, body };
    const { report, found } = await runAction(CLOSES);
    expect(report.rules.PTG117.state).toBe('ran');
    expect(found('intent_scope').map(({ evidence }) => evidence)).toEqual(
      modules.map((each) => `issue=3; modules=${each}`),
    );
  });

  test('is skipped when the issue cannot be read', async () => {
    const { runAction } = await hosted();
    expect((await runAction(CLOSES)).report.rules.PTG117).toEqual({
      state: 'skipped',
      reason: 'issue 3 could not be read',
    });
  });

  test.each([
    ['See #3. <!-- Fixes #3 -->', 1],
    ['Fixes org/other#3', 0],
  ])('require_linked_issue: %s', async (body, count) => {
    const { api, runAction } = await hosted({ require_linked_issue: true });
    expect((await runAction({ pull: { body } })).found('intent_scope')).toHaveLength(count);
    expect(api.requests).not.toContain('GET issues/3');
  });
});

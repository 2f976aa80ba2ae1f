import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { gradedPullRequest } from '../report/support.js';
import { runFromSource } from '../support/in-process.js';
import { emptyRepository, tempDir } from '../support/repository.js';

const tax = (rate) => ({ 'Tax.java': `class Tax { int secretRate = ${rate}; }\n` });

/** After the root: an untested change, a page of docs, and a merge of two more untested changes. */
function history() {
  const repository = emptyRepository();
  repository.commit(tax(1), 'root');
  repository.commit(tax(2), 'raise ##[error]the rate');
  repository.commit({ 'README.md': 'Tax\n' }, 'document');
  repository.git('checkout', '-q', '-b', 'side');
  repository.commit(tax(3));
  repository.commit(tax(4));
  repository.git('checkout', '-q', 'main');
  repository.git('merge', '-q', '--no-ff', '-m', 'merge', 'side');
  return repository;
}

async function replay(cwd, ...args) {
  const { stdout, stderr } = await runFromSource(['replay', '--format', 'json', ...args], { cwd });
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

describe('replay', () => {
  test('checks first-parent commits of a bare repository', async () => {
    const repository = history();
    const bare = tempDir();
    repository.git('clone', '-q', '--bare', '.', bare);
    const report = await replay(bare, 'main');

    expect(report.commits.map(({ subject, findings }) => [subject, findings.map(({ rule_id }) => rule_id)])).toEqual([
      ['merge', ['PTG001']],
      ['document', []],
      ['raise ##[error]the rate', ['PTG001']],
    ]);
    expect(report.commits[0]).toMatchObject({ id: repository.sha(), base: repository.sha('HEAD^') });
    expect(report.summary).toMatchObject({ commits_checked: 3, commits_flagged: 2, flagged_share: 0.6667 });
    expect(report.notes).toEqual([expect.stringContaining('has no parent')]);
  });

  test('prints the totals, with subjects as text', async () => {
    const { stdout, status } = await history().cli(['replay', 'main~3..main']);
    expect(status).toBe(0);
    expect(stdout).toMatch(/PTG001 no-test-change +2 +2\n/);
    expect(stdout).toContain('2 of 3 commits flagged (67%)');
    expect(stdout).not.toContain('##[');
  });

  test('says when it stops at the bound', async () => {
    const { commits, notes } = await replay(history().dir, 'main', '--max-commits', '1');
    expect(commits.map(({ subject }) => subject)).toEqual(['merge']);
    expect(notes).toEqual([expect.stringContaining('--max-commits')]);
  });

  test("judges the past by today's configuration", async () => {
    const repository = history();
    repository.write({ '.pr-test-guard.yml': 'rules: {PTG001: off}\n' });
    expect((await replay(repository.dir, 'main')).summary.findings).toBe(0);
  });

  test('goes on after a commit that cannot be read', async () => {
    const repository = history();
    const blob = repository.sha('main~3:Tax.java');
    rmSync(join(repository.dir, '.git/objects', blob.slice(0, 2), blob.slice(2)));
    const { commits, summary } = await replay(repository.dir, 'main');
    expect(commits.map(({ error }) => error !== null)).toEqual([false, false, true]);
    expect(summary).toMatchObject({ commits_checked: 2, commits_failed: 1, flagged_share: 0.5 });
  });

  test.each([
    [['nowhere..main'], /nowhere/],
    [['main..main'], /holds no commit/],
    [['main', '--max-commits', '0'], /--max-commits/],
    [['main', '--config', 'absent.yml'], /absent\.yml/],
    [['main', '--verdicts', 'absent.json'], /absent\.json/],
    [['main', '--draft-verdicts', 'README.md'], /README\.md is not a valid file of verdicts/],
  ])('refuses %j', async (args, message) => {
    const { status, stderr } = await history().cli(['replay', ...args]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});

describe('verdicts', () => {
  async function drafted(...verdicts) {
    const repository = history();
    await replay(repository.dir, 'main', '--draft-verdicts', 'verdicts.json');
    const file = JSON.parse(repository.read('verdicts.json'));
    file.verdicts = file.verdicts.map((entry, index) => ({ ...entry, verdict: verdicts[index] ?? null, note: 'kept' }));
    repository.write({ 'verdicts.json': `\ufeff${JSON.stringify(file)}` });
    return repository;
  }

  test('give precision by rule, one verdict to a commit', async () => {
    const { rules } = await replay((await drafted('useful', ' Noise')).dir, 'main', '--verdicts', 'verdicts.json');
    expect(rules.PTG001).toMatchObject({ findings: 2, useful: 1, noise: 1, unlabelled: 0, precision: 0.5 });
  });

  test('survive a new draft, which holds no source text', async () => {
    const repository = await drafted('unclear');
    const { summary } = await replay(repository.dir, 'main~1', '--draft-verdicts', 'verdicts.json');
    const text = repository.read('verdicts.json');
    expect(JSON.parse(text).verdicts).toMatchObject([{ verdict: 'unclear', note: 'kept' }, { verdict: null }]);
    expect(text).not.toContain('secretRate');
    expect(summary).toMatchObject({ unlabelled: 1, precision: null });
  });

  test('must be one of the three words', async () => {
    const { status, stderr } = await (await drafted('good')).cli(['replay', 'main', '--verdicts', 'verdicts.json']);
    expect([status, stderr]).toEqual([2, expect.stringContaining('verdicts[0].verdict is "good"')]);
  });
});

test('totals and precision are given by grade and by mitigation', async () => {
  const repository = gradedPullRequest();
  await replay(repository.dir, 'pr', '--draft-verdicts', 'verdicts.json');
  const file = JSON.parse(repository.read('verdicts.json'));
  for (const entry of file.verdicts) entry.verdict = entry.rule === 'PTG003' ? 'useful' : 'noise';
  repository.write({ 'verdicts.json': JSON.stringify(file) });

  const { grades, mitigations } = await replay(repository.dir, 'pr', '--verdicts', 'verdicts.json');
  expect(grades).toMatchObject({
    proven: { findings: 0, precision: null },
    likely: { findings: 1, precision: 1 },
    possible: { findings: 1, precision: 0 },
  });
  expect(mitigations).toMatchObject({
    'PTG004/rewritten': { explained: 1, findings: 0 },
    'PTG004/subject-changed': { findings: 1, noise: 1 },
  });
  const { stdout } = await repository.cli(['replay', 'pr', '--verdicts', 'verdicts.json']);
  expect(stdout).toMatch(/^likely +1 +1 +1 +0 +0 +0 +100%$.*^PTG004\/rewritten +1 +0 /ms);
});

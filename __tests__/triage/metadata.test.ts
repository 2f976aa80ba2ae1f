import { describe, expect, test } from 'vitest';
import { TRIAGE_DEFAULTS } from '../../src/config/triage-defaults.js';
import { aiBranch } from '../../src/triage/checks/coding-tools.js';
import { description } from '../../src/triage/checks/description.js';
import { branchNaming, titleQuality } from '../../src/triage/checks/naming.js';

// These checks read only the pull request's own words, so they are called directly.
async function fires(check, pullRequest, options = {}) {
  const { candidates } = await check({
    pullRequest: { author: 'author', ...pullRequest },
    options: { ...TRIAGE_DEFAULTS.checks, ...options },
    change: { files: [{ path: 'docs/README.md' }] },
  });
  return candidates.length > 0;
}

describe('title_quality', () => {
  test.each([
    'WIP',
    ' fix ',
    'fix: stuff',
    '[WIP] Updates',
    'Patch 1',
    '...',
    'Update README.md',
    'Add files via upload',
  ])('flags "%s"', async (title) => expect(await fires(titleQuality, { title })).toBe(true));
  test.each([
    'Fix typo',
    'WIP: cache the index',
    '2.1.0',
    'Update Next.js',
    'Add tests',
    '修复登录错误',
    'Update deps',
  ])('accepts "%s"', async (title) => expect(await fires(titleQuality, { title })).toBe(false));
  test("flags the project's own placeholders", async () => {
    expect(await fires(titleQuality, { title: 'Sync!' }, { title_quality: { placeholders: ['sync'] } })).toBe(true);
  });
});

test.each([
  ['', true],
  ['x'.repeat(19), true],
  ['x'.repeat(20), false],
  ['<!-- Please describe your change here. -->\r\n\r\nok', true],
  ['🎉'.repeat(10), true],
])('description: %j gives %s', async (body, expected) => {
  expect(await fires(description, { body })).toBe(expected);
});

test.each([
  ['patch-1', true],
  ['fixture-loading', true],
  ['Fix/rounding', false],
  ['dependabot/npm_and_yarn/yaml-2', false],
])('branch_naming: %s gives %s', async (branch, expected) => {
  expect(await fires(branchNaming, { branch })).toBe(expected);
});

test.each([
  ['claude/add-retries', 'author', true],
  ['Codex-retries', 'author', true],
  ['x1y2-codex/retries', 'author', true],
  ['cursor/retries', 'author', true],
  ['copilot/fix-12', 'Copilot', true],
  ['devin/1700-retries', 'devin-ai-integration[bot]', true],
  ['devin/retries', 'devin-sample', false],
  ['fix/cursor-position', 'author', false],
  ['cursor-pagination', 'author', false],
  ['feat/claude-client', 'author', false],
  ['claudette/retries', 'author', false],
])('ai_branch: %s by %s gives %s', async (branch, author, expected) => {
  expect(await fires(aiBranch, { branch, author })).toBe(expected);
});

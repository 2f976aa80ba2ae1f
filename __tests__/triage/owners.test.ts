import { expect, test } from 'vitest';
import { readOwners } from '../../src/triage/owners.js';

const ownersIn = (files) => readOwners({ has: (path) => path in files, text: (path) => files[path] } as never);

test.each([
  ['*', 'a/.b/c', true],
  ['*.js', 'a/b.js', true],
  ['*.js', 'a/b.JS', false],
  ['/build/logs/', 'build/logs/a/b', true],
  ['/build/logs/', 'x/build/logs/a', false],
  ['docs/*', 'docs/a.md', true],
  ['docs/*', 'docs/a/b.md', false],
  ['/*', 'a.md', true],
  ['/*', 'a/b.md', false],
  ['apps/', 'x/apps/a', true],
  ['apps/', 'x/apps', false],
  ['**/logs', 'a/b/logs/c', true],
  ['/apps/github', 'apps/github/a/b', true],
  ['/apps/github', 'apps/github-old/a', false],
  ['src/**/*.ts', 'src/a.ts', true],
  ['/app/[id]/', 'app/[id]/page.tsx', true],
  ['/app/[id]/', 'app/i/page.tsx', false],
  ['my\\ docs/', 'my docs/a', true],
  ['!a.md', 'a.md', false],
])('%s on %s gives %s', (pattern, path, owned) => {
  expect(ownersIn({ CODEOWNERS: `${pattern} @owner` })(path)).toEqual(owned ? ['@owner'] : []);
});

test('the last valid line that matches decides', () => {
  const ownersOf = ownersIn({
    CODEOWNERS:
      '# all\r\n* @all\r\n\r\n/apps/\t@org/apps  a@example.invalid # note\r\n/apps/free\r\n*.md not-an-owner\r\n',
  });
  expect(ownersOf('a.md')).toEqual(['@all']);
  expect(ownersOf('apps/a')).toEqual(['@org/apps', 'a@example.invalid']);
  expect(ownersOf('apps/free/a')).toEqual([]);
});

test('.github/ comes before the root', () => {
  expect(ownersIn({ CODEOWNERS: '* @root', '.github/CODEOWNERS': '* @github' })('a')).toEqual(['@github']);
});

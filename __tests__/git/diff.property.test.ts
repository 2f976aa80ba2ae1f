import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineAfter } from '../../src/model/repository.js';
import { compare } from '../support/in-process.js';
import { pullRequest } from '../support/repository.js';

// Lines that look like the headers of a patch, whole or after a carriage return.
const line = fc.constantFrom(
  ...['a', 'b', 'c', '', 'é', 'crlf\r', '@@ -1,2 +3,4 @@', 'x\r@@ -9 +9 @@', 'diff --git a/x b/x', '-- a/x', '++ b/x'],
  ...['index 12..34 100644', 'Binary files a and b differ', '\\ No newline at end of file'],
);
const content = fc
  .tuple(fc.array(line, { maxLength: 25 }), fc.constantFrom('', '\n'))
  .map(([l, end]) => l.join('\n') + end);
const name = fc.string({ unit: fc.constantFrom(...'ab "\'\\\t\n*[:é日-#'), minLength: 1, maxLength: 6 });
const side = fc.option(content, { freq: 5 });
const linesOf = (text = '') => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

test.each([1, 2, 3, 4])('the parsed diff agrees with git (seed %i)', (seed) => {
  const cases = fc.sample(fc.tuple(name, side, side), { seed, numRuns: 80 });
  const files = (index) => Object.fromEntries(cases.map((entry, n) => [`${entry[0]}${n}`, entry[index]]));
  const repository = pullRequest(files(1), files(2));
  const { base, head, files: diffs } = compare({ cwd: repository.dir, base: 'main' });

  const counted = diffs.map(({ path, oldPath, hunks }) => {
    const total = (key) => hunks.reduce((sum, hunk) => sum + hunk[key], 0);
    return `${total('newCount')}\t${total('oldCount')}\t${path === oldPath ? '' : `\0${oldPath}\0`}${path}\0`;
  });
  const numstat = repository.git('diff', '--numstat', '-z', '-M', '-U0', 'main', 'pr');
  expect(counted.sort()).toEqual(numstat.match(/\d+\t\d+\t(?:\0[^\0]+\0)?[^\0]+\0/g).sort());

  for (const { path, oldPath, hunks } of diffs) {
    const before = linesOf(base.text(oldPath));
    const after = linesOf(head.text(path));
    const patched = before.map((text, index) => ({ text, oldLine: index + 1 }));
    for (const { oldStart, oldCount, newStart, newCount } of hunks.toReversed()) {
      const added = after.slice(newStart - 1, newStart - 1 + newCount).map((text) => ({ text, oldLine: 0 }));
      patched.splice(oldCount === 0 ? oldStart : oldStart - 1, oldCount, ...added);
    }
    expect(patched.map(({ text }) => text)).toEqual(after);
    patched.forEach(({ oldLine }, index) => {
      if (oldLine > 0) expect(lineAfter(hunks, oldLine)).toBe(index + 1);
    });
  }
});

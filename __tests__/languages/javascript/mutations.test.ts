import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { language } from '../../../src/languages/javascript/language.js';
import { parse } from './support.js';

const applied = (text, { start, end, replacement }) => text.slice(0, start) + replacement + text.slice(end);

/** What the middle line of a function becomes. */
function variants(line) {
  const text = `async function f() {\n${line}\n}`;
  return language
    .mutations('a.ts', text, new Set([2]))
    .filter(({ kind }) => kind !== 'emptied-body')
    .map((edit) => `${edit.kind}: ${applied(text, edit).split('\n')[1]}`);
}

it.each([
  ['return (a) /* < */ < b', ['comparison-boundary: return (a) /* < */ <= b']],
  ['return true', ['boolean-return: return false']],
  ['return { status: 404, size: 200 }', ['status-code: return { status: 200, size: 200 }']],
  ['return a !== b', ['negated-condition: return a === b']],
  ['if (a) return', ['negated-condition: if (!(a)) return']],
  ['return a && b', ['boolean-operator: return a || b']],
  ["throw new Error(a ? 'b' : 'c')", ['removed-raise: {}']],
  ['await save(a)', ['removed-statement: {}']],
  ['console.log(a > b)', []],
  ["if (a > b) logger.warn('c')", []],
  ['const elapsed = Date.now() - start', []],
  ['await sleep(10)', []],
])('%s', (line, expected) => {
  expect(variants(line)).toEqual(expected);
});

it('empties a body that holds a changed line, and no other', () => {
  const text = 'const f = () => ({ a: 1 })\nfunction g() {\n  return 1\n}';
  const emptied = (line) => language.mutations('a.ts', text, new Set([line])).map((edit) => applied(text, edit));
  expect(emptied(1)).toEqual(['const f = () => (undefined)\nfunction g() {\n  return 1\n}']);
  expect(emptied(3)).toEqual(['const f = () => ({ a: 1 })\nfunction g() {}']);
});

it('leaves a real file parsable after every edit', () => {
  const path = 'src/languages/javascript/testing/chain.ts';
  const text = readFileSync(path, 'utf8');
  const edits = language.mutations(path, text, new Set(text.split('\n').map((_, index) => index + 1)));
  expect(new Set(edits.map((edit) => parse(applied(text, edit), path).problem))).toEqual(new Set([null]));
});

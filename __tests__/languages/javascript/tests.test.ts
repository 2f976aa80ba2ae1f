// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are source code.
import { describe, expect, it } from 'vitest';
import { testName } from '../../../src/model/facts.js';
import { printExpr } from '../../../src/model/print.js';
import { lastTest, outline, parseTests } from './support.js';

const testsIn = (text) =>
  parseTests(text)
    .definitions.filter(({ kind }) => kind === 'test')
    .map(testName);

describe('finding tests', () => {
  it('gives a suite its members', () => {
    const text = `vi.mock('./a')
      describe('cart', () => { let cart; function fill() { g() } beforeEach(() => {}); it('adds', () => {}) })`;
    expect(outline(parseTests(text))).toEqual([
      'code hook',
      'suite cart',
      'variable cart.cart',
      'function cart.fill',
      'function cart.beforeEach hook',
      'test cart.adds',
    ]);
  });

  it.each([
    ["import { it as t } from 'vitest'; t('a', () => {})", ['a']],
    ["import * as v from 'vitest'; v.describe('s', () => v.it('a', run))", ['s::a']],
    ["const test = require('node:test'); test.describe('s', () => { test('a', () => {}) })", ['s::a']],
    ["import { test as base } from 'vitest'; const test = base.extend({}); test('a', () => {})", ['a']],
    ["import { test } from './fixtures'; test.describe.serial('s', () => { test('a', () => {}) })", ['s::a']],
    ["test('s', async (t) => { await t.test('a', () => {}) })", ['s::a']],
    ["test('s', async (t) => { assert(f()); await t.test('a', () => {}) })", ['s', 's::a']],
    ["context('s', () => { specify('a', () => {}) })", ['s::a']],
    ["function shared(x) { it('a ' + x, () => {}) }", ['a ${x}']],
    ["withServer(() => { describe(Cart, () => { it('a', () => {}) }) })", ['${Cart}::a']],
    ["import { fit } from './curve'; fit('a', () => {}); /a/.test('a'); test.use({})", []],
  ])('%s', (text, expected) => {
    expect(testsIn(text)).toEqual(expected);
  });

  it('finds fixtures, and the tests that ask for them', () => {
    const { definitions } =
      parseTests(`const test = base.extend({ db: [async ({ url }, use) => use(1), { auto: true }] })
      test.for([1])('a', (row, { db }) => {})`);
    const [, fixture, test] = definitions.map((definition) => definition.detail());
    expect(fixture).toMatchObject({ provides: 'db', fixtures: ['url'], traits: new Set(['fixture', 'hook']) });
    expect(test.fixtures).toEqual(['db']);
  });
});

it.each([
  ["it.skip('a', f)", ['skip']],
  ["xit('a', f)", ['skip']],
  ["it.concurrent.only('a', f)", ['only']],
  ["test.failing('a', f)", ['expected-failure']],
  ["it('a')", ['todo']],
  ["it.skipIf(slow)('a', f)", ['skip slow']],
  ["it.runIf(fast)('a', f)", ['skip not(fast)']],
  ["it.skipIf(false)('a', f)", []],
  ["it('a', { skip: 'later', only: false }, f)", ['skip']],
  ["(fast ? it : it.skip)('a', f)", ['skip not(fast)']],
  ["if (slow) {} else it('a', f)", ['skip slow']],
])('the markers of %s', (text, expected) => {
  const { markers } = lastTest(text).detail();
  expect(markers.map(({ kind, condition }) => `${kind} ${printExpr(condition)}`.trim())).toEqual(expected);
});

it("takes Playwright's skip at the top of a file for a marker of the file", () => {
  expect(parseTests("test.skip(isMobile, 'no hover')").markers()).toMatchObject([
    { kind: 'skip', condition: { name: 'isMobile' } },
  ]);
});

describe('tables', () => {
  it.each([
    "it.each([[1, 2], [3, 4]])('t', (a, b) => {})",
    "it.for([[1, 2], [3, 4]])('t', ([a, b], context) => {})",
    "it.each`\na | b\n${1} | ${2}\n${3} | ${4}`('t', ({ a, b }) => {})",
    "const rows = [{ a: 1, b: 2 }, { b: 4, a: 3 }] as const; for (const { a, b } of rows) it('t', () => {})",
    "[[1, 2], [3, 4]].forEach(([a, b]) => it('t', () => {}))",
    "const check = (a, b) => { it('t', () => {}) }; check(1, 2); check(3, 4)",
  ])('%s', (text) => {
    const [{ names, rows }] = lastTest(text).detail().tables;
    expect([names, ...rows.map(({ values }) => values.map(printExpr))].join(' ')).toBe('a,b 1,2 3,4');
  });

  it('leaves computed rows open', () => {
    expect(lastTest("it.each([...load()])('t', (a) => {})").detail().tables).toMatchObject([{ rows: null }]);
  });

  it('counts a table that stands elsewhere as part of the test', () => {
    const withRows = (rows) => lastTest(`const rows = ${rows}; it.each(rows)('t', (a) => {})`);
    expect(withRows('[1]').text).not.toBe(withRows('[1, 2]').text);
    expect(withRows('[1]').statements()[0].shape).not.toBe(withRows('[1, 2]').statements()[0].shape);
  });
});

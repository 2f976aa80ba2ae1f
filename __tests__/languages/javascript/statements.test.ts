// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are source code.
import { describe, expect, it } from 'vitest';
import { parse } from './support.js';

const statements = (text) => parse(text).definitions.flatMap((definition) => definition.statements());
const shapes = (text) => statements(text).map(({ depth, shape }) => `${depth} ${shape}`);

describe('shapes', () => {
  it.each([
    ['f("a", `b`, 0x10, {"c": c,});', "f('a', 'b', 16, { c })"],
    ['if (a) b(); else { if (c) d() }', 'if ((a)) { b() } else if (c) d()'],
    ['const f = (a) => a', 'export function f<T>(a?: T): T { return a! as T }'],
    ['class A { b = 1 }', 'class A implements B { private readonly b: number = 1; c: string }'],
    ['f(<p a="b">c {d}</p>)', "f(<p a={'b'}>\n  c{' '}\n  {d}\n</p>)"],
    ["const VERSION = '1.0.0'; f({ version: '1.0.0' })", "const VERSION = '1.1.0'; f({ version: '1.1.0' })"],
    ["const a = require('a'); f(`x\ny${a}`)", "import a from 'a'\r\nf(`x\r\ny${a}`)"],
  ])('%s equals %s', (before, after) => {
    expect(shapes(after)).toEqual(shapes(before));
  });

  it.each([
    ['f(a.b)', 'f(a?.b)'],
    ['f(a == b)', 'f(a === b)'],
    ['f(await a)', 'f(a)'],
    ['f(a || b)', 'f(a ?? b)'],
    ['f((a + b) * c)', 'f(a + b * c)'],
    ['f(/a/)', 'f(/a/i)'],
    ["f('1')", 'f(1)'],
    ['f({ a: 1 })', 'f({ [a]: 1 })'],
    ['f([a, , b])', 'f([a, b])'],
    ['i++', '++i'],
    ['A()', 'new A()'],
    ['function f(a = 1) {}', 'function f(a = 2) {}'],
    ['class A { f() { g() } }', 'class A { f = () => { g() } }'],
    ['class A { @Field() a: string }', 'class A { @Field() a: number }'],
    ['f(() => { a() }, () => {})', 'f(() => {}, () => { a() })'],
    ['if (a) { b(); c() }', 'if (a) { b() } c()'],
    ['enum A { B = 1 }', 'enum A { B = 2 }'],
    ['f(<p>a b</p>)', 'f(<p>ab</p>)'],
  ])('%s differs from %s', (before, after) => {
    expect(shapes(after)).not.toEqual(shapes(before));
  });
});

it('lists nested bodies as deeper statements, with their kinds', () => {
  const text =
    'function f(items) {\n  if (!items)\n    throw new Error()\n  items.forEach((item) => {\n    item.seen = true\n  })\n}';
  expect(statements(text).map(({ line, depth, kinds }) => [line, depth, kinds.join(' ')])).toEqual([
    [1, 0, ''],
    [2, 1, 'branch condition'],
    [3, 2, 'exception call'],
    [4, 1, 'call'],
    [5, 2, 'state'],
  ]);
});

it.each([
  ["this.logger.info('a')", true],
  ["metrics.increment('a')", true],
  ['const start = performance.now()', true],
  ["console.log('a')", false],
  ["log.push('a')", false],
  ['const expires = Date.now() + 1', false],
])('%s is incidental: %s', (text, incidental) => {
  expect(statements(`function f() { ${text} }`)[1].incidental).toBe(incidental);
});

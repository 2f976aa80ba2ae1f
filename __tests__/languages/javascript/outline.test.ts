import { describe, expect, it } from 'vitest';
import { printExpr, printSteps } from '../../../src/model/print.js';
import { outline, parse } from './support.js';

describe('definitions', () => {
  it.each([
    ['export async function f() { g() }', ['function f async']],
    ['export const f = (() => 1) as F, n = 2', ['function f', 'variable n']],
    ['export default () => 1', ['function default']],
    ['const C = React.memo(forwardRef(() => 1))', ['function C']],
    ['const h = defineHandler(() => 1)', ['function h registered']],
    ['const ids = users.map((user) => user.id)', ['variable ids']],
    ['const { a, b: [c] } = settings', ['variable a', 'variable c']],
    ['const api = { url: 1, get() { f() } }', ['class api', 'variable api.url', 'function api.get']],
    ['exports.f = function () { g() }', ['function f']],
    ['module.exports = { f() { g() }, g }', ['function f']],
    [
      'function A() { g() }\nA.prototype.m = () => 1',
      ['class A', 'function A.constructor constructor', 'function A.m'],
    ],
    ['window.onload = () => 1', ['function window.onload registered']],
    ['function f(): void\nfunction f() {}\ninterface I {}\ndeclare const x: 1', ['function f stub']],
    ['#!/usr/bin/env node\nmain()', ['code entry']],
    ['if (require.main === module) main()\nsetUp()', ['code entry main-guard', 'code']],
    ['export default { fetch: () => 1 }', ['class default entry', 'function default.fetch entry']],
  ])('%s', (text, expected) => {
    expect(outline(parse(text))).toEqual(expected);
  });

  it('finds every kind of class member', () => {
    const facts = parse(`abstract class A extends B {
      static { f() }
      #count = 0
      constructor(private store: Store) {}
      get size() { return 1 }
      click = () => 1
      @Get() list() { return 1 }
      abstract name(): string
      *[Symbol.iterator]() { yield 1 }
    }`);
    expect(outline(facts)).toEqual([
      'class A',
      'code A',
      'variable A.#count',
      'function A.constructor constructor',
      'function A.size property',
      'function A.click',
      'function A.list registered',
      'function A.name declaration',
      'function A.[Symbol.iterator] special',
    ]);
    expect(printSteps(facts.definitions[3].detail().body)).toBe('assign store, this.store');
  });

  it("takes a route's exports for entry points only where a framework reads the folder", () => {
    const withDependency = (name) =>
      outline(
        parse('export const load = () => 1', 'src/routes/cart.ts', {
          'package.json': `{"dependencies": {"${name}": "1"}}`,
        }),
      );
    expect(withDependency('@sveltejs/kit')).toEqual(['function load entry']);
    expect(withDependency('express')).toEqual(['function load']);
  });

  it('gives parameters their place, key and types', () => {
    const [f] = parse('function f(this: T, { a, b: c = 1 }, d: Cart | null, ...e): Promise<Bill> {}').definitions;
    const { parameters, types } = f.detail();
    expect(parameters).toMatchObject([
      { name: 'a', position: 0, key: 'a' },
      { name: 'c', position: 0, key: 'b', fallback: { value: '1' } },
      { name: 'd', position: 1, types: [{ name: 'Cart' }] },
      { name: 'e', position: 2, rest: true },
    ]);
    expect(types.map(printExpr)).toEqual(['Bill']);
  });
});

describe('imports and exports', () => {
  it('lists imports wherever they stand, without those for types', () => {
    const facts = parse(`import a, { type T, b as c } from 'a'; import type U from 'u'; import 's'
      const { d } = require('d'); async function f() { const e = await import('e'); return require('g').h() }`);
    expect(facts.imports().map(({ local, module, name }) => [local, module, name])).toEqual([
      ['a', 'a', 'default'],
      ['c', 'a', 'b'],
      [null, 's', null],
      ['d', 'd', 'd'],
      ['e', 'e', null],
      ['import(g)', 'g', null],
    ]);
    expect(printSteps(facts.definitions[0].detail().body)).toBe('return import(g).h()');
  });

  it.each([
    ["export * from 'a'; export { b as c } from 'b'; export type { T } from 't'", ['* a null', 'c b b']],
    ['const a = 1; export { a as b }; export default function f() {}', ['b a', 'default f']],
    ["module.exports = { a, b: require('b'), ...require('c') }", ['a a', 'b b null', '* c null']],
    ['exports = module.exports = f; exports.g = h', ['default f', 'g h']],
    ['function f() {}', undefined],
  ])('%s', (text, expected) => {
    const words = (entry) => (entry.kind === 'local' ? entry.local : `${entry.module} ${entry.name}`);
    expect(
      parse(text)
        .exports()
        ?.map((entry) => `${entry.exported} ${words(entry)}`),
    ).toEqual(expected);
  });
});

describe('expressions', () => {
  it.each([
    ['(await a?.b)!.length', 'length(a.b)'],
    ['a && b && !!c', '(a and b and boolean(c))'],
    ['[-0x10, void 0, `a`]', '[-16, undefined, "a"]'],
    ["typeof a !== 'string'", 'not((a instanceof "string"))'],
    ['<Price cents={1} bold>a</Price>', 'Price(cents=1, bold=true, children=["a"])'],
    ['handlers[name](rows[0])', '(handlers lookup name)(rows[0])'],
    ['import(name)', 'load(name)'],
    ["spawn('ls')", 'spawn("ls")'],
    ['assert(a)', 'assert(a)'],
  ])('%s', (text, expected) => {
    const [f] = parse(`import { spawn } from 'node:child_process'\nconst f = async () => ${text}`).definitions;
    expect(printSteps(f.detail().body)).toBe(`return ${expected}`);
  });
});

describe('hard input', () => {
  it('names the line of a syntax error', () => {
    expect(parse('const a = 1\nconst b = 1 2')).toMatchObject({
      problem: 'syntax error on line 2: Missing semicolon',
      definitions: [],
    });
  });

  it('reads Flow, and scripts that are no modules', () => {
    expect(outline(parse('function f(a: ?string) { return a }', 'a.js'))).toEqual(['function f']);
    expect(outline(parse('var await = 010; with (a) { b }', 'a.cjs'))).toEqual(['variable await', 'code']);
  });

  it('counts lines as git does', () => {
    expect(parse("const a = '\u2028'\r\nconst b = 1").definitions.map(({ line }) => line)).toEqual([1, 2]);
  });

  it('keeps the names of a 20,000-term expression', () => {
    const [f] = parse(`const f = () => first${' + a - b'.repeat(10_000)}`).definitions;
    expect(printSteps(f.detail().body)).toContain('(first opaque a opaque b)');
    expect(f.statements()).toHaveLength(2);
  });

  it('reports nesting that the parser cannot follow', () => {
    expect(parse(`f(${'['.repeat(20_000)}${']'.repeat(20_000)})`).problem).toBe('the code is nested too deeply');
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { symbolOf } from '../../../src/model/facts.js';
import { detailOf, production, testFile } from './support.js';

const outline = (facts) => facts.definitions.map((one) => `${one.kind} ${symbolOf(one)} ${one.line}-${one.endLine}`);

const SAMPLE = `"""def hidden(): pass"""
import os
a = os.d = b = f(c=1)
try:
    import fast
    def speed(): return 1
except ImportError:
    fast = None

@register(
    "x",
)
class Cart(Base):
    rate: int = 1
    async def total(self):
        text = f"{d["k"]:'>{width}} {{" + '\\
#'
        def inner(): pass
# a comment at the margin
        return (1 +
2)

if __name__ == "__main__":
    def local(): pass
`;

describe('the outline', () => {
  it('follows indentation through strings, brackets and guards', () => {
    expect(outline(production(SAMPLE))).toEqual([
      'variable a 3-3',
      'variable b 3-3',
      'code  4-4',
      'function speed 6-6',
      'code  7-7',
      'variable fast 8-8',
      'class Cart 10-21',
      'variable Cart.rate 14-14',
      'function Cart.total 15-21',
      'code  23-24',
    ]);
  });

  it.each([
    ['CRLF', SAMPLE.replaceAll('\n', '\r\n')],
    ['tabs', SAMPLE.replaceAll('    ', '\t')],
    ['a form feed', SAMPLE.replace('try:', '\ftry:')],
    ['no last line end', SAMPLE.trimEnd()],
  ])('gives the same definitions and statements with %s', (_, text) => {
    const all = (facts) => [outline(facts), facts.definitions.map((one) => [one.statements(), one.detail().problem])];
    expect(all(production(text))).toEqual(all(production(SAMPLE)));
  });

  it('gives a class only its header as text, and lines of the file to what is parsed later', () => {
    const facts = production(SAMPLE);
    expect(facts.definitions[6]).toMatchObject({ nameLine: 13, text: '@register(\n    "x",\n)\nclass Cart(Base):' });
    expect(detailOf(facts, 'total').body.map((step) => step.line)).toEqual([16, 18, 20]);
    expect(facts.comments()).toEqual([{ text: ' a comment at the margin', line: 19, endLine: 19 }]);
  });

  it.each([
    ['x = (1,\n', 'line 1: "(" is never closed'],
    ['\nx = [1)\n', 'line 2: ")" closes nothing'],
    ['x = "a\ny = 1\n', 'line 1: a string is never closed'],
    ['class A:\n    x = 1\n  y = 2\n', 'line 3: the indentation'],
  ])('refuses %j', (text, problem) => {
    expect(production(text)).toMatchObject({ problem: expect.stringContaining(problem), definitions: [] });
  });

  it('keeps a syntax error within its definition', () => {
    const facts = production('def good():\n    return 1\ndef bad():\n    return 1 +* = 2\n');
    expect(facts.definitions.map((one) => one.detail().problem)).toEqual([undefined, 'syntax error on line 4']);
  });

  it.each([
    'def f[T = int](x: T):\n    return x\n',
    'def f(*args: *Ts):\n    return 1\n',
    'def f(m):\n    type(m).size = 1\n',
  ])('gets round the gap in the grammar in %j', (text) => expect(detailOf(production(text), 'f').body).toHaveLength(1));

  it.each([
    ['one operator', `x = ${Array(20_000).fill('a').join(' + ')}`],
    ['mixed operators', `x = ${Array(10_000).fill('a - b').join(' + ')}`],
    ['a chain of calls', `x = a${'.b()'.repeat(5000)}`],
    ['many arms', `def f():\n  if a: b\n${'  elif a: b\n'.repeat(3000)}`],
  ])('keeps the tree shallow for %s', (_, text) => {
    const [definition] = production(text).definitions;
    const depth = (value) =>
      typeof value === 'object' && value
        ? Object.values(value).reduce((most, inner) => Math.max(most, depth(inner)), 0) + Number('kind' in value)
        : 0;
    expect(depth(definition.detail().body)).toBeLessThanOrEqual(200);
    expect(definition.statements()).not.toHaveLength(0);
  });

  it('gives facts or a problem for any text', () => {
    const pieces =
      'def f class A if else try except with as lambda for in assert patch match case : ( ) [ ] { } , = @ * . " f" # ; 1 x'.split(
        ' ',
      );
    const text = fc.array(fc.constantFrom(...pieces, '\n', '\n  ', '\\\n', 'def test(self):\n  '), { maxLength: 14 });
    const read = (words) => {
      const facts = testFile(words.join(' '));
      return [facts.imports(), facts.markers(), facts.definitions.map((one) => [one.detail(), one.statements()])];
    };
    fc.assert(
      fc.property(text, (words) => read(words).length === 3),
      { seed: 1, numRuns: 3000 },
    );
  });
});

describe('imports', () => {
  it('lists them at any depth, less those for types', () => {
    const facts = production(`import a.b.c, d as e
from . import (f,  # why
    g as h)
from ..i import *
if TYPE_CHECKING:
    import hidden
def late():
    try: import j
    except ImportError: pass
    k = importlib.import_module("l.m")
`);
    expect(facts.imports().map(({ local, module, name, line }) => [local, module, name, line])).toEqual([
      ['a', 'a', null, 1],
      [null, 'a.b.c', null, 1],
      ['e', 'd', null, 1],
      ['f', '.', 'f', 2],
      ['h', '.', 'g', 2],
      ['*', '..i', null, 4],
      ['j', 'j', null, 8],
      ['k', 'l.m', null, 10],
    ]);
  });
});

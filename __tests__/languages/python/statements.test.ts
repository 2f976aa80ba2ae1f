import { describe, expect, it } from 'vitest';
import { production } from './support.js';

const statements = (text) => production(text).definitions.flatMap((definition) => definition.statements());
const shapes = (text) => statements(text).map(({ depth, shape }) => `${depth} ${shape}`);
const MODEL = 'from pydantic import BaseModel\nclass A(BaseModel):\n  ';

describe('shapes', () => {
  it.each([
    [`x = 'a"' 'b'`, 'x = u"a\\"b"'],
    ['x = r"\\d"', 'x = "\\\\d"'],
    [`x = f'a' f'{b}' 'c'`, 'x = f"a{ b }c"'],
    ['x = f((a), [b,],)', 'x = f(a, [b])'],
    ['x = 1_000 + 0xFF', 'x = 1000 + 255'],
    ['a, b = c, d', '(a, b) = (c, d)'],
    ['x = a[b, c]', 'x = a[(b, c)]'],
    ['x = f(a for a in b)', 'x = f((a for a in b))'],
    ['def f():\n  with a as b, c: d', 'def f():\n  with (a as b, c,):\n    d'],
    ['def f():\n  with a, c: d', 'def f():\n  with (a, c):\n    d'],
    ['def f():\n  del a, b', 'def f():\n  del (a, b)'],
    [
      'def f(a, *b, c=1):\n  x = a',
      'def f[T](a: T, *b: int, c: int = 1) -> T:\n  "Doc."\n  y: int\n  x: T = a\n  pass',
    ],
    ['x = a', 'from typing import cast\nx = cast("A", a)'],
    ['class A(B): pass', 'import typing as t\n@t.final\nclass A(B[int], t.Generic[T]): ...'],
    ['', 'import typing as t\nT = t.TypeVar("T")\nA = t.Union[int, str]\nNumber = int | float\ntype B = int'],
    ['', 'from typing import *\nclass P(Protocol):\n  x: int\n  def f(self): ...\n@overload\ndef g(a): ...'],
    ['', '__version__ = "1.2"\nVERSION = (1, 2)\n__all__ = ["a"]\n__all__ += ["b"]'],
    ['', 'try:\n  import a\nexcept ImportError:\n  import b as a\nif TYPE_CHECKING:\n  x = f()'],
    [`${MODEL}x: Optional[List[int]]`, `${MODEL}x: "list[int] | None"`],
    ['import click\n@cli.command()\ndef f(a): b', 'import click\n@cli.command()\ndef f(a: int): b'],
  ])('are equal for %j and %j', (before, after) => expect(shapes(after)).toEqual(shapes(before)));

  it.each([
    ['x = (a,)', 'x = (a)'],
    ['x = [a]', 'x = {a}'],
    ['x = a(b)', 'x = a[b]'],
    ['x = a[b]', 'x = a[b,]'],
    ['x = a[1:]', 'x = a[:1]'],
    ['x = "a"', 'x = b"a"'],
    ['x = "{a}"', 'x = f"{a}"'],
    ['x = f"{a:>4}"', 'x = f"{a:>5}"'],
    ['x = f"{a}"', 'x = f"{a!r}"'],
    ['x = 1', 'x = 1.0'],
    ['x = a is b', 'x = a == b'],
    ['x = a * b + c', 'x = a * (b + c)'],
    ['API_VERSION = "1.0"', 'API_VERSION = "2.0"'],
    ['FLAGS = re.I | re.M', 'FLAGS = re.I | re.S'],
    ['def f(a, b): c', 'def f(a, *, b): c'],
    ['def f(): a', 'async def f(): a'],
    ['async def f(): a()', 'async def f(): await a()'],
    ['def f():\n  if a:\n    b\n  c', 'def f():\n  if a:\n    b\n    c'],
    ['if a:\n  x = 1\ny = 2', 'if a:\n  x = 1\n  y = 2'],
    ['if a:\n  x = 1\nelif b:\n  x = 2', 'if a:\n  x = 1\nelif c:\n  x = 2'],
    [`${MODEL}x: int`, `${MODEL}x: str`],
    ['@app.get("/")\ndef f(a: int): b', '@app.get("/")\ndef f(a: str): b'],
    ['def f(a: Annotated[int, Depends(b)]): c', 'def f(a: Annotated[int, Depends(d)]): c'],
  ])('differ for %j and %j', (before, after) => expect(shapes(after)).not.toEqual(shapes(before)));
});

it('gives each statement its lines, depth and kinds', () => {
  const found = statements(`@cache
def f(a):
    if a > 1:
        raise Error(
            a)
    else:
        self.log.debug("a")
    start = time.monotonic()
    return a
`);
  expect(
    found.map(({ line, endLine, depth, kinds, incidental }) => [line, endLine, depth, kinds.join(), incidental]),
  ).toEqual([
    [1, 2, 0, 'call', false],
    [3, 3, 1, 'branch,condition', false],
    [4, 5, 2, 'exception,call', false],
    [6, 6, 1, 'branch', false],
    [7, 7, 2, 'call', true],
    [8, 8, 1, 'call,state', true],
    [9, 9, 1, 'return', false],
  ]);
});

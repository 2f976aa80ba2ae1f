import { expect, it } from 'vitest';
import { language } from './support.js';

/** Each variant of the second statement of a function. */
function variants(statement) {
  const before = 'def f():\n  first()\n  ';
  const text = `${before}${statement}\n`;
  return language
    .mutations('a.py', text, new Set([3]))
    .filter(({ kind }) => kind !== 'emptied-body')
    .map(({ start, end, replacement }) =>
      (text.slice(0, start) + replacement + text.slice(end)).slice(before.length, -1),
    );
}

it.each([
  ['x = a < b', ['x = a <= b']],
  ['return True', ['return False']],
  ['return a is None', ['return a is not None']],
  ['return body, 404', ['return body, 200']],
  ['x = Response(status=HTTPStatus.OK)', ['x = Response(status=HTTPStatus.INTERNAL_SERVER_ERROR)']],
  ['if not a: return', ['if a: return']],
  ['if(a or b): return', ['if(not (a or b)): return', 'if(a and b): return']],
  ['raise HTTPException(404, "a" if b else "c")', ['pass', 'raise HTTPException(200, "a" if b else "c")']],
  ['self.a = 1', ['pass']],
  ['await save(a)', ['pass']],
  ['x = a if a > b else b', ['x = a if not (a > b) else b']],
])('mutates %j', (statement, expected) => expect(variants(statement)).toEqual(expected));

it.each([
  'x = size(404)',
  'logger.info("a", b > 1)',
  'if a > 1: log.debug("b")',
  'REQUESTS.labels(a).inc()',
  'time.sleep(1)',
  'print(a or b)',
  'assert a > 1',
  'if sys.version_info >= (3, 9): return',
])('leaves %j alone', (statement) => expect(variants(statement)).toEqual([]));

it.each([
  ['return g(a)', 'return None'],
  ['yield a', 'return; yield'],
])('empties a body of %j, and keeps its docstring', (body, replacement) => {
  const text = `def f(a):\n  "Doc."\n  ${body}\n`;
  expect(language.mutations('a.py', text, new Set([3]))).toEqual([
    { kind: 'emptied-body', replacement, start: text.indexOf(body), end: text.length - 1, line: 3, endLine: 3 },
  ]);
});

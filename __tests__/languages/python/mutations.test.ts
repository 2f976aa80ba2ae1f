import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { checkedMutants, mutantsOf, rewrapped } from '../mutants.js';
import { language } from './support.js';

const inFunction = (code) => `async def f(p):\n  first()\n  ${code.replaceAll('\n', '\n  ')}\n`;
const mutants = (text, lines) => mutantsOf(language, 'a.py', text, lines);

const EDITS = [
  ['comparison-boundary', 'x = a < b', 'x = a <= b'],
  ['boolean-return', 'return True', 'return False'],
  ['boolean-return', 'return a is None', 'return a is not None'],
  ['status-code', 'return body, 404', 'return body, 200'],
  ['status-code', 'x = R(status=HTTPStatus.OK)', 'x = R(status=HTTPStatus.INTERNAL_SERVER_ERROR)'],
  ['status-code', 'raise HTTPException(404, "a" if b else "c")', 'raise HTTPException(200, "a" if b else "c")'],
  ['negated-condition', 'if not a: return', 'if a: return'],
  ['negated-condition', 'if(a or b): return', 'if(not (a or b)): return'],
  ['removed-clause', 'if (a and b and c): return', 'if (a and True and c): return'],
  ['boolean-operator', 'if a or b: return', 'if a and b: return'],
  ['removed-raise', 'raise Denied(a)', 'pass'],
  ['removed-statement', 'await save(a)', 'pass'],
  ['removed-statement', 'p = clean(p)', 'pass'],
  ['removed-decorator', '@allow("staff")\ndef g(): pass', '\ndef g(): pass'],
  ['removed-mixin', 'class A(Login, Page): pass', 'class A(Page): pass'],
  ['removed-attribute', 'class A(Page): size = 10', 'class A(Page): pass'],
  ['removed-wrapper', 'async with atomic(a): go()', 'if True: go()'],
  ['removed-wrapper', 'with a(), b() as c: go()', 'with b() as c: go()'],
  ['removed-wrapper', 'try: go()\nfinally: end()', 'if True: go()\nif True: end()'],
  ['removed-handler', 'try: go()\nexcept KeyError as e: end()', 'try: go()\nexcept () as e: end()'],
  ['removed-filter', 'x = [a for a in b if a.c]', 'x = [a for a in b ]'],
  ['removed-filter', 'x = (rows.exclude(a=1).first())', 'x = (rows.first())'],
  ['removed-filter', 'x = Loan.objects.filter(a=1)', 'x = Loan.objects.all()'],
  ['forced-condition', 'x = a if b else c', 'x = a if False else c'],
  ['removed-bound', 'x = 2 * min(a + b, CAP)', 'x = 2 * (a + b)'],
  ['removed-call', 'x = sorted(a)', 'x = a'],
  ['removed-call', 'x = a[1:]', 'x = a'],
  ['removed-argument', 'x = sorted(a, key=len)', 'x = sorted(a)'],
  ['removed-argument', 'x = a.get(b, c)', 'x = a.get(b)'],
  ['removed-argument', 'x = datetime.now(zone)', 'x = datetime.now()'],
  ['removed-fallback', 'x = a or []', 'x = a '],
  ['removed-await', 'if await may(a): go()', 'if may(a): go()'],
  ['swapped-call', 'x = a.startswith(b)', 'x = a.endswith(b)'],
  ['arithmetic', 'p += a // b', 'p += a * b'],
  ['loop-control', 'for a in b: continue', 'for a in b: break'],
  ['changed-default', 'def g(a=False): pass', 'def g(a=True): pass'],
  ['changed-constant', 'x = 0.5', 'x = 1.5'],
  ['changed-pattern', 'x = re.match(r"^a+$", b)', 'x = re.match(r"^a+", b)'],
  ['emptied-collection', 'return{a, b}', 'return set()'],
  ['removed-element', 'x = a in (b, c)', 'x = a in (c,)'],
  ['changed-string', 'x = b"paid"', 'x = b"mutant"'],
  ['replaced-value', 'return g(a)', 'return None'],
];

it.each(EDITS)('%s: %j', (kind, code, expected) => {
  const ofKind = mutants(inFunction(code)).filter((mutant) => mutant.kind === kind);
  expect(ofKind.map(({ text }) => text)).toContain(inFunction(expected));
});

it.each([
  'logger.info("a", b > 1)',
  'if a > 1: log.debug("b")',
  'REQUESTS.labels(a).inc()',
  'time.sleep(1)',
  'print(a or b)',
  'assert a > 1',
  'if sys.version_info >= (3, 9): return',
  'if TYPE_CHECKING: go(1)',
  'warnings.warn("a", stacklevel=2)',
  'message = "a" if b else "c"',
  'x = "No such user"',
  'self._cache[a] = b',
  'with self.lock: return',
  'def __repr__(self): return a + b',
  'return None',
])('leaves %j alone', (code) => {
  expect(mutants(inFunction(code), [3]).map(({ kind }) => kind)).toEqual(['emptied-body']);
});

it.each([
  ['comparison-boundary', 'x = a if a > b else b'],
  ['comparison-boundary', 'if p < 0: return 0\nreturn p'],
  ['arithmetic', 'x = a * 1'],
  ['arithmetic', 'x = "a" + b'],
  ['removed-argument', 'def g(a, b=2): pass\nx = g(a=1, b=2)'],
  ['removed-argument', 'x = get(a, timeout=5)'],
  ['removed-wrapper', 'with open(a) as b: go(b)'],
  ['removed-decorator', '@lru_cache(4)\n@staticmethod\ndef g(): pass'],
  ['forced-condition', 'if a := b(): go(a)'],
])('offers no %s for %j', (kind, code) => {
  expect(mutants(inFunction(code)).map((mutant) => mutant.kind)).not.toContain(kind);
});

it.each([
  ['', 'return g(a)', 'return None'],
  [' -> t.List[int]', 'return g(a)', 'return []'],
  [' -> str | None', 'return g(a)', 'return None'],
  ['', 'yield a', 'return; yield'],
])('empties a body%s of %j once, and keeps its docstring', (type, body, replacement) => {
  const emptied = mutants(`def f(a)${type}:\n  "Doc."\n  ${body}\n`).filter(({ kind }) => kind === 'emptied-body');
  expect(emptied.map(({ text }) => text)).toEqual([`def f(a)${type}:\n  "Doc."\n  ${replacement}\n`]);
});

it('tells what takes effect at load', () => {
  const text = 'LIMIT = 3\nclass A(B, C):\n  size = 2\n  @guard\n  def f(self, a=1):\n    go(2)\n';
  const lines = (atLoad) => new Set(mutants(text).flatMap((mutant) => (mutant.atLoad === atLoad ? mutant.line : [])));
  expect([lines(true), lines(false)]).toEqual([new Set([1, 2, 3, 4, 5]), new Set([6])]);
});

it('offers a clause on its own line, with a hint', () => {
  expect(mutants('x = (\n  paid and\n  user.active\n)\n', [3])).toMatchObject([
    { kind: 'removed-clause', line: 3, hint: 'a case where only `user.active` is false' },
  ]);
});

it('leaves code that Python compiles, with its line numbers', () => {
  const samples = EDITS.map(([, code]) => inFunction(code));
  const texts = checkedMutants(language, 'a.py', [...samples, ...rewrapped(samples, /[([{]|, (?=[^()]*\))/g)]);
  const compileAll = 'import json, sys\nprint(len([compile(text, text, "exec") for text in json.load(sys.stdin)]))';
  const compiled = execFileSync('python3', ['-W', 'ignore', '-c', compileAll], { input: JSON.stringify(texts) });
  expect(Number(compiled)).toBeGreaterThan(EDITS.length * 4);
});

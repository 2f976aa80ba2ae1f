import { readFileSync } from 'node:fs';
import { parse } from '@babel/parser';
import { expect, it } from 'vitest';
import { language } from '../../../src/languages/javascript/language.js';
import { checkedMutants, mutantsOf, rewrapped } from '../mutants.js';

const inFunction = (code) => `async function f() {\nfirst()\n${code}\n}`;
const mutants = (text, lines) => mutantsOf(language, 'a.tsx', text, lines);

const EDITS = [
  ['comparison-boundary', 'return (a) /* < */ < b', 'return (a) /* < */ <= b'],
  ['boolean-return', 'return true', 'return false'],
  ['status-code', 'return { status: 404, size: 200 }', 'return { status: 200, size: 200 }'],
  ['negated-condition', 'return a !== b', 'return a === b'],
  ['negated-condition', 'if (a) return', 'if (!(a)) return'],
  ['removed-clause', 'if (a.owner || a.admin) go()', 'if (a.owner || false) go()'],
  ['boolean-operator', 'return a && b', 'return a || b'],
  ['removed-raise', "throw new Error(a ? 'b' : 'c')", '{}'],
  ['removed-statement', 'await save(a)', '{}'],
  ['removed-decorator', 'class A { @Roles(a) go() {} }', 'class A {  go() {} }'],
  ['removed-mixin', 'class A extends Audited(B) {}', 'class A extends B {}'],
  ['removed-attribute', 'class A extends B { size = 2 }', 'class A extends B { ; }'],
  ['removed-wrapper', 'try { go() } finally { end() }', '{ go() }  { end() }'],
  ['removed-handler', 'try { go() } catch { end() }', 'try { go() } catch (error) { throw error; end() }'],
  ['removed-handler', 'return <A onClick={go} />', 'return <A  />'],
  ['removed-filter', 'return a.filter((b) => b.c).map(d) as E', 'return a.map(d) as E'],
  ['forced-condition', 'return <A>{open && <B />}</A>', 'return <A>{true && <B />}</A>'],
  ['removed-bound', 'return 2 * Math.min(a + b, CAP)', 'return 2 * (a + b)'],
  ['removed-call', 'return (a ?? b).trim()', 'return (a ?? b)'],
  ['removed-argument', 'go(a, { deep: true, b })', 'go(a, { b })'],
  ['removed-argument', 'const g = (a, b = 1) => a; g(1, 2)', 'const g = (a, b = 1) => a; g(1)'],
  ['removed-argument', 'return <A disabled={busy} />', 'return <A  />'],
  ['removed-fallback', 'return (a) ?? (b + 1)', 'return (a) '],
  ['removed-await', 'try { return await go() } catch {}', 'try { return go() } catch {}'],
  ['swapped-call', 'return a.some(b)', 'return a.every(b)'],
  ['arithmetic', 'a += b % c', 'a -= b % c'],
  ['loop-control', 'for (const a of b) continue', 'for (const a of b) break'],
  ['changed-default', 'const { a = 3 } = b', 'const { a = 4 } = b'],
  ['changed-constant', 'return { days: 30 }', 'return { days: 31 }'],
  ['changed-pattern', 'return /^a+$/i.test(b)', 'return /a+$/i.test(b)'],
  ['emptied-collection', 'return [a, b]', 'return []'],
  ['removed-element', 'return [a, (b), c]', 'return [a, (b)]'],
  ['changed-string', "a.set('Vary', b)", "a.set('mutant', b)"],
  ['replaced-value', 'return g(a)', 'return undefined'],
  ['removed-optional-chaining', 'return a?.[0]?.b', 'return a[0]?.b'],
];

it.each(EDITS)('%s: %s', (kind, code, expected) => {
  const ofKind = mutants(inFunction(code)).filter((mutant) => mutant.kind === kind);
  expect(ofKind.map(({ text }) => text)).toContain(inFunction(expected));
});

it.each([
  'console.log(a > b)',
  "if (a > b) logger.warn('c')",
  'const elapsed = Date.now() - start',
  'await sleep(10)',
  "const message = a ? 'b' : 'c'",
  "const a: 'b' | 1 = c",
  'cache.set(a, b)',
  "if (process.platform === 'win32') return",
  'const a = <B className={c ? "d" : "e"} key={f} aria-label={g} />',
])('leaves %j alone', (code) => {
  expect(mutants(inFunction(code), [3]).map(({ kind }) => kind)).toEqual(['emptied-body']);
});

it.each([
  ['comparison-boundary', 'return a < b ? a : b'],
  ['arithmetic', 'return a * 1'],
  ['removed-await', 'return await go()'],
  ['removed-fallback', 'return a ?? null'],
  ['removed-argument', 'const g = (a, b = 1) => a; g(2, 1); g(2)'],
  ['swapped-call', 'return a.indexOf(b) === -1'],
  ['loop-control', 'for (;;) switch (a) { case b: break }'],
])('offers no %s for %j', (kind, code) => {
  expect(mutants(inFunction(code)).map((mutant) => mutant.kind)).not.toContain(kind);
});

it('empties a body that holds a changed line, and no other, to a value of its type', () => {
  const text = 'const f = () => ({ a })\nfunction g(): Promise<string[]> {\n  return h()\n}';
  const emptied = (line) =>
    mutants(text, [line]).flatMap((one) => (one.kind === 'emptied-body' ? one.replacement : []));
  expect([emptied(1), emptied(3)]).toEqual([['undefined'], ['{ return Promise.resolve([]) }\n\n']]);
});

it('tells what takes effect at load', () => {
  const text = 'const LIMIT = 3\nclass A {\n  @guard\n  f(a = 1) {\n    go(2)\n  }\n}';
  const lines = (atLoad) => new Set(mutants(text).flatMap((mutant) => (mutant.atLoad === atLoad ? mutant.line : [])));
  expect([lines(true), lines(false)]).toEqual([new Set([1, 3]), new Set([4, 5])]);
});

it('leaves code that parses, with its line numbers', () => {
  const samples = EDITS.map(([, code]) => inFunction(code.replace(' as E', '')));
  const real = readFileSync('src/model/words.ts', 'utf8');
  const texts = checkedMutants(language, 'a.tsx', [...samples, ...rewrapped(samples, /[([{,]|&&|\|\|/g), real]);
  expect(texts.length).toBeGreaterThan(EDITS.length * 4);
  for (const text of texts) {
    expect(
      () => parse(text, { sourceType: 'module', plugins: ['typescript', 'jsx', 'decorators'] }),
      text,
    ).not.toThrow();
  }
});

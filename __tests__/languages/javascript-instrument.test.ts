import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { reportingLines, reportingLoops } from '../../src/languages/javascript/instrument.js';
import { parseFile } from '../../src/languages/javascript/syntax/parse.js';

const SCRIPT = `function isStrict() { 'use strict'
  return this === undefined }
const pair = (a) => (b) => ({ a, b })
const seen = []
outer: for (const each of [1, 2, 3])
  if (each === 1) continue outer
  else if (each === 9)
    seen.push('never')
  else switch (each) { case 2: seen.push(pair(1)(2)); default: do seen.push(each); while (false) }
JSON.stringify([isStrict(), seen])`;

it.each(['\n', '\r\n'])('keeps what a script does, and its line numbers, with line ends %j', (end) => {
  const script = SCRIPT.replaceAll('\n', end);
  const { text = '', lines = [] } = reportingLines('a.js', script, 0) ?? {};
  const ran = new Set<number>();
  const result = runInNewContext(text, { __ptgLine: (_: number, line: number) => void ran.add(line) });
  expect(result).toBe(runInNewContext(script));
  expect(text.split(end)).toHaveLength(10);
  expect([...lines].filter((line) => !ran.has(line))).toEqual([8]);

  let turns = 0;
  runInNewContext(reportingLoops('a.js', script) ?? '', { __ptgTurn: () => turns++ });
  expect(turns).toBe(5);
});

it('counts a line as run when only a callback on it was never called', () => {
  const { text = '', lines } = reportingLines('a.js', 'const a = [\n  1, () =>\n    2]', 0) ?? {};
  const ran: number[] = [];
  runInNewContext(text, { __ptgLine: (_: number, line: number) => ran.push(line) });
  expect({ ran, lines }).toEqual({ ran: [1, 2], lines: new Set([1, 2, 3]) });
});

it('leaves imports, types and overloads alone, and goes before a decorator', () => {
  const inert = `import a from 'a'
export type { B } from 'b'
export * from 'c'
declare const d: number
export interface E { e(): void }
export function f(a: string): void
`;
  const { text = '', lines } = reportingLines('a.ts', `${inert}export function f() {}\n@a\nexport class G {}`, 0) ?? {};
  expect(text.startsWith(`${inert}export function f() {`)).toBe(true);
  expect(text).toContain(';@a\nexport class G');
  expect(lines).toEqual(new Set([7, 8]));
  expect(parseFile('a.ts', text)).toHaveProperty('errors', []);
});

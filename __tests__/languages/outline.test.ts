import { expect, test } from 'vitest';
import { declaring } from '../../src/languages/go/project/declarations.js';
import { loadGrammar as loadGo } from '../../src/languages/go/syntax/parse.js';
import { GRAMMAR } from '../../src/languages/java/syntax/parse.js';
import { loadGrammar as loadRust } from '../../src/languages/rust/syntax/parse.js';
import { loadGrammar } from '../../src/languages/tree-sitter/grammar.js';
import { Source } from '../../src/languages/tree-sitter/source.js';
import { SAMPLE } from './java/sample.js';

const plain = ({ type, field, start, end, wraps, children }) => [type, field, start, end, wraps, children.map(plain)];

const GO = 'package a\n\nfunc (c *Cart) Add(n int) {\n\t// é\n\tif n > 0 { c.each(func() { n++ }) }\n}\nfunc b() {}\n';
const RUST = 'impl A { fn a(&self) -> u8 { #[inline] fn b() {} (|x| { x })(1) } }\nfn c() {}\n';

test.each([
  ['Go', () => loadGo(0), GO],
  ['Go with CRLF', () => loadGo(0), GO.replaceAll('\n', '\r\n')],
  ['Go that needs a repair', () => loadGo(0), 'package a\nfunc a() { _ = new(1 + 2) }\n'],
  ['Java', () => loadGrammar(GRAMMAR, 0), SAMPLE],
  ['Rust', () => loadRust(0), RUST],
])('the outline of %s has the nodes of a whole parse', async (_name, load, text) => {
  const [grammar, source] = [await load(), new Source(text)];
  const whole = grammar.parse(source).statements.map(plain);
  expect(whole).not.toEqual([]);
  expect(grammar.outline(source).statements.map(plain)).toEqual(whole);
});

test('an outline has the syntax error of a body', async () => {
  const { problem } = (await loadGo(0)).outline(new Source('package a\nfunc a() {\n\tb := := 1\n}\n'));
  expect(problem).toBe('syntax error on line 3');
});

test.each([
  ['func rate[T any]() {}', true],
  ['type rate = int', true],
  ['var fee,\n\trate int', true],
  ['const (fee = 1; rate = 2)', true],
  ['const (rate = 2)', true],
  ['const (\r\n\tquery = `(\n)\nfunc x`\r\n\t/* in % */ rate = 2\r\n)', true],
  ['var url = "http://a"; var quote = \'"\'; var rate = 2', true],
  ['func (c Cart) rate() {}', false],
  ['func fee() int { return rate() } // func rate', false],
  ['var (\n\tfee = 1\n)\nfunc total() {\n\trate()\n}', false],
])('whether the Go file %j may declare `rate`', (text, declares) => {
  const tree = { bytes: () => Buffer.from(`package a\n${text}\n`) };
  expect(declaring(['a.go'], 'rate', tree)).toEqual(declares ? ['a.go'] : []);
});

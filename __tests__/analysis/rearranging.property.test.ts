import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../../src/engine/check.js';
import { parseAfresh } from '../../src/model/language.js';
import { staticOptions } from '../../src/model/options.js';
import { compare } from '../support/in-process.js';
import { pullRequest } from '../support/repository.js';

// In these templates ` is a quote, « and » are a call's brackets, and a tab is one level of indentation.
// Weak and skipped tests are among them: one that is taken for new would be reported.
const PYTHON = {
  name: 'Python',
  source: { 'shop.py': 'def total(*prices):\n    return sum(prices)\n' },
  path: (name) => `tests/test_${name}.py`,
  header: 'import pytest\nfrom unittest import mock\nfrom shop import total\n',
  comment: '# note',
  end: () => '',
  tests: [
    'def test_sum():\n\tassert total«1, 2» == 3',
    'def test_twice():\n\tfirst = total«4»\n\tassert first == 4\n\tassert total«first, 1» > 4',
    'def test_text():\n\twith pytest.raises«TypeError, match=`operand`»:\n\t\ttotal«`a`»',
    'def test_close():\n\tassert total«0.1, 0.2» == pytest.approx«0.3, abs=1e-9»',
    '@pytest.mark.parametrize«`price`, [5, 6, 7]»\ndef test_one(price):\n\tassert total«price» == price',
    '@pytest.mark.skip«reason=`slow`»\ndef test_many():\n\tassert total«8, 9» == 17',
    'def test_weak():\n\tassert total«10» is not None',
    'def test_empty():\n\ttotal«11»',
    'def test_mocked():\n\twith mock.patch«`shop.sum`» as add:\n\t\ttotal«12»\n\tadd.assert_called_once_with«(12,)»',
  ],
  group: (body) => `class TestShop:\n${body.replace(/(def \w+\()/g, '$1self, ').replace(/^(?=.)/gm, '\t')}`,
};
const TYPESCRIPT = {
  name: 'TypeScript',
  source: { 'shop.ts': 'export const total = (...prices) => prices.reduce((a, b) => a + b);\n' },
  path: (name) => `tests/${name}.test.ts`,
  header: 'import { describe, expect, test, vi } from `vitest`;\nimport { total } from `../shop`;\n',
  comment: '// note',
  end: (semicolons) => (semicolons ? ';' : ''),
  tests: [
    'test«`sum`, () => {\n\texpect«total«1, 2»».toBe«3»;\n}»;',
    'test«`twice`, () => {\n\tconst first = total«4»;\n\texpect«first».toBe«4»;\n\texpect«total«first, 1»».toBeGreaterThan«4»;\n}»;',
    'test«`nothing`, () => {\n\texpect«() => total()».toThrow«`empty`»;\n}»;',
    'test«`close`, () => {\n\texpect«total«0.1, 0.2»».toBeCloseTo«0.3, 9»;\n}»;',
    'test.each«[5, 6, 7]»«`one %i`, (price) => {\n\texpect«total«price»».toBe«price»;\n}»;',
    'test.skip«`many`, () => {\n\texpect«total«8, 9»».toBe«17»;\n}»;',
    'test«`weak`, () => {\n\texpect«total«10»».toBeDefined();\n}»;',
    'test«`empty`, () => {\n\ttotal«11»;\n}»;',
    'test«`spied`, () => {\n\tconst spy = vi.fn«total»;\n\tspy«12»;\n\texpect«spy».toHaveReturnedWith«12»;\n}»;',
  ],
  group: (body) => `describe«\`shop\`, () => {\n${body.replace(/^(?=.)/gm, '\t')}\n}»;`,
};

const style = fc.record({
  quote: fc.constantFrom("'", '"'),
  indent: fc.constantFrom('  ', '    ', '\t'),
  lineEnd: fc.constantFrom('\n', '\r\n'),
  wrapped: fc.boolean(),
  semicolons: fc.boolean(),
  comments: fc.boolean(),
  grouped: fc.boolean(),
});

/** Each test gets a file, and a rank in it. */
const layout = ({ tests }) =>
  fc.record({
    style,
    places: fc.tuple(
      ...tests.map(() => fc.record({ file: fc.constantFrom('shop', 'cart', 'till'), rank: fc.nat(99) })),
    ),
  });

function format(text, language, { quote, indent, lineEnd, wrapped, semicolons, comments }) {
  return text
    .replace(/;$/gm, language.end(semicolons))
    .replace(/(?<=.)$/gm, comments ? `  ${language.comment}` : '')
    .replaceAll('«', wrapped ? '(\n' : '(')
    .replaceAll('»', wrapped ? ',\n)' : ')')
    .replaceAll('`', quote)
    .replaceAll('\t', indent)
    .replaceAll('\n', lineEnd);
}

function filesOf(language, { style, places }, tests = language.tests) {
  const placed = tests.map((text, index) => ({ text, ...places[index] })).sort((a, b) => a.rank - b.rank);
  return Object.fromEntries(
    [...new Set(placed.map(({ file }) => file))].map((name) => {
      const body = placed.flatMap(({ file, text }) => (file === name ? text : [])).join('\n\n');
      const text = `${language.header}\n${style.grouped ? language.group(body) : body}\n`;
      return [language.path(name), format(text, language, style)];
    }),
  );
}

async function reportFor(language, before, after) {
  const removed = Object.fromEntries(Object.keys(before).map((path) => [path, null]));
  const { dir } = pullRequest({ ...language.source, ...before }, { ...removed, ...after });
  return check({
    comparison: compare({ cwd: dir, base: 'main' }),
    options: staticOptions(dir, () => {}),
    parse: parseAfresh,
  });
}

for (const language of [PYTHON, TYPESCRIPT]) {
  const layouts = fc.tuple(layout(language), layout(language));

  test(`reformatting and moving ${language.name} tests yields no finding`, async () => {
    const property = fc.asyncProperty(layouts, async ([before, after]) => {
      const report = await reportFor(language, filesOf(language, before), filesOf(language, after));
      expect(report.files.filter((file) => !file.analysed)).toEqual([]);
      expect(report.findings).toEqual([]);
    });
    await fc.assert(property, { seed: 8, numRuns: 15, endOnFailure: true });
  });

  test(`a ${language.name} test that is loosened on the way is still found`, async () => {
    const loosened = language.tests.map((text) => text.replace('== 3', '> 0').replace('toBe«3»', 'toBeTruthy()'));
    const property = fc.asyncProperty(layouts, async ([before, after]) => {
      const report = await reportFor(language, filesOf(language, before), filesOf(language, after, loosened));
      expect(report.findings.map((finding) => finding.rule_id)).toContain('PTG004');
    });
    await fc.assert(property, { seed: 8, numRuns: 3, endOnFailure: true });
  });
}

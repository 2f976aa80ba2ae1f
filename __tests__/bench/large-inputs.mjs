// The inputs of growth.mjs. Each makes, for a size, the files of both sides and the number of findings that are due.
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const joined = (count, make) => times(count, make).join('');
const files = (count, make) => Object.assign({}, ...times(count, make));

const PYTHON = {
  name: 'Python',
  source: (name, sum) => ({ [`app/${name}.py`]: `def ${name}(x):\n    return ${sum}\n` }),
  tests: (file, name, body) => ({
    [`tests/test_${file}.py`]: `import pytest\nfrom app.${name} import ${name}\n${body}`,
  }),
  test: (id, call, value, skipped) =>
    `\n${skipped ? '@pytest.mark.skip' : ''}\ndef test_${id}():\n    result = ${call}\n    assert result == ${value}\n`,
};
const TYPESCRIPT = {
  name: 'TypeScript',
  source: (name, sum) => ({ [`app/${name}.ts`]: `export function ${name}(x: number) {\n  return ${sum};\n}\n` }),
  tests: (file, name, body) => ({
    [`tests/${file}.test.ts`]: `import { expect, test } from 'vitest';\nimport { ${name} } from '../app/${name}';\n${body}`,
  }),
  test: (id, call, value, skipped) =>
    `\ntest${skipped ? '.skip' : ''}('${id}', () => {\n  const result = ${call};\n  expect(result).toBe(${value});\n});\n`,
};
const LINES_OF_A_TEST = 5;

function codeInputs({ name: language, source, tests, test }) {
  const unit = (name, step, sum = `x + ${step}`) => ({
    ...source(name, sum),
    ...tests(name, name, test(name, `${name}(1)`, 1 + step)),
  });
  const suite = (file, count, testAt) => ({ ...source('add', 'x + 1'), ...tests(file, 'add', joined(count, testAt)) });
  const plain = (n) => test(`case_${n}`, `add(${n})`, n + 1);
  const inputs = {
    '5,000 changed files': [
      2500,
      (count) => ({ base: files(count, (n) => unit(`f${n}`, 1)), head: files(count, (n) => unit(`f${n}`, 2)) }),
    ],
    '2,500 changed functions of one name': [
      2500,
      (count) => {
        const namesake = (n, step) =>
          Object.entries(unit(`f${n}`, step)).map(([path, text]) => [path, text.replace(/(?<![./])\bf\d+/g, 'add')]);
        const side = (step) => files(count, (n) => Object.fromEntries(namesake(n, step)));
        return { base: side(1), head: side(2) };
      },
    ],
    'a new test file of 20,000 lines': [
      20_000 / LINES_OF_A_TEST,
      (count) => ({ base: source('add', 'x'), head: suite('add', count, plain) }),
    ],
    '2,000 tests moved, renamed and edited': [
      2000,
      (count) => ({
        base: suite('old', count, plain),
        head: suite('new', count, (n) => test(`moved_${n}`, `add(${n})`, n + 1).replaceAll('result', 'sum')),
      }),
    ],
    '10,000 findings': [
      10_000,
      (count) => ({
        base: suite('add', count + 1, plain),
        head: suite('add', count + 1, (n) => test(`case_${n}`, `add(${n})`, n + 1, n > 0)),
        findings: count,
      }),
    ],
    'an expression of 20,000 terms': [
      20_000,
      (count) => ({ base: unit('add', 1), head: unit('add', count, `x${' + 1'.repeat(count)}`) }),
    ],
  };
  return Object.entries(inputs).map(([name, [size, make]]) => ({
    name: `${language}: ${name}`,
    size,
    make: (count) => ({ findings: 0, ...make(count) }),
  }));
}

function withReport(flag, path, text) {
  const side = (step) => ({
    ...PYTHON.source('add', `x + ${step}`),
    ...PYTHON.tests('add', 'add', PYTHON.test('add', 'add(1)', 1 + step)),
  });
  return { base: side(1), head: side(2), reports: { [path]: text }, flags: [flag, path], findings: 1 };
}

/** Other files' records fill the report. The changed file comes last, with its changed line not run. */
function coverageInput(format, path, record, wrap) {
  const filler = (n) => record(`other/m${n}.py`, Array(500).fill(1));
  const make = (bytes) => {
    const records = [...times(Math.ceil(bytes / filler(0).length), filler), record('app/add.py', [1, 0])];
    return withReport('--coverage', path, wrap(records.join('')));
  };
  return { name: `100 MB of coverage, ${format}`, size: 100e6, make };
}

const lcov = (path, hits) => `SF:${path}\n${hits.map((hit, n) => `DA:${n + 1},${hit}\n`).join('')}end_of_record\n`;
const cobertura = (path, hits) =>
  `<class filename="${path}"><lines>${hits.map((hit, n) => `<line number="${n + 1}" hits="${hit}"/>\n`).join('')}</lines></class>`;

function junit(count) {
  const others = joined(count - 1, (n) => `<testcase classname="tests.test_m${n % 500}" name="test_${n}"/>\n`);
  const skipped = '<testcase classname="tests.test_add" name="test_add"><skipped/></testcase>';
  return withReport('--test-results', 'junit.xml', `<testsuite tests="${count}">${others}${skipped}</testsuite>`);
}

export const INPUTS = [
  ...[PYTHON, TYPESCRIPT].flatMap(codeInputs),
  coverageInput('LCOV', 'lcov.info', lcov, (records) => records),
  coverageInput(
    'Cobertura',
    'coverage.xml',
    cobertura,
    (records) => `<coverage><packages><package><classes>${records}</classes></package></packages></coverage>`,
  ),
  { name: '100,000 JUnit cases', size: 100_000, make: junit },
];

import { expect, test } from 'vitest';
import { renderMarkdown } from '../../src/report/markdown.js';
import { pullRequest } from '../support/repository.js';

const python = (rate: number, last: string) => `import pytest
from shop import tax

def test_plain():
    assert tax(10) == ${10 * rate}

def test_named():
    expected = ${20 * rate}
    assert tax(20) == expected

@pytest.mark.parametrize("net, due", [(0, 0), (3, ${3 * rate})])
def test_table(net, due):
    assert tax(net) == due

${last}
`;

const javascript = (total: number) => `import { expect, test } from 'vitest';
import { bill } from './bill.js';

test('bill', () => {
  expect(bill()).toMatchInlineSnapshot(\`
    {
      "name": "tea",
      "total": ${total},
    }
  \`);
});
`;

const jest = (total: number, more = '') =>
  `// Snapshot v1\n\nexports[\`same 1\`] = \`1\`;\n\nexports[\`bill 1\`] = \`\n{\n  "total": ${total},\n}\n\`;\n${more}`;
const sides = (rewrites) => rewrites.map(({ name, line, before, after }) => [name, line, before, after]);

test('tests added and removed are listed, and expectations with their before and after', async () => {
  const shop = (rate: number) => `def tax(net):\n    return net * ${rate}\n`;
  const { report } = await pullRequest(
    { 'shop.py': shop(1), 'test_shop.py': python(1, 'def test_name():\n    assert tax.__name__ == "tax"') },
    {
      'shop.py': shop(2),
      'test_shop.py': python(2, 'def test_text():\n    with pytest.raises(TypeError):\n        tax(None)'),
    },
  ).check();
  const { added, removed, expectations } = report.test_changes;
  expect(added).toEqual([{ file: 'test_shop.py', line: 15, test_name: 'test_text' }]);
  expect(removed).toEqual([{ file: 'test_shop.py', line: null, test_name: 'test_name' }]);
  expect(sides(expectations)).toEqual([
    ['test_plain', 5, 'assert tax(10) == 10', 'assert tax(10) == 20'],
    ['test_named', 9, 'expecting 20', 'expecting 40'],
    ['test_table', 11, '3, 3', '3, 6'],
  ]);
  expect(renderMarkdown(report)).toMatch(
    /1 added, 1 removed, 3 expectations rewritten<\/summary>.*```diff\n- assert tax\(10\) == 10\n\+ assert tax\(10\) == 20/s,
  );
});

test('rewritten snapshots are listed, inline or stored, and new ones and line ends are not', async () => {
  const files = (total: number, more = '') => ({
    'bill.js': `export const bill = () => ({ name: 'tea', total: ${total} });\n`,
    'bill.test.js': javascript(total),
    '__snapshots__/bill.test.js.snap': jest(total, more),
    'tests/__snapshots__/test_bill.ambr': `# serializer version: 1\n# name: test_bill\n  ${total}\n# ---\n`,
    'tests/bill.approved.txt': `Tea\nTotal ${total}\n`,
    'e2e/home.spec.ts-snapshots/home.png': Buffer.from([0, total]),
  });
  const { report } = await pullRequest(
    { ...files(5), '__snapshots__/same.snap': jest(1) },
    {
      ...files(6, '\nexports[`new 1`] = `2`;\n'),
      '__snapshots__/same.snap': jest(1).replaceAll('\n', '\r\n'),
      '__snapshots__/new.snap': jest(1),
    },
  ).check();
  expect(sides(report.test_changes.snapshots)).toEqual([
    ['bill', 5, '"total": 5,', '"total": 6,'],
    ['bill 1', 5, '"total": 5,', '"total": 6,'],
    [null, null, '', ''],
    ['test_bill', 2, '5', '6'],
    [null, 1, 'Total 5', 'Total 6'],
  ]);
  expect([report.test_changes.expectations, report.findings]).toEqual([[], []]);
});

test('the lists and their sides are bounded, and the counts are not', async () => {
  const snapshots = (word: string) => ({
    'a.snap': Array.from({ length: 60 }, (_, at) => `exports[\`t ${at}\`] = \`\n${`${word}\n`.repeat(30)}\`;\n`).join(
      '',
    ),
  });
  const { report } = await pullRequest(snapshots('old'), snapshots('new')).check();
  const { snapshots: listed, counts } = report.test_changes;
  expect([listed.length, counts.snapshots, listed[0].after]).toEqual([50, 60, `${'new\n'.repeat(10)}…`]);
  expect(renderMarkdown(report)).toContain('10 more are not');
});

test('a waiver that was there is not the change’s own, even when its line is edited', async () => {
  const source = (rate: number) => ({
    'tax.py': `def tax(net):\n    return net * ${rate}  # ptg-ignore[PTG001]: by law\n`,
  });
  const { report } = await pullRequest(source(1), source(2)).check(['--no-config']);
  expect(report.suppressed.filter(({ why }) => why === 'waived')).toHaveLength(1);
  expect(report.verdict.text).not.toContain('waives');
});

import type { ListedTest, Report } from '../../model/report.js';
import type { Cell, Section } from '../../model/section.js';
import { counted } from '../../model/words.js';

export function testChangeSections({ test_changes: changes }: Report): Section[] {
  if (!changes) return [];
  const { added, removed, expectations, snapshots, counts } = changes;
  const gist = [
    counts.added && `${counts.added} added`,
    counts.removed && `${counts.removed} removed`,
    counts.expectations && `${counted(counts.expectations, 'expectation')} rewritten`,
    counts.snapshots && `${counted(counts.snapshots, 'snapshot')} rewritten`,
  ].filter(Boolean);
  if (gist.length === 0) return [];
  const rowsOf = (what: string, tests: readonly ListedTest[]): Cell[][] =>
    tests.map(({ test_name: name, file, line }) => [what, { code: name }, { file, line }]);
  const rows = [...rowsOf('removed', removed), ...rowsOf('added', added)];
  const rewrites = [...expectations, ...snapshots];
  const unlisted =
    counts.added + counts.removed + counts.expectations + counts.snapshots - rows.length - rewrites.length;
  return [
    {
      title: 'What changed in the tests',
      gist: gist.join(', '),
      lead: unlisted > 0 ? [`The first of each kind are listed, and ${unlisted} more are not.`] : [],
      columns: ['Change', 'Test', 'Where'],
      rows,
      rewrites,
    },
  ];
}

// What changed in the tests. It is often right, so it is listed and not judged.

import { rewrittenChecks, rewrittenValues } from '../analysis/test-diff/rewrites.js';
import { takePairs } from '../model/collections.js';
import { type Definition, testName } from '../model/facts.js';
import type { ListedTest, Rewrite, TestChangeList } from '../model/report.js';
import type { Edit } from '../model/section.js';
import { clip } from '../model/words.js';
import type { RuleInput } from '../rules/rule.js';
import { rewrittenSnapshots } from './snapshot-files.js';

const MAX_LISTED = 50;
const MAX_LINES = 10;
const MAX_LINE = 200;
const INLINE_SNAPSHOT = /\w+InlineSnapshot\(|\bsnapshot\(/;

export function listTestChanges({ change, triage }: RuleInput): TestChangeList {
  const { tests, comparison } = change;
  const added = tests.touched.filter(({ before }) => !before).map(({ test }) => test);
  const inTests = [...rewrittenChecks(change), ...rewrittenValues(change)];
  const expectations = inTests.filter(({ after }) => !INLINE_SNAPSHOT.test(after));
  const snapshots = [...inTests.filter(({ after }) => INLINE_SNAPSHOT.test(after)), ...rewrittenSnapshots(comparison)];

  const listed = (test: Definition, line: number | null): ListedTest => ({
    file: test.path,
    line: line && comparison.reportedLine(test.path, line),
    test_name: testName(test),
  });
  // Part of a secret would no longer be recognised, so it is hidden before any cut.
  const hide = (text: string): string => (triage ? triage.redact(text) : text);
  const shortened = ({ file, line, name, before, after }: Rewrite): Rewrite => ({
    file,
    line: line && comparison.reportedLine(file, line),
    name,
    ...differingLines({ before: hide(before), after: hide(after) }),
  });
  return {
    added: added.slice(0, MAX_LISTED).map((test) => listed(test, test.nameLine)),
    removed: tests.removed.slice(0, MAX_LISTED).map((test) => listed(test, null)),
    expectations: expectations.slice(0, MAX_LISTED).map(shortened),
    snapshots: snapshots.slice(0, MAX_LISTED).map(shortened),
    counts: {
      added: added.length,
      removed: tests.removed.length,
      expectations: expectations.length,
      snapshots: snapshots.length,
    },
  };
}

/** Of a long check or snapshot, the first lines that only one side has. Where only their order differs, the first lines. */
function differingLines({ before, after }: Edit): Edit {
  const linesOf = (text: string): { text: string }[] => text.split(/\r?\n/).map((line) => ({ text: line.trim() }));
  const [gone, come] = [new Set(linesOf(before)), new Set(linesOf(after))];
  takePairs(gone, come, ({ text }) => text);
  const shown = (lines: Iterable<{ text: string }>): string => {
    const texts = [...lines].map(({ text }) => text).filter(Boolean);
    const first = texts.slice(0, MAX_LINES).map((text) => clip(text, MAX_LINE));
    return [...first, ...(texts.length > MAX_LINES ? ['…'] : [])].join('\n');
  };
  const edit = { before: shown(gone), after: shown(come) };
  return edit.before || edit.after ? edit : { before: shown(linesOf(before)), after: shown(linesOf(after)) };
}

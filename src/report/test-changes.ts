// What changed in the tests. It is often right, so it is listed and not judged.

import type { Quality } from '../analysis/checks/quality.js';
import { claimsIn, printRow, tablesOf, wordingOf } from '../analysis/claims/claim.js';
import type { Analysis } from '../analysis/index.js';
import type { Reduction } from '../analysis/test-diff/weakening.js';
import { groupBy, takePairs } from '../model/collections.js';
import { type CaseRow, type Definition, testName } from '../model/facts.js';
import { printExpr } from '../model/print.js';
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

function rewriteIn(test: Definition, line: number, before: string, after: string): Rewrite {
  return { file: test.path, line, name: testName(test), before, after };
}

/** A check's own `text` is on one line, which would hide the line that differs in a long snapshot. */
function sourceOf({ line, text }: Reduction['before'], test: Definition, side: Quality): string {
  const traced = side.effective(test).find((check) => check.line === line && check.text === text);
  if (!traced || traced.inHelper || traced.written.endLine <= line) return text;
  const lines = (side.resolver.project.tree.text(test.path) ?? '').split('\n');
  return lines.slice(line - 1, traced.written.endLine).join('\n');
}

function rewrittenChecks(change: Analysis): Rewrite[] {
  return change.weakenings().flatMap((weakening) => {
    if (weakening.kind !== 'reduced') return [];
    const rewrites = weakening.reductions.flatMap(({ kind, before, after }) => {
      if (kind !== 'rewritten' || !after) return [];
      const old = sourceOf(before, weakening.before, change.baseQuality);
      const current = sourceOf(after, weakening.test, change.quality);
      return old === current ? [] : [rewriteIn(weakening.test, after.line, old, current)];
    });
    // One check may make several claims.
    return [...groupBy(rewrites, ({ line, before }) => `${line} ${before}`).values()].flatMap((same) =>
      same.slice(0, 1),
    );
  });
}

/** Expectations that change while their check reads the same, since they stand in a variable or a table of cases. */
function rewrittenValues({ tests, baseQuality, quality }: Analysis): Rewrite[] {
  return tests.touched.flatMap(({ test, before }) => {
    if (!before) return [];
    const [was, is] = [new Set(claimsIn(baseQuality)(before)), new Set(claimsIn(quality)(test))];
    takePairs(was, is, ({ key }) => key);
    const inVariables = takePairs(was, is, ({ source, subjects }) => `${wordingOf(source)}\0${subjects[0]}`).map(
      (claims) => {
        const [old = '', current = ''] = claims.map(
          ({ source, predicate }) => `${source.text}\nexpecting ${printExpr(predicate.expected)}`,
        );
        return rewriteIn(test, claims[1].source.line, old, current);
      },
    );
    return [...inVariables.filter((rewrite) => rewrite.before !== rewrite.after), ...rewrittenRows(before, test)];
  });
}

function rewrittenRows(before: Definition, test: Definition): Rewrite[] {
  const rowsOf = (owner: Definition): Set<CaseRow> => new Set(tablesOf(owner).flatMap(({ rows }) => rows ?? []));
  const [gone, come] = [rowsOf(before), rowsOf(test)];
  takePairs(gone, come, printRow);
  const [first] = come;
  const printed = (rows: Set<CaseRow>): string => [...rows].map(printRow).join('\n');
  return first && gone.size > 0 ? [rewriteIn(test, first.line, printed(gone), printed(come))] : [];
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

import { takePairs } from '../../model/collections.js';
import type { CaseRow, CaseTable, Definition } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { applying } from '../../model/rule.js';
import { wordsIn } from '../../model/words.js';
import { claimsIn, printRow, tablesOf } from '../claims/claim.js';
import type { Reduction, TestDiff, WeakeningMitigation } from './weakening.js';

/** More would make the comparison quadratic. */
const MAX_EDITED_ROWS = 100;

/** The rows that a test's tables and loops no longer have, and that no other test has taken over. */
export function lostCases(old: Definition, current: Definition, diff: TestDiff): Reduction[] {
  const { base, head, departures } = diff;
  const before = [...tablesOf(old), ...base.trace(old).loops];
  // Writing out a table of one row loses no case:  for size in [3]: check(size)  becomes  check(3)
  if (before.every(({ rows }) => rows?.length === 1) && !tablesOf(current).length) return [];
  const asked = current.detail().fixtures.filter((name) => !old.detail().fixtures.includes(name));
  const fixtures = new Map(asked.map((name) => [name, head.resolver.fixtures.askedBy(current, name)]));
  const ofFixtures = [...fixtures.values()].flatMap((fixture) => fixture?.detail().tables ?? []);
  const after = [...tablesOf(current), ...head.trace(current).loops, ...ofFixtures];
  const lost = (row: CaseRow, mitigations: WeakeningMitigation[]): Reduction => ({
    kind: 'lost-case',
    before: { text: printRow(row), line: row.line },
    mitigations,
  });
  const sliced = before.find((table) => after.some((other) => isSliceOf(other, table)))?.rows?.at(-1);
  if (sliced) return [lost(sliced, [])];

  const [gone, come] = [new Set(rowsOf(before)), new Set(rowsOf(after))];
  const named = [...gone].filter((row) => departures.namedIn(printRow(row)));
  // A row goes with the removed name that it uses. Where every row used it and the table stays, it was only renamed:
  //   [(OldUnit, 1), (OldUnit, 2)]  becomes  [(Unit, 1)], and has lost a case
  const leaving = new Set(named.length === gone.size && come.size > 0 ? [] : named);
  takePairs(gone, come, printRow);
  const rows = [...gone].filter((row) => !diff.gainedRows().has(printRow(row)));
  if (rows.length === 0 || isUnrolled(old, current, diff)) return [];
  const dropped = droppedRows(
    rows.filter((row) => !leaving.has(row)),
    [...come],
  );
  const sources = new Set(before.map(({ source }) => printExpr(source)));
  const hasMoreChecks = head.effective(current).length > base.effective(old).length;
  const common = {
    'cases-computed':
      after.some((table) => !table.rows && !sources.has(printExpr(table.source))) ||
      before.some(({ names }) => names.some((name) => fixtures.has(name) && !fixtures.get(name))),
    'cases-reshaped':
      after.length !== before.length &&
      (after.length > 0 ||
        hasMoreChecks ||
        departures.removesSubjectOf(old) ||
        diff.changes.successorsOf(old).length >= gone.size),
    'subject-changed': diff.behaviourChanged && base.effective(old).some((traced) => departures.mayAffect(traced)),
  };
  return rows.map((row) =>
    lost(row, dropped.has(row) ? applying(common) : [leaving.has(row) ? 'subject-removed' : 'rewritten']),
  );
}

/** Each claim of each case is still made, though by separate checks or tests. */
function isUnrolled(old: Definition, current: Definition, { base, head, gainedClaims }: TestDiff): boolean {
  const keysOf = (claims: typeof was): string[] => claims.flatMap((claim) => claim.instances().map(({ key }) => key));
  const [was, is] = [claimsIn(base)(old), claimsIn(head)(current)];
  const [wanted, made] = [keysOf(was), new Set(keysOf(is))];
  const isSpread = is.length > was.length || wanted.some((key) => gainedClaims().has(key));
  return wanted.length > was.length && isSpread && wanted.every((key) => made.has(key) || gainedClaims().has(key));
}

/** The old rows that were dropped. Each new row is taken for an edit of the old one that it shares most words with. */
function droppedRows(gone: readonly CaseRow[], come: readonly CaseRow[]): Set<CaseRow> {
  const left = new Map(gone.length > come.length ? gone.map((row) => [row, new Set(wordsIn(printRow(row)))]) : []);
  for (const row of left.size ? come.slice(0, MAX_EDITED_ROWS) : []) {
    const words = wordsIn(printRow(row));
    const scores = [...left].map(([old, known]) => ({ old, shared: words.filter((word) => known.has(word)).length }));
    left.delete(scores.reduce((best, next) => (next.shared > best.shared ? next : best)).old);
  }
  return new Set(left.keys());
}

function isSliceOf({ rows, source }: CaseTable, whole: CaseTable): boolean {
  return !rows && /^(\[|\.slice\()/.test(printExpr(source).split(printExpr(whole.source))[1] ?? '');
}

/** A row counts once in each table that has it. */
function rowsOf(tables: readonly CaseTable[]): CaseRow[] {
  return tables.flatMap(({ rows }) => [...new Map(rows?.map((row) => [printRow(row), row])).values()]);
}

import type { CaseRow, CaseTable, Definition } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { wordsIn } from '../../model/words.js';
import { claimsByCase, printRow } from './claims.js';
import type { Gains } from './gains.js';
import type { LossInput } from './losses.js';
import { tablesOf } from './matcher.js';
import { isSpeltOut } from './successors.js';

/** More would make the comparison quadratic. */
const MAX_EDITED_ROWS = 100;

/** The rows that a test's tables and loops no longer have, where no other test has taken them over. */
export function lostCases(
  old: Definition,
  current: Definition,
  { base, head, departures, touched }: LossInput,
  gains: Gains,
): CaseRow[] {
  const before = [...tablesOf(old), ...base.trace(old).loops];
  // A table of one case is the test's only run, which it still has.
  if (before.every(({ rows }) => rows?.length === 1) && !tablesOf(current).length) return [];
  const asked = current.detail().fixtures.filter((name) => !old.detail().fixtures.includes(name));
  const fixtures = new Map(asked.map((name) => [name, head.resolver.fixtures.askedBy(current, name)]));
  // A fixture may take over the cases, also one of a plug-in that cannot be read.
  if (before.some(({ names }) => names.some((name) => fixtures.has(name) && !fixtures.get(name)))) return [];
  const takenOver = [...fixtures.values()].flatMap((fixture) => fixture?.detail().tables ?? []);
  const after = [...tablesOf(current), ...head.trace(current).loops, ...takenOver];
  const sliced = before.find((table) => after.some((other) => isSliceOf(other, table)));
  if (sliced?.rows) return sliced.rows.slice(-1);
  const sources = new Set(before.map(({ source }) => printExpr(source)));
  if (after.some(({ rows, source }) => !rows && !sources.has(printExpr(source)))) return [];
  const [was, is] = [rowsOf(before), rowsOf(after)];
  if ([...was.keys()].every((key) => is.has(key))) return [];
  // What every row named was replaced, if the table stays.
  const leaving = new Set([...was.keys()].filter((key) => departures.namedIn(key, old.path)));
  if (leaving.size === was.size && is.size > 0) leaving.clear();
  const gone = [...was]
    .filter(([key, row]) => !is.has(key) && !gains.rows().has(printRow(row)) && !leaving.has(key))
    .map(([, row]) => row);
  const come = [...is].filter(([key]) => !was.has(key)).map(([, row]) => row);
  if (gone.length <= come.length) return [];
  // A table that is split, or unrolled into checks, is judged by the claims that it made.
  const checks = base.effective(old);
  const claims = checks.flatMap((traced) => claimsByCase(traced, old));
  const now = new Set(head.effective(current).flatMap((traced) => claimsByCase(traced, current)));
  const hasMoreChecks = head.effective(current).length > checks.length;
  const unrolled =
    claims.length > checks.length &&
    claims.every((claim) => now.has(claim) || gains.claims().has(claim)) &&
    (hasMoreChecks || claims.some((claim) => gains.claims().has(claim)));
  const reshaped = after.length !== before.length && (after.length > 0 || departures.takes(old) || hasMoreChecks);
  return unrolled || reshaped || (after.length === 0 && isSpeltOut(old, touched)) ? [] : lessEdited(gone, come);
}

/** Each new row is taken for an edit of the old one that it shares most words with. */
function lessEdited(gone: readonly CaseRow[], come: readonly CaseRow[]): CaseRow[] {
  const left = new Map(gone.map((row) => [row, new Set(wordsIn(printRow(row)))]));
  for (const row of come.slice(0, MAX_EDITED_ROWS)) {
    const words = wordsIn(printRow(row));
    const scores = [...left].map(([old, known]) => ({ old, shared: words.filter((word) => known.has(word)).length }));
    left.delete(scores.reduce((best, next) => (next.shared > best.shared ? next : best)).old);
  }
  return [...left.keys()];
}

function isSliceOf({ rows, source }: CaseTable, whole: CaseTable): boolean {
  return !rows && /^(\[|\.slice\()/.test(printExpr(source).split(printExpr(whole.source))[1] ?? '');
}

/** A row that several tables have counts once for each. */
function rowsOf(tables: readonly CaseTable[]): Map<string, CaseRow> {
  const rows = new Map<string, CaseRow>();
  for (const table of tables) {
    for (const [text, row] of new Map(table.rows?.map((each) => [printRow(each), each]))) {
      let key = text;
      while (rows.has(key)) key += ' ';
      rows.set(key, row);
    }
  }
  return rows;
}

import type { Check, Expr } from '../../model/code.js';
import { memoizeWeakly } from '../../model/collections.js';
import type { CaseRow, CaseTable, Definition } from '../../model/facts.js';
import { printCheckKind, printExpr } from '../../model/print.js';
import { mapChildren, someExpr } from '../../model/walk.js';
import { refine } from '../trace/refine.js';
import type { TracedCheck } from '../trace/types.js';
import { tablesOf } from './matcher.js';

const MAX_CASES = 500;

export const printRow = memoizeWeakly((row: CaseRow): string => row.values.map(printExpr).join(', '));
export const subjectOf = memoizeWeakly(({ check }: TracedCheck): string => printExpr(check.subject));

/** Equal for checks that claim the same. */
export const claimOf = memoizeWeakly((check: Check): string => {
  const sides = [printExpr(check.subject), printExpr(check.expected)];
  const message = check.kind === 'throws' ? printExpr(check.message) : '';
  return [printCheckKind(check), ...(check.kind === 'exact' ? sides.sort() : sides), message].join('\0');
});

/** The claim in the test's own words, which survives a change to the variables that it names. */
export const writtenClaimOf = memoizeWeakly(({ written, check, inHelper, text }: TracedCheck): string => {
  if (inHelper) return `${text}\0${written.text}\0${printCheckKind(check)}`;
  return `${refine(written).map(claimOf).join('\0')}\0${check.kind === 'throws' && !written.subject ? printExpr(check.subject) : ''}`;
});

/** What a check claims for each case of the tables and loops that it stands in. */
export function claimsByCase(traced: TracedCheck, test: Definition): string[] {
  let checks = [traced.check];
  for (const table of [...tablesOf(test), ...traced.loops]) {
    if (!table.rows || checks.length * table.rows.length > MAX_CASES || !uses(traced.check, table)) continue;
    const { rows, names } = table;
    checks = checks.flatMap((check) =>
      rows.map((row) => substitute(check, new Map(names.map((name, index) => [name, row.values[index]])))),
    );
  }
  return checks.flatMap(refine).map(claimOf);
}

function uses({ subject, expected, message }: Check, { names }: CaseTable): boolean {
  return [subject, expected, message].some(
    (expr) => expr && someExpr(expr, (part) => part.kind === 'name' && names.includes(part.name)),
  );
}

function substitute(check: Check, values: ReadonlyMap<string, Expr | undefined>): Check {
  const replace = (expr: Expr): Expr =>
    expr.kind === 'name' ? (values.get(expr.name) ?? expr) : mapChildren(expr, replace);
  const { subject, expected, message } = check;
  return {
    ...check,
    subject: subject && replace(subject),
    expected: expected && replace(expected),
    message: message && replace(message),
  };
}

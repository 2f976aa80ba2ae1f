import type { Check, Expr, ExprOf } from '../../model/code.js';
import { memoize, memoizeWeakly, once } from '../../model/collections.js';
import type { CaseRow, CaseTable, Definition } from '../../model/facts.js';
import { printCheckKind, printExpr } from '../../model/print.js';
import { mapChildren, someExpr } from '../../model/walk.js';
import type { Quality } from '../checks/quality.js';
import { isOperation } from '../expressions.js';
import { ownersOf } from '../symbols/outline.js';
import { refine } from '../trace/refine.js';
import type { TracedCheck } from '../trace/types.js';

const MAX_INSTANCES = 500;

/** What a check says: that a subject fulfils a predicate whenever a guard holds. */
export interface Claim {
  /** In canonical text, then each value that it is a part of: `cart.items[0]`, `cart.items`, `cart`. */
  readonly subjects: readonly [string, ...string[]];
  readonly predicate: Check;
  /** It is made only in some runs of its test. */
  readonly guarded: boolean;
  /** Equal for claims with the same subject and predicate. */
  readonly key: string;
  readonly source: TracedCheck;
  /** What it says for each case of the tables and loops around it. */
  readonly instances: () => readonly Claim[];
}

export const printRow = memoizeWeakly((row: CaseRow): string => row.values.map(printExpr).join(', '));

export function tablesOf(test: Definition): CaseTable[] {
  return [test, ...ownersOf(test)].flatMap((definition) => definition.detail().tables);
}

export function keyOf(check: Check): string {
  const sides = [printExpr(check.subject), printExpr(check.expected)];
  const message = check.kind === 'throws' ? printExpr(check.message) : '';
  return [printCheckKind(check), ...(check.kind === 'exact' ? sides.sort() : sides), message].join('\0');
}

/** The check in the test's own words, which stay the same when a variable that it names gets another value. */
export const wordingOf = memoizeWeakly(({ written, check, inHelper, text }: TracedCheck): string => {
  if (inHelper) return `${text}\0${written.text}\0${printCheckKind(check)}`;
  const provoker = check.kind === 'throws' && !written.subject ? printExpr(check.subject) : '';
  return [...refine(written).map(keyOf), provoker].join('\0');
});

/** For one side of the change, the claims of a test or helper that can fail. */
export const claimsIn = memoizeWeakly((quality: Quality) =>
  memoize((test: Definition): Claim[] =>
    quality.effective(test).map((source) => claimOf(source.check, source, [...tablesOf(test), ...source.loops])),
  ),
);

function claimOf(check: Check, source: TracedCheck, tables: readonly CaseTable[]): Claim {
  const predicate = substitute(check, new Map());
  const instances = once(() => instancesOf(predicate, tables).map((instance) => claimOf(instance, source, [])));
  const subjects = [printExpr(predicate.subject), ...wholesOf(predicate.subject)] as const;
  return { subjects, predicate, guarded: source.runs === 'conditional', key: keyOf(predicate), source, instances };
}

function wholesOf(expr: Expr | null): string[] {
  const isPart = expr?.kind === 'member' || expr?.kind === 'index';
  const whole = isPart ? expr.object : isOperation(expr, 'length') ? expr.operands[0] : undefined;
  return whole ? [printExpr(whole), ...wholesOf(whole)] : [];
}

function instancesOf(general: Check, tables: readonly CaseTable[]): Check[] {
  const uses = (names: readonly string[]): boolean =>
    [general.subject, general.expected, general.message].some(
      (expr) => expr && someExpr(expr, (part) => part.kind === 'name' && names.includes(part.name)),
    );
  let checks = [general];
  for (const { rows, names } of tables) {
    if (!rows || checks.length * rows.length > MAX_INSTANCES || !uses(names)) continue;
    const cases = rows.map(({ values }) => new Map(names.map((name, index) => [name, values[index]])));
    checks = checks.flatMap((check) => cases.map((values) => substitute(check, values)));
  }
  return checks.flatMap(refine);
}

/** Puts values in the place of names, and gives `order["total"]` and `order.total` one form. */
function substitute(check: Check, values: ReadonlyMap<string, Expr | undefined>): Check {
  const replace = (written: Expr): Expr => {
    const expr = written.kind === 'name' ? (values.get(written.name) ?? written) : mapChildren(written, replace);
    if (expr.kind === 'member' && expr.object.kind === 'map') return entryOf(expr.object, expr.name) ?? expr;
    if (expr.kind !== 'index' || expr.key.kind !== 'literal' || expr.key.type !== 'string') return expr;
    return { kind: 'member', object: expr.object, name: expr.key.value, line: expr.line };
  };
  const { subject, expected, message } = check;
  return {
    ...check,
    subject: subject && replace(subject),
    expected: expected && replace(expected),
    message: message && replace(message),
  };
}

/** A row with named fields gives its values by name:  {total: 50, want: 0}.want  is  0 */
function entryOf({ entries }: ExprOf<'map'>, name: string): Expr | undefined {
  return entries.findLast(({ key }) => key?.kind === 'literal' && key.value === name)?.value;
}

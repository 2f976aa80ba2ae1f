import type { Check, CheckKind, Expr } from '../../model/code.js';
import { printExpr } from '../../model/print.js';
import { childrenOf, lastName, someExpr } from '../../model/walk.js';
import { isOperation, refine } from '../trace/refine.js';
import { isAnyException } from './quality.js';

/** Kinds of equal rank, and kinds with none, cannot be compared. */
const RANK: Partial<Record<CheckKind, number>> = {
  exact: 5,
  snapshot: 5,
  approximate: 4,
  partial: 3,
  among: 3,
  bound: 3,
  type: 2,
  truthy: 1,
  exists: 1,
};
const BROAD_EXCEPTIONS = /^(Exception|BaseException|Error|Throwable|LookupError|ArithmeticError|OSError|Warning)$/;
const LEAST_BUDGET = 1000;
const BUDGET_STEP = 1.1;

export interface Context {
  /** Production behaviour changed, so that an expected text may have had to follow. */
  readonly behaviourChanged: boolean;
  /** Whether the first type is a proper subclass of the second. */
  readonly narrows: (type: Expr, wider: Expr) => boolean;
}

function rankOf({ kind, negated, expected }: Check): number | undefined {
  // Falsehood and truth are exact for a predicate, and emptiness is for a collection.
  if (kind === 'truthy' && negated) return undefined;
  if (kind === 'exact' && expected?.kind === 'literal' && expected.type === 'boolean' && !negated) return 5;
  return negated && RANK[kind] ? 1.5 : RANK[kind];
}

/** What a check of the same subject now lets through, in a few words; null if nothing is seen to. */
export function loosening(old: Check, current: Check, context: Context): string | null {
  if (old.kind === 'throws' && current.kind === 'throws')
    return old.negated || current.negated ? null : looserException(old, current, context);
  if (old.kind === 'called' && current.kind === 'called')
    return old.negated || current.negated ? null : looserCall(old, current);
  const [before, after] = [rankOf(old), rankOf(current)];
  if (before === undefined || after === undefined) return null;
  if (current.kind === 'truthy' && printExpr(old.expected) === 'true') return null;
  // Where a value was absent or a text was not, another kind of check states the new behaviour.
  if (
    context.behaviourChanged &&
    (old.negated !== current.negated || (old.expected?.kind === 'literal' && old.expected.type === 'null')) &&
    (old.kind !== 'exact' ||
      (old.expected?.kind === 'literal' && old.expected.type === 'null') ||
      printExpr(old.expected) === printExpr(current.expected))
  )
    return null;
  if (after < before) return old.negated ? null : 'a looser matcher';
  if (old.kind !== current.kind || old.negated !== current.negated) return null;
  if (old.kind === 'approximate') return widerTolerance(old, current) ? 'a wider tolerance' : null;
  if (old.kind === 'bound') return widerBound(old, current) && !nudgesBudget(old, current) ? 'a wider bound' : null;
  if (old.kind === 'among' || old.kind === 'type')
    return !old.negated && gainsItems(old.expected, current.expected) ? 'more values pass' : null;
  if (old.kind === 'partial')
    return !old.negated && !context.behaviourChanged && shortens(old.expected, current.expected)
      ? 'a shorter match'
      : null;
  return wildcardsReplace(old.expected, current.expected) ? 'a wildcard for a value' : null;
}

/** The same demand of the same member, however that is now reached. */
export function expectsSame(old: Check, current: Check): boolean {
  const memberOf = ({ subject }: Check): string =>
    subject?.kind === 'index' ? printExpr(subject.key) : subject?.kind === 'member' ? subject.name : '';
  return (
    (old.kind === 'exact' || old.kind === 'partial') &&
    current.kind === old.kind &&
    old.negated === current.negated &&
    memberOf(old) !== '' &&
    memberOf(old) === memberOf(current) &&
    printExpr(old.expected) === printExpr(current.expected)
  );
}

/** A check of a member's value has become one that the member, or what holds it, is there. */
export function onlyFindsPart(old: Check, current: Check): boolean {
  const { subject } = old;
  if (
    (rankOf(old) ?? 0) < 3 ||
    old.negated ||
    current.negated ||
    !subject ||
    !isPartOf(subject, printExpr(current.subject))
  )
    return false;
  const key =
    subject.kind === 'member' ? JSON.stringify(subject.name) : subject.kind === 'index' ? printExpr(subject.key) : null;
  return (
    current.kind === 'exists' ||
    current.kind === 'truthy' ||
    current.kind === 'type' ||
    (current.kind === 'partial' && printExpr(current.expected) === key)
  );
}

/** A check of how often a mock was called has become a bound on that number, or less. */
export function onlyBoundsCount(old: Check, current: Check): boolean {
  return (
    old.kind === 'called' &&
    (old.negated || old.expected?.kind === 'literal') &&
    (current.kind === 'bound' || current.kind === 'among' || current.kind === 'exists') &&
    isPartOf(current.subject, printExpr(old.subject)) &&
    /(count|calls|list)\)?$/i.test(printExpr(current.subject))
  );
}

/** A check that has become one alternative of a condition, or that holds for any item where it held for all. */
export function isAlternativeIn(old: Check, current: Check): boolean {
  if (current.kind !== 'truthy' || current.negated) return false;
  const forAny = printExpr(old.subject)
    .replace(/^all\(/, 'any(')
    .replace('.every(', '.some(');
  if (!isOperation(current.subject, 'or'))
    return forAny !== printExpr(old.subject) && forAny === printExpr(current.subject) && !old.negated;
  const sameAsOld = (part: Check): boolean =>
    part.kind === old.kind &&
    printExpr(part.subject) === printExpr(old.subject) &&
    printExpr(part.expected) === printExpr(old.expected);
  return current.subject.operands.some((subject) => refine({ ...current, subject }).some(sameAsOld));
}

function looserCall({ expected: old }: Check, { expected: current }: Check): string | null {
  if (old?.kind === 'list' && current?.kind === 'list')
    return wildcardsReplace(old, current) ? 'a wildcard for an argument' : null;
  if (old?.kind === 'list' && old.items.length > 0) return 'any arguments pass';
  return old && !current ? 'any number of calls passes' : null;
}

function looserException(old: Check, current: Check, { behaviourChanged, narrows }: Context): string | null {
  if (isAnyException(current)) return isAnyException(old) ? null : 'any exception passes';
  if (old.expected && current.expected && printExpr(old.expected) !== printExpr(current.expected)) {
    const broad =
      BROAD_EXCEPTIONS.test(lastName(current.expected)) &&
      !BROAD_EXCEPTIONS.test(lastName(old.expected)) &&
      (!behaviourChanged || /Exception$/.test(lastName(current.expected)));
    return broad || gainsItems(old.expected, current.expected) || narrows(old.expected, current.expected)
      ? 'a wider exception type'
      : null;
  }
  const dropsType = old.expected && !current.expected && !BROAD_EXCEPTIONS.test(lastName(old.expected));
  if (dropsType && old.message && current.message) return 'a wider exception type';
  const hasText = ({ message }: Check): boolean =>
    message !== undefined && (message.kind !== 'map' || /\bmessage\b/.test(printExpr(message)));
  if (old.message?.kind === 'map' && hasText(old) && !hasText(current)) return 'any message passes';
  if (old.message && !current.message && (old.expected || !current.expected)) return 'any message passes';
  return !behaviourChanged && shortens(old.message, current.message) ? 'a shorter message' : null;
}

function widerTolerance({ tolerance: old, expected }: Check, { tolerance: current }: Check): boolean {
  // Libraries' defaults differ within the rounding of floating-point numbers.
  if (!old || !current || (current.relative <= 1e-6 && current.absolute <= 1e-12 && old.relative === 0)) return false;
  const size = Math.abs(numberOf(expected));
  if (Number.isNaN(size))
    return (
      (current.absolute >= old.absolute &&
        current.relative >= old.relative &&
        (current.absolute > old.absolute || current.relative > old.relative)) ||
      current.absolute > 100 * Math.max(old.absolute, old.relative)
    );
  return Math.max(current.absolute, current.relative * size) > Math.max(old.absolute, old.relative * size) * 1.01;
}

function widerBound(old: Check, current: Check): boolean {
  if (old.comparison?.[0] !== current.comparison?.[0]) return false;
  const shift = (numberOf(current.expected) - numberOf(old.expected)) * (old.comparison?.[0] === '<' ? 1 : -1);
  const opens = old.comparison?.length === 1 && current.comparison?.length === 2;
  const closes = old.comparison?.length === 2 && current.comparison?.length === 1;
  // `>= 1` and `> 0` say the same of whole numbers.
  return shift > (closes ? 1 : 0) || (shift === 0 && opens);
}

/** A ceiling on a size or a count is kept just above what is measured, and follows the code in small steps. */
function nudgesBudget(old: Check, current: Check): boolean {
  const [before, after] = [numberOf(old.expected), numberOf(current.expected)];
  return old.comparison?.[0] === '<' && before >= LEAST_BUDGET && after > before && after <= before * BUDGET_STEP;
}

function numberOf(expr: Expr | null): number {
  return expr?.kind === 'literal' && expr.type === 'number' ? Number(expr.value) : Number.NaN;
}

function gainsItems(old: Expr | null, current: Expr | null): boolean {
  if (!old || current?.kind !== 'list') return false;
  const before = old.kind === 'list' ? old.items : [old];
  const after = new Set(current.items.map(printExpr));
  return after.size > before.length && before.every((item) => after.has(printExpr(item)));
}

function shortens(old: Expr | null | undefined, current: Expr | null | undefined): boolean {
  if (old?.kind !== 'literal' || current?.kind !== 'literal') return false;
  return (
    old.value !== current.value &&
    (/^\^?\.[*+]?\$?$/.test(current.value) ||
      (old.value.includes(current.value) && current.value.length * 1.5 < old.value.length))
  );
}

/** A part of the expected value that was spelt out now matches anything. */
function wildcardsReplace(old: Expr | null, current: Expr | null): boolean {
  if (!old || !current) return false;
  const isWild = (expr: Expr): boolean => isOperation(expr, 'anything', 'matching');
  if (isWild(current)) return !someExpr(old, isWild);
  if (old.kind === 'map' && current.kind === 'map') {
    const values = new Map(old.entries.map(({ key, value }) => [printExpr(key), value]));
    return current.entries.some(({ key, value }) => wildcardsReplace(values.get(printExpr(key)) ?? null, value));
  }
  const [before, after] = [childrenOf(old), childrenOf(current)];
  return (
    old.kind === current.kind &&
    before.length === after.length &&
    before.some((child, index) => wildcardsReplace(child, after[index] ?? null))
  );
}

/** Whether an expression is a member, element or length of the value that prints as `whole`. */
export function isPartOf(expr: Expr | null, whole: string): boolean {
  const inner =
    expr?.kind === 'member' || expr?.kind === 'index'
      ? expr.object
      : isOperation(expr, 'length')
        ? expr.operands[0]
        : undefined;
  return inner !== undefined && (printExpr(inner) === whole || isPartOf(inner, whole));
}

/** An equality with a whole list or map has given way to fewer checks than it had entries, or to its length. */
export function coversLess(check: Check, parts: readonly Check[]): boolean {
  const { expected } = check;
  if (check.negated || !expected) return false;
  if (check.kind === 'partial' && expected.kind === 'literal') {
    return !parts.some(
      (part) =>
        `${printExpr(part.subject)} ${printExpr(part.expected)}`.includes(expected.value) ||
        part.kind !== 'exact' ||
        part.expected?.kind !== 'literal' ||
        part.expected.type !== 'number',
    );
  }
  if (check.kind !== 'exact') return false;
  if (parts.some((part) => printExpr(part.expected) === printExpr(expected))) return false;
  const entries =
    expected.kind === 'map' ? expected.entries.length : expected.kind === 'list' ? expected.items.length : 0;
  const values = parts.filter((part) => !isOperation(part.subject, 'length'));
  return (
    values.length < entries ||
    (values.length === 0 && expected.kind === 'literal' && expected.type === 'string' && expected.value !== '')
  );
}

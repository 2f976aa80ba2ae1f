import type { Check, Expr, ExprOf } from '../../model/code.js';
import { printExpr } from '../../model/print.js';
import { childrenOf, lastName, someExpr, sourceOf } from '../../model/walk.js';
import { ANY_TEXT, isAnyException } from '../checks/quality.js';
import { isOperation, truthOf } from '../expressions.js';
import { refine } from '../trace/refine.js';
import { inAnyVocabulary } from '../vocabulary.js';
import { type Claim, keyOf } from './claim.js';

/** Whether every value of the first exception type is one of the second. */
export type IsSubtype = (type: Expr, wider: Expr) => boolean;

/**
 * Whether code that fulfils `strong` must fulfil `weak`. Both are taken to pass today, so a claim that pins a value
 * implies all else that is said of it:
 *   total == 3   implies   total > 0
 */
export function implies(strong: Claim, weak: Claim, isSubtype: IsSubtype): boolean {
  if (strong.guarded && !weak.guarded) return false;
  if (strong.key === weak.key) return true;
  const [a, b] = [strong.predicate, weak.predicate];
  const [[subject, ...wholes], [other, ...otherWholes]] = [strong.subjects, weak.subjects];
  if (subject === other) return a.kind === b.kind ? isNarrower(a, b, isSubtype) : isStricterKind(a, b);
  // The whole speaks for its parts:  user == {name: "Ada"}  implies  user.name == "Ada"
  if (otherWholes.includes(subject))
    return (
      pins(a) ||
      (a.kind === 'called' &&
        a.expected?.kind === 'list' &&
        inAnyVocabulary('recordedCalls', other.slice(subject.length)))
    );
  // A part shows that it and the whole are there:  user.name == "Ada"  implies  "name" in user
  if (wholes.includes(other)) {
    const key = b.kind === 'partial' && b.expected?.kind === 'literal' ? `${other}.${b.expected.value}` : '';
    return !b.negated && (b.kind === 'exists' || b.kind === 'truthy' || (!a.negated && strong.subjects.includes(key)));
  }
  return isAlternativeIn(a, b);
}

/** A match with a whole list fixes its length and each of its items. */
function pins({ kind, negated, expected }: Check): boolean {
  const isWhole = kind === 'exact' || kind === 'snapshot' || (kind === 'partial' && expected?.kind === 'list');
  return isWhole && !negated && !(expected && isWildcard(expected));
}

function isStricterKind(a: Check, b: Check): boolean {
  if ([a.kind, b.kind].some((kind) => kind === 'throws' || kind === 'called' || kind === 'unknown')) return false;
  // Truth is exact for a predicate, and so is falsehood for an empty result:  not errors  implies  errors == []
  if (a.kind === 'truthy' && b.kind === 'exact' && !b.negated)
    return a.negated ? isFalsy(b.expected) : printExpr(b.expected) === 'true';
  if (b.kind === 'truthy' && b.negated) return pins(a) && isFalsy(a.expected);
  if (a.kind === 'exact' && printExpr(a.expected) === 'null') return b.negated || b.kind === 'among';
  if (b.kind === 'exists' || b.kind === 'truthy') return !a.negated && a.kind !== 'exists';
  // A snapshot in another file is rewritten by a flag, so nobody need ever have read its value.
  return pins(a) && !(b.kind === 'exact' && !b.negated && (a.kind !== 'snapshot' || !a.expected));
}

function isFalsy(expr: Expr | null): boolean {
  return truthOf(expr) === false || ((expr?.kind === 'list' || expr?.kind === 'map') && childrenOf(expr).length === 0);
}

/** For two predicates of one kind. */
function isNarrower(a: Check, b: Check, isSubtype: IsSubtype): boolean {
  if (a.negated || b.negated)
    return a.kind === 'exact' && !a.negated && printExpr(a.expected) !== printExpr(b.expected);
  switch (a.kind) {
    case 'approximate':
      return printExpr(a.expected) === printExpr(b.expected) && !widensTolerance(b, a);
    case 'bound':
      return a.comparison?.[0] === b.comparison?.[0] && limitOf(a) <= limitOf(b);
    case 'among':
    case 'type':
      return itemsOf(a.expected).every((item) => itemsOf(b.expected).includes(item));
    case 'partial':
      return contains(a.expected, b.expected);
    case 'throws':
      return isAnyException(b) || (isErrorOf(a.expected, b.expected, isSubtype) && contains(a.message, b.message));
    case 'called':
      return !b.expected || matches(a.expected, b.expected) || (printExpr(b.expected) === '1' && /once/i.test(a.text));
    default:
      return matches(a.expected, b.expected);
  }
}

function isErrorOf(type: Expr | null, wider: Expr | null, isSubtype: IsSubtype): boolean {
  if (!type || !wider) return !wider;
  return itemsOf(type).every((item) => itemsOf(wider).includes(item)) || isSubtype(type, wider);
}

export function widensTolerance({ tolerance: old, expected }: Check, { tolerance: current }: Check): boolean {
  // Libraries' defaults differ within the rounding of floating-point numbers.
  if (!old || !current || (current.relative <= 1e-6 && current.absolute <= 1e-12 && old.relative === 0)) return false;
  const size = Math.abs(numberOf(expected));
  if (!Number.isNaN(size))
    return Math.max(current.absolute, current.relative * size) > Math.max(old.absolute, old.relative * size) * 1.01;
  const growth = [current.absolute - old.absolute, current.relative - old.relative];
  const grows = Math.min(...growth) >= 0 && Math.max(...growth) > 0;
  return grows || current.absolute > 100 * Math.max(old.absolute, old.relative);
}

/** Greater for a bound that lets more through. `> 0` and `>= 1` are the same for whole numbers. */
function limitOf({ comparison = '<', expected }: Check): number {
  const limit = numberOf(expected) * (comparison[0] === '<' ? 1 : -1);
  return comparison.length === 2 ? limit : limit - (Number.isInteger(limit) ? 1 : 1e-9);
}

function numberOf(expr: Expr | null): number {
  return expr?.kind === 'literal' && expr.type === 'number' ? Number(expr.value) : Number.NaN;
}

function itemsOf(expr: Expr | null): string[] {
  return expr?.kind === 'list' ? expr.items.map(printExpr) : [printExpr(expr)];
}

/** Whether what has the first as a part has the second too:  "no amount" and "amount";  {a: 1, b: 2} and {a: 1} */
function contains(more: Expr | null | undefined, less: Expr | null | undefined): boolean {
  if (!less || !more) return !less;
  if (more.kind === 'literal' && less.kind === 'literal')
    return ANY_TEXT.test(less.value) || more.value.includes(less.value);
  return more.kind === 'map' && less.kind === 'map' ? hasEntries(more, less) : matches(more, less);
}

function hasEntries(more: Expr & { kind: 'map' }, less: Expr & { kind: 'map' }): boolean {
  const values = new Map(more.entries.map(({ key, value }) => [printExpr(key), value]));
  return less.entries.every(({ key, value }) => matches(values.get(printExpr(key)) ?? null, value));
}

const isWildcard = (expr: Expr): boolean => isOperation(expr, 'anything', 'matching');

/** Whether the pattern is the value, with wildcards in place of some parts. */
function matches(value: Expr | null, pattern: Expr | null): boolean {
  if (!value || !pattern) return false;
  if (isWildcard(pattern) && !someExpr(value, isWildcard)) return true;
  const [parts, wanted] = [childrenOf(value), childrenOf(pattern)];
  if (wanted.length === 0 || parts.length !== wanted.length) return printExpr(value) === printExpr(pattern);
  if (value.kind === 'map' && pattern.kind === 'map') return hasEntries(value, pattern);
  const isAlike = value.kind === pattern.kind && lastName(value) === lastName(pattern);
  return isAlike && parts.every((part, index) => matches(part, wanted[index] ?? null));
}

/** `a` implies `a or b`, and what holds for all items holds for some. */
function isAlternativeIn(a: Check, b: Check): boolean {
  if (b.kind !== 'truthy' || b.negated) return false;
  if (isOperation(b.subject, 'or'))
    return b.subject.operands.some((subject) => refine({ ...b, subject }).some((part) => keyOf(part) === keyOf(a)));
  const [all, some] = [a.subject, b.subject];
  if (a.negated || all?.kind !== 'call' || some?.kind !== 'call') return false;
  const operands = (call: ExprOf<'call'>): string =>
    [sourceOf(call.callee), ...call.args.map(({ value }) => value)].map(printExpr).join();
  return (
    inAnyVocabulary('forAll', lastName(all)) &&
    inAnyVocabulary('forSome', lastName(some)) &&
    operands(all) === operands(some)
  );
}

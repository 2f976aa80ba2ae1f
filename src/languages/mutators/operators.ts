// The edits of operators and conditions that every language shares.
import { type Edit, edit, type Offsets } from './edit.js';
import { quoted } from './hints.js';

/** A table in which each of a pair leads to the other, from a text such as `min/max floor/ceil`. */
export function opposites(pairs: string): ReadonlyMap<string, string> {
  return new Map(
    pairs.split(/\s+/).flatMap((pair): [string, string][] => {
      const [one = '', other = ''] = pair.split('/');
      return [
        [one, other],
        [other, one],
      ];
    }),
  );
}

export const BOUNDARIES = opposites('</<= >/>=');
export const EQUALITIES = opposites('==/!= ===/!==');
const ARITHMETIC = new Map([
  ...opposites('+/- <</>> |/&'),
  ...Object.entries({ '*': '/', '/': '*', '//': '*', '%': '*', '**': '*', '^': '&' }),
]);

/** Swaps the operator of `left + right` or `left += right`, unless the right operand leaves the value as it is. */
export function swappedArithmetic(at: Offsets, operator: string, right: string, whole: string): Edit[] {
  const sign = operator.replace(/=$/, '');
  const other = ARITHMETIC.get(sign);
  const isIdentity = (/^([+-]|<<|>>)$/.test(sign) ? /^0(\.0)?$/ : /^1(\.0)?$/).test(right);
  return other && !isIdentity ? [edit('arithmetic', at, operator.replace(sign, other), whole)] : [];
}

/**
 * Whether a comparison only picks one of its own operands, so that no test could tell where its boundary lies.
 *   if x > limit: x = limit
 *   a < b ? a : b
 */
export function isClamp(operands: readonly string[], outcomes: readonly string[]): boolean {
  return [...operands].sort().join('\n') === [...outcomes].sort().join('\n');
}

/** `literal` is how the language spells a truth value. */
export function conditionEdits(literal: (value: boolean) => string): {
  forced(at: Offsets, code: string, joinedBy?: 'and' | 'or'): Edit[];
  withoutClause(at: Offsets, code: string, joinedBy: 'and' | 'or'): Edit;
} {
  return {
    // Where `a and b` can be forced true unnoticed, so can one of its clauses, which says more.
    forced: (at, code, joinedBy) =>
      (joinedBy ? [joinedBy === 'or'] : [false, true]).map((value) => ({
        ...edit('forced-condition', at, literal(value)),
        hint: `a case where ${quoted(code)} is ${!value}, and whose result would differ if it were ${value}`,
      })),
    withoutClause: (at, code, joinedBy) => ({
      ...edit('removed-clause', at, literal(joinedBy === 'and')),
      hint: `a case where only ${quoted(code)} is ${joinedBy === 'or'}`,
    }),
  };
}

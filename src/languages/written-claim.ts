import type { Check, Expr, Span, StepOf } from '../model/code.js';
import type { ParseOptions } from '../model/language.js';
import { fnmatch } from '../model/wildcard.js';
import { list } from './expressions.js';

/** What a check says as it is written, less what its place in the source gives. Analysis makes a `Claim` of it. */
export type WrittenClaim = Pick<Check, 'kind' | 'subject'> & Partial<Omit<Check, 'text' | keyof Span>>;

export function holds(condition: Expr): WrittenClaim {
  return { kind: 'truthy', subject: condition };
}

export function checkStep(claim: WrittenClaim, { line, endLine }: Span, text: string): StepOf<'check'> {
  const check = { expected: null, negated: false, ...claim, text, line, endLine };
  return { kind: 'check', check, targets: [], body: [], line, endLine };
}

/** A check whose meaning is not known, beyond the values that it is given. */
export function unknownClaim(given: readonly Expr[], line: number): WrittenClaim {
  return { kind: 'unknown', subject: list(given, line) };
}

/** Whether `assertions.functions` has one of the names that a call goes by. */
export function isConfiguredAssertion({ assertionFunctions }: ParseOptions, ...names: (string | undefined)[]): boolean {
  return assertionFunctions.some((pattern) => names.some((name) => name && fnmatch(pattern, name)));
}

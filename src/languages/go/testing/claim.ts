import type { Check, Span, StepOf } from '../../../model/code.js';

/** What a check says, without its place. */
export type Claim = Pick<Check, 'kind' | 'subject'> & Partial<Omit<Check, 'text' | keyof Span>>;

export function checkStep(claim: Claim, span: Span, text: string): StepOf<'check'> {
  const { line, endLine } = span;
  const check = { expected: null, negated: false, ...claim, text, line, endLine };
  return { kind: 'check', check, targets: [], body: [], line, endLine };
}

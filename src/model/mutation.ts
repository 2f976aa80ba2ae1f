import type { Span } from './code.js';

/** From the most telling to the least: a line shows only its first survivor. Stored reports hold these names. */
export const MUTATION_KINDS = [
  'comparison-boundary',
  'boolean-return',
  'status-code',
  'negated-condition',
  'removed-clause',
  'boolean-operator',
  'removed-raise',
  'removed-statement',
  'removed-decorator',
  'removed-mixin',
  'removed-attribute',
  'removed-wrapper',
  'removed-handler',
  'removed-filter',
  'forced-condition',
  'removed-bound',
  'removed-call',
  'removed-argument',
  'removed-fallback',
  'removed-await',
  'swapped-call',
  'arithmetic',
  'loop-control',
  'changed-default',
  'changed-constant',
  'changed-pattern',
  'emptied-collection',
  'removed-element',
  'changed-string',
  'replaced-value',
  'removed-optional-chaining',
  'emptied-body',
] as const;

export type MutationKind = (typeof MUTATION_KINDS)[number];

/** One plausible mistake. Its lines are those of the replaced text. */
export interface Mutation extends Span {
  readonly kind: MutationKind;
  /** Offsets into the text. */
  readonly start: number;
  readonly end: number;
  /** It ends with any line breaks that keep the later lines at their numbers. */
  readonly replacement: string;
  /** It takes effect as the module loads, so a process that has loaded the module cannot see it. */
  readonly atLoad: boolean;
  /** What a test would have to show, such as "a case where only `user.active` is false". */
  readonly hint: string;
}

export function rankOf({ kind }: Pick<Mutation, 'kind'>): number {
  return MUTATION_KINDS.indexOf(kind);
}

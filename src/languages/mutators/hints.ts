import type { MutationKind } from '../../model/mutation.js';
import { excerpt } from '../../model/words.js';
import type { Edit } from './edit.js';

/** What a test would have to show. `%` stands for the code concerned. */
const HINTS: Readonly<Record<MutationKind, string>> = {
  'comparison-boundary': 'a case exactly on the boundary of %',
  'boolean-return': 'a case that reaches this return and checks the answer',
  'status-code': 'a check that the status is exactly %',
  'negated-condition': 'a case on each side of %, and what differs between them',
  'removed-clause': 'a case that % alone decides',
  'boolean-operator': 'a case where only one side of % holds',
  'removed-raise': 'a case that expects this error',
  'removed-statement': 'a check of the effect of %',
  'removed-decorator': 'a case that % turns away or alters',
  'removed-mixin': 'a case that depends on what % adds',
  'removed-attribute': 'a case that depends on % being set here',
  'removed-wrapper': 'a case that needs %, such as a failure inside the block',
  'removed-handler': 'a case that triggers % and checks what follows',
  'removed-filter': 'data with an item that % leaves out',
  'forced-condition': 'a case on each side of %',
  'removed-bound': 'a case where % decides the result',
  'removed-call': 'an input that % changes',
  'removed-argument': 'a case where passing % makes a difference',
  'removed-fallback': 'a case that falls back to %',
  'removed-await': 'a case that depends on the outcome of %, such as its failure',
  'swapped-call': 'an input that tells % from its opposite',
  arithmetic: 'a check of the exact value of %, with operands other than 0 and 1',
  'loop-control': 'a case with more items after the one that reaches %',
  'changed-default': 'a call that leaves out % and checks the result',
  'changed-constant': 'a check that depends on the value being exactly %',
  'changed-pattern': 'an input that depends on %',
  'emptied-collection': 'a check of what % holds',
  'removed-element': 'a case that depends on % being there',
  'changed-string': 'a check that depends on the exact text %',
  'replaced-value': 'a check that depends on the value of %',
  'removed-optional-chaining': 'a case where % is missing',
  'emptied-body': 'a check of what the function returns or does',
};

const LONGEST_QUOTE = 60;

export function quoted(code: string): string {
  return `\`${excerpt(code.replaceAll('`', "'"), LONGEST_QUOTE)}\``;
}

export function hintOf({ kind, hint, subject, start, end }: Edit, text: string): string {
  return hint ?? HINTS[kind].replace('%', () => quoted(subject ?? text.slice(start, end)));
}

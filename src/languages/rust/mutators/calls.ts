import { type Edit, edit } from '../../mutators/edit.js';
import { opposites } from '../../mutators/operators.js';
import type { Mutator } from '../../tree-sitter/mutators.js';
import { methodOf } from '../lowering/calls.js';

/** Each pair has one signature. */
const OPPOSITES = opposites(
  `min/max any/all is_some/is_none is_ok/is_err starts_with/ends_with strip_prefix/strip_suffix floor/ceil trim_start/trim_end
  to_lowercase/to_uppercase to_ascii_lowercase/to_ascii_uppercase saturating_add/saturating_sub checked_add/checked_sub
  wrapping_add/wrapping_sub min_by_key/max_by_key split_once/rsplit_once push_back/push_front pop_back/pop_front`.trim(),
);
/** Each gives a value of its receiver's type. */
const ADJUSTS = /^(abs|round|trim|trim_start|trim_end|trim_(start_|end_)?matches|rev)$/;

export const calls: Mutator = ({ node }) => {
  const method = methodOf(node);
  const callee = node.child('function');
  if (!method || callee?.type !== 'field_expression') return [];
  const [name, given] = [callee.get('field'), node.get('arguments').parts];
  const call = { start: callee.get('value').end, end: node.end };
  const written = node.source.slice({ start: name.start, end: node.end });
  const about = { start: name.start, end: name.end };
  const without = (kind: 'removed-bound' | 'removed-call'): Edit[] => [{ ...edit(kind, call, '', written), about }];
  if (/^(min|max|clamp)$/.test(method) && given.length > 0) return without('removed-bound');
  if (ADJUSTS.test(method)) return without('removed-call');
  const [predicate] = given;
  if (/^(filter|retain|take_while)$/.test(method) && predicate?.type === 'closure_expression')
    return [edit('removed-filter', predicate.get('body'), 'true', written)];
  const opposite = OPPOSITES.get(method);
  return opposite ? [edit('swapped-call', name, opposite, written)] : [];
};

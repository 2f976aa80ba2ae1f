import { edit } from '../../mutators/edit.js';
import { opposites } from '../../mutators/operators.js';
import type { Mutator } from '../../tree-sitter/mutators.js';

/** Pairs that the platform's classes have with one signature. */
const OPPOSITES = opposites(
  'startsWith/endsWith toUpperCase/toLowerCase anyMatch/allMatch isBefore/isAfter plusDays/minusDays stripLeading/stripTrailing',
);
const OF_MATH = opposites('min/max floor/ceil');
/** Each gives a value of its receiver's type. */
const KEEPS_TYPE = /^(trim|strip|to(Lower|Upper)Case|distinct|sorted|limit|skip|negate|reversed|normalize)$/;

export const changedCall: Mutator = ({ node, parent }) => {
  const object = node.type === 'method_invocation' ? node.child('object') : undefined;
  if (!object) return [];
  const name = node.get('name');
  const given = node.get('arguments').parts;
  const isMath = object.text === 'Math';
  const opposite = (isMath ? OF_MATH : OPPOSITES).get(name.text);
  const swaps = opposite ? [edit('swapped-call', name, opposite)] : [];
  if (isMath) {
    const kept = /^(abs|min|max)$/.test(name.text) ? given.find(({ type }) => !type.endsWith('literal')) : undefined;
    return kept
      ? [...swaps, edit(name.text === 'abs' ? 'removed-call' : 'removed-bound', node, `(${kept.text})`)]
      : swaps;
  }
  // A name with a capital is a class, and a receiver alone is no statement.
  if (/^[A-Z]\w*$/.test(object.text) || parent?.node.type === 'expression_statement') return swaps;
  const link = { start: node.text.lastIndexOf('.', name.start - node.start) + node.start, end: node.end };
  if (name.text === 'filter' && given.length === 1) return [edit('removed-filter', link, '')];
  return KEEPS_TYPE.test(name.text) ? [...swaps, edit('removed-call', link, '')] : swaps;
};

import { edit } from '../../mutators/edit.js';
import { type Mutator, outer } from '../../tree-sitter/mutators.js';
import type { Node } from '../../tree-sitter/node.js';
import { typeName } from '../syntax/types.js';

const EMPTY_VALUES: readonly (readonly [RegExp, string])[] = [
  [/^\(\)$/, '()'],
  [/^bool$/, 'false'],
  [/^[iu](\d+|size)$/, '0'],
  [/^f(32|64)$/, '0.0'],
  [/^&('\w+ )?str$/, '""'],
  [/^&('\w+ )?\[[^;]*\]$/, '&[]'],
  [/^Option</, 'None'],
  [/^(String$|PathBuf$|(Vec|VecDeque|(Hash|BTree)(Map|Set))<)/, 'Default::default()'],
  [/^(\w+::)*fmt::Result$/, 'Ok(())'],
];

/** Undefined for a type that is not known to have a simple value. */
function emptyValueOf(type: Node): string | undefined {
  const held = /Result$/.test(typeName(type))
    ? type.child('type_arguments')?.parts.find((part) => part.type !== 'lifetime')
    : undefined;
  const inner = held && emptyValueOf(held);
  return inner ? `Ok(${inner})` : EMPTY_VALUES.find(([pattern]) => pattern.test(type.text))?.[1];
}

export const emptiedBody: Mutator = ({ node }) => {
  if (node.type !== 'function_item') return [];
  const [body, type] = [node.get('body'), node.child('return_type')];
  const value = type ? emptyValueOf(type) : '';
  const current = body.parts
    .map(({ text }) => text)
    .join('')
    .replace(/^(String|Vec)::new\(\)$/, 'Default::default()');
  if (value === undefined || current === value) return [];
  return [{ ...edit('emptied-body', body, value ? `{ ${value} }` : '{}'), about: node }];
};

/** `..` and `..=` differ in type, so only where either will do:  for i in 0..n   &text[..n]   (0..n).contains(&i) */
export const rangeEnd: Mutator = (site) => {
  const { node } = site;
  const sign = node.type === 'range_expression' ? node.children.at(-2) : undefined;
  const user = outer(site)?.node.type ?? '';
  if (!sign || sign.named || !/^(for|index|field)_expression$/.test(user)) return [];
  return [edit('comparison-boundary', sign, sign.type === '..' ? '..=' : '..', node.text)];
};

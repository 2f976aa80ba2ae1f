import type { Expr } from '../../../model/code.js';
import { literal, nameExpr, operation } from '../../expressions.js';
import type { Node } from '../../tree-sitter/node.js';
import { fromFileTop } from '../outline/imports.js';
import type { Scope } from './scope.js';

/** In the neutral form, `super` means a base class. */
export const ownModuleName = (name: string): string => (name === 'super' ? 'super$' : name);

/** Types have a capital, except for the primitive ones. `env` is kept in sight, since `var` alone says nothing. */
export const isModuleName = (name: string): boolean =>
  /^(?!([iuf](\d+|size)|str|char|bool|env)$)[a-z_][a-z_\d:]*$/.test(name);

function segmentsOf(node: Node | undefined): string[] {
  if (!node) return [];
  if (node.type.startsWith('scoped_')) return [...segmentsOf(node.child('path')), ...segmentsOf(node.get('name'))];
  const inner =
    node.type === 'bracketed_type'
      ? node.parts[0]
      : /^(generic|qualified)_/.test(node.type) && (node.child('type') ?? node.parts[0]);
  return inner ? segmentsOf(inner) : [node.text.replace(/^r#/, '')];
}

/** A path such as `cart::Cart::new`, as a chain of members. */
export function pathExpr(node: Node, { place }: Scope): Expr {
  const { line } = node;
  const [first = '', ...rest] = fromFileTop(segmentsOf(node), place.depth);
  if ((rest.at(-1) ?? first) === 'None' && (rest.length === 0 || first === 'Option'))
    return literal('null', 'null', line);
  const own = first === 'Self' && place.owner?.kind === 'class' ? place.owner.name : first;
  const start = /^[\p{L}\w]+$|^\(\)$/u.test(own)
    ? nameExpr(own === 'this' ? 'this$' : ownModuleName(own), line)
    : operation('opaque', [], line);
  const names = [first, ...rest];
  return rest.reduce(
    (object: Expr, name, index): Expr => ({
      kind: 'member',
      object,
      name,
      qualified: isModuleName(names[index] ?? ''),
      line,
    }),
    start,
  );
}

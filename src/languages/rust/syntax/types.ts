import type { Node } from '../../tree-sitter/node.js';

/** A value in one of these is used as the value itself, since unwrapping and dereferencing leave no trace. */
const WRAPPER = /^(Option|\w*Result|Box|Rc|Arc|Pin|Cow)$/;

/** The path that names a type, without references and arguments: `cart::Cart` for `&mut cart::Cart<T>`. */
export function namedType(type: Node): Node {
  const inner = type.child('type') ?? type.child('trait') ?? (type.type === 'bounded_type' ? type.parts[0] : undefined);
  return inner ? namedType(inner) : type;
}

export const typeName = (type: Node): string => namedType(type).child('name')?.text ?? namedType(type).text;

/** Likewise, and without wrappers: `Cart` for `Result<Box<Cart>, Error>`. */
export function heldType(type: Node): Node {
  if (type.type === 'reference_type') return heldType(type.get('type'));
  const held = type.child('type_arguments')?.parts.find((part) => part.type !== 'lifetime');
  return held && WRAPPER.test(typeName(type)) ? heldType(held) : namedType(type);
}

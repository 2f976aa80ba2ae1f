import type * as t from '@babel/types';
import { type Node, nameOf } from '../syntax/nodes.js';

const TRANSPARENT = new Set(['Promise', 'Readonly', 'Awaited', 'NonNullable', 'Required', 'Partial']);
const PLAIN = /^TS(Null|Undefined|Void|Never|String|Number|Boolean|BigInt|Symbol)Keyword$|^TSLiteralType$/;
const TYPE_ASSERTION = /^(Expect|Assert)(True|False|Equal|Extends|Type)?$/;

/** The names in an annotation; none at all where a part of it has no name. */
export function namedTypes(annotation: Node | null | undefined): Node[] {
  const names = annotation ? alternatives(annotation) : [];
  return names.every((name) => name !== null) ? names : [];
}

function alternatives(type: Node): (Node | null)[] {
  switch (type.type) {
    case 'TSTypeAnnotation':
    case 'TSParenthesizedType':
      return alternatives(type.typeAnnotation);
    case 'TSUnionType':
    case 'TSIntersectionType':
      return type.types.flatMap(alternatives);
    case 'TSTypeReference': {
      const inner = type.typeParameters?.params[0];
      return inner && TRANSPARENT.has(nameOf(type.typeName) ?? '') ? alternatives(inner) : [type.typeName];
    }
    default:
      return PLAIN.test(type.type) ? [] : [null];
  }
}

/** The `Expect<...>` of a type alias that exists only to be checked. */
export function assertedType(node: Node): t.TSType | undefined {
  if (node.type !== 'TSTypeAliasDeclaration') return undefined;
  const type = node.typeAnnotation;
  const first = type.type === 'TSTupleType' ? type.elementTypes[0] : type;
  return first?.type === 'TSTypeReference' && TYPE_ASSERTION.test(nameOf(first.typeName) ?? '') ? type : undefined;
}

import type * as t from '@babel/types';
import type { Definition, Trait } from '../../../model/facts.js';
import { memberHeader, type ShapePart } from '../behaviour/shape.js';
import { lowerAll } from '../lowering/expressions.js';
import { lowerParameters, lowerTypes } from '../lowering/patterns.js';
import {
  concernsTypesAlone,
  isFunction,
  keyOf,
  type Node,
  parametersOf,
  startOf,
  textOf,
  withoutCasts,
} from '../syntax/nodes.js';
import { addHeader, define, type Place } from './place.js';
import { type Binding, decoratorExpressions, defineCode, defineValue, registeredBy } from './values.js';

/** Called by the language, or by a protocol of its library, with no use of the name. */
const SPECIAL = /^(toString|toLocaleString|toJSON|valueOf|then|handleEvent|\[.*\])$/s;
/** Special where the object is an iterator, a proxy handler or a stream's source. */
const PROTOCOL = /^(next|return|throw)$/;

export function memberTraits(name: string, role: string): Trait[] {
  if (role === 'constructor') return ['constructor'];
  const isAccessor = role === 'get' || role === 'set';
  return [
    ...(isAccessor ? ['property' as const] : []),
    ...(SPECIAL.test(name) || PROTOCOL.test(name) ? ['special' as const] : []),
  ];
}

export function holdsMethods(object: t.ObjectExpression): boolean {
  return object.properties.some((property) => {
    const value = property.type === 'ObjectProperty' ? withoutCasts(property.value) : property;
    return isFunction(value) || (value.type === 'ObjectExpression' && holdsMethods(value));
  });
}

/** A class with no members yet. `body` is where its header ends. */
export function defineHolder(
  place: Place,
  binding: Binding,
  body: Node,
  bases: readonly Node[],
  decorators: readonly Node[] = [],
): Definition {
  const { name, node, nameNode } = binding;
  const { text } = place.scope.source;
  const parts: ShapePart[] = ['class', ...(binding.header ?? [name]), ...bases, 'decorated', ...decorators];
  const spreads = bases.filter((base) => startOf(base) > startOf(body)).map((base) => textOf(base, text));
  return define(place, {
    kind: 'class',
    name,
    node,
    nameNode,
    text: [text.slice(startOf(node), startOf(body)), ...spreads].join(' '),
    detail: (context) => ({
      traits: [...registeredBy(decorators), ...(binding.traits?.() ?? [])],
      bases: lowerAll(bases, context),
      decorators: lowerAll(decorators, context),
    }),
    statements: (list) => addHeader(list, node, body, parts),
  });
}

export function defineClass(place: Place, binding: Binding, node: t.Class): Definition {
  const owner = defineHolder(
    place,
    binding,
    node.body,
    node.superClass ? [node.superClass] : [],
    decoratorExpressions(node),
  );
  const inside = { ...place, owner };
  for (const member of node.body.body.filter((each) => !concernsTypesAlone(each))) {
    if (member.type === 'StaticBlock') defineCode(inside, member, member.body);
    else if (member.type === 'TSDeclareMethod') defineAbstract(inside, member);
    else if ('key' in member) defineMember(inside, member, binding);
  }
  return owner;
}

/** An object literal that holds methods. What it spreads are its bases. */
export function defineObject(place: Place, binding: Binding, object: t.ObjectExpression): Definition {
  const bases = object.properties.flatMap((property) => (property.type === 'SpreadElement' ? [property.argument] : []));
  const owner = defineHolder(place, binding, object, bases);
  for (const property of object.properties) {
    if (property.type !== 'SpreadElement') defineMember({ ...place, owner }, property, binding);
  }
  return owner;
}

/** The members of something that a framework calls are called by it too. */
export function defineMember(place: Place, member: Node & { key: Node }, holder?: Pick<Binding, 'traits'>): Definition {
  const name = keyOf(member) ?? `[${textOf(member.key, place.scope.source.text)}]`;
  const inherited = (): Trait[] => (holder?.traits?.() ?? []).filter((trait) => trait === 'entry');
  return defineValue(place, {
    name,
    node: member,
    nameNode: member.key,
    value: isFunction(member) ? member : 'value' in member ? (member.value as Node | null) : null,
    annotation: 'typeAnnotation' in member ? member.typeAnnotation : null,
    header: memberHeader(member),
    traits: () => [...memberTraits(name, 'kind' in member ? String(member.kind) : ''), ...inherited()],
  });
}

function defineAbstract(place: Place, member: t.TSDeclareMethod): void {
  const name = keyOf(member);
  // Any other method without a body is an overload.
  if (!member.abstract || name === undefined) return;
  define(place, {
    kind: 'function',
    name,
    node: member,
    detail: (context) => ({
      traits: ['declaration', ...memberTraits(name, member.kind ?? '')],
      parameters: lowerParameters(parametersOf(member), context),
      types: lowerTypes(member.returnType, context),
    }),
    statements: () => undefined,
  });
}

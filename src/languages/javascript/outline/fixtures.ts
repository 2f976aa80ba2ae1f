import type { Trait } from '../../../model/facts.js';
import { operation } from '../lowering/context.js';
import { lower } from '../lowering/expressions.js';
import { lowerFunction } from '../lowering/functions.js';
import {
  bare,
  isFunction,
  keyOf,
  type Node,
  nameOf,
  parametersOf,
  propertyOf,
  spanOf,
  stringOf,
} from '../syntax/nodes.js';
import { resolveChain } from '../testing/chain.js';
import { define, type Place } from './place.js';
import { requestedFixtures } from './tests.js';

/** Defines the fixtures of `test.extend({...})` and `test.extend('name', ...)`. */
export function outlineFixtures(place: Place, call: Node): void {
  const { links } = resolveChain(call, place.scope);
  const last = links.at(-1);
  if (last?.name !== 'extend' || !/^(test|it|base)$|Test$/.test(links[0]?.name ?? '')) return;
  const [first, ...rest] = (last.calls[0]?.args ?? []).map(bare);
  const name = stringOf(first);
  const value = rest.at(-1);
  if (name !== undefined && value) defineFixture(place, name, value, value, rest.at(-2));
  for (const property of first?.type === 'ObjectExpression' ? first.properties : []) {
    const key = keyOf(property);
    const given = property.type === 'ObjectProperty' ? bare(property.value) : property;
    const [made, options] =
      given.type === 'ArrayExpression' && given.elements[1]?.type === 'ObjectExpression' ? given.elements : [given];
    if (key !== undefined && made) defineFixture(place, key, property, made, options);
  }
}

function defineFixture(
  place: Place,
  provides: string,
  node: Node,
  value: Node,
  options: Node | null | undefined,
): void {
  define(place, {
    kind: 'function',
    // Under its own name it would hide an import or a variable.
    name: `fixture ${provides}`,
    node,
    detail: (context) => {
      const traits: Trait[] = propertyOf(options, 'auto') ? ['fixture', 'hook'] : ['fixture'];
      if (!isFunction(value)) {
        const handedOut = operation(value, 'yield', [lower(value, context)]);
        return { traits, provides, body: [...context.out, { kind: 'evaluate', value: handedOut, ...spanOf(value) }] };
      }
      const [requests, use] = parametersOf(value);
      const { parameters, body } = lowerFunction(value, { ...context, yields: nameOf(use) });
      return { traits, provides, parameters, body, fixtures: requestedFixtures(requests) };
    },
    statements: (list) => list.header(spanOf(node), 0, [node]),
  });
}

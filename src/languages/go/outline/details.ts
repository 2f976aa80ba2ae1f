import type { Detail } from '../../../model/facts.js';
import { NO_DETAIL } from '../../empty-facts.js';
import type { Node } from '../../tree-sitter/node.js';
import { lowerFunction, namedTypes } from '../lowering/expressions.js';
import { Scope } from '../lowering/scope.js';
import { fieldsOf } from '../syntax/nodes.js';
import { withOutputCheck, withStatusCheck } from '../testing/entry-points.js';
import type { Module } from './module.js';
import { functionTraits, isTest } from './traits.js';

export function functionDetail(node: Node, module: Module): Detail {
  const scope = new Scope(module);
  const [receiver] = fieldsOf(node.child('receiver'));
  scope.receiver = receiver && receiver.name !== '_' ? receiver.name : null;
  scope.inSuite =
    receiver !== undefined && module.options.testCode && (isTest(node, module) || /suite/i.test(receiver.type.text));
  const { parameters, body } = lowerFunction(node, scope);
  const result = node.child('result');
  return {
    ...NO_DETAIL,
    traits: new Set(functionTraits(node)),
    parameters,
    // A call stands for its first result.
    types: namedTypes(result?.type === 'parameter_list' ? fieldsOf(result)[0]?.type : result, scope),
    body: module.options.testCode ? withOutputCheck(withStatusCheck(body, node), node) : body,
  };
}

/** What a struct or an interface embeds are its bases. */
export function typeDetail(type: Node, module: Module): Detail {
  const scope = new Scope(module);
  const isInterface = type.type === 'interface_type';
  const embedded = isInterface
    ? type.parts.flatMap((part) => (part.type === 'type_elem' ? part.parts : []))
    : fieldsOf(type).flatMap((field) => (field.declaration.child('name') ? [] : [field.type]));
  return {
    ...NO_DETAIL,
    traits: new Set(isInterface ? ['structural', 'declaration'] : []),
    bases: embedded.flatMap((base) => namedTypes(base, scope)),
  };
}

export function fieldDetail(type: Node, module: Module): Detail {
  return { ...NO_DETAIL, types: namedTypes(type, new Scope(module)) };
}

/** For a `var`, a `const` or an alias. */
export function variableDetail(spec: Node, module: Module): Detail {
  const scope = new Scope(module);
  return { ...NO_DETAIL, types: namedTypes(spec.child('type'), scope), body: scope.steps(spec) };
}

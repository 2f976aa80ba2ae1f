import type * as t from '@babel/types';
import type { Entry, Expr, Parameter } from '../../../model/code.js';
import { namedTypes } from '../behaviour/types.js';
import { boundNames, keyOf, lineOf, type Node, withoutCasts } from '../syntax/nodes.js';
import { mockByAssignment } from '../testing/mocks.js';
import { assignStep, type Context, evaluateStep, listExpr, literal, nameExpr, operation } from './context.js';
import { lower, lowerAll, lowerKey } from './expressions.js';

/** The place, or the pattern of places, that receives a value. */
export function lowerTarget(wrapped: Node, context: Context): Expr {
  const node = withoutCasts(wrapped);
  switch (node.type) {
    case 'AssignmentPattern':
      context.out.push(evaluateStep(node, lower(node.right, context)));
      return lowerTarget(node.left, context);
    case 'RestElement':
      return operation(node, 'spread', [lowerTarget(node.argument, context)]);
    case 'ArrayPattern':
      return listExpr(
        node,
        node.elements.map((item) => (item ? lowerTarget(item, context) : nameExpr(node, '_'))),
      );
    case 'ObjectPattern': {
      const entries = node.properties.map(
        (property): Entry =>
          property.type === 'RestElement'
            ? { key: null, value: lowerTarget(property.argument, context) }
            : { key: lowerKey(property, context), value: lowerTarget(property.value, context) },
      );
      return { kind: 'map', entries, line: lineOf(node) };
    }
    case 'VariableDeclaration':
      return lowerTarget(node.declarations[0]?.id ?? node, context);
    default:
      return asPlace(lower(node, context));
  }
}

function asPlace(place: Expr): Expr {
  if (place.kind !== 'operation') return place;
  const [object, key] = place.operands;
  if (object && place.operator === 'length') return { kind: 'member', object, name: 'length', line: place.line };
  return object && key && place.operator === 'lookup' ? { kind: 'index', object, key, line: place.line } : place;
}

export function lowerBinding(at: Node, pattern: Node, value: Node, context: Context, dropped = false): Expr {
  const target = lowerTarget(pattern, context);
  const lowered = lower(value, context, { assignedTo: target, dropped });
  mockByAssignment(at, target, lowered, context);
  context.out.push(assignStep(at, target, lowered));
  return target;
}

/** Writes the assignment as a step, and gives its target as the value. */
export function lowerAssignment(node: t.AssignmentExpression | t.UpdateExpression, context: Context): Expr {
  if (node.type === 'AssignmentExpression' && node.operator === '=') {
    return lowerBinding(node, node.left, node.right, context);
  }
  const updates = node.type === 'UpdateExpression';
  const target = lowerTarget(updates ? node.argument : node.left, context);
  const amount = updates ? literal(node, 'number', '1') : lower(node.right, context);
  const operator = node.operator.slice(0, -1).replace('||', 'or').replace('&&', 'and');
  context.out.push(assignStep(node, target, operation(node, operator, [target, amount])));
  return target;
}

export function lowerTypes(annotation: Node | null | undefined, context: Context): Expr[] {
  return lowerAll(namedTypes(annotation), context);
}

export function lowerParameters(parameters: readonly Node[], context: Context): Parameter[] {
  return parameters.flatMap((parameter, position) => unpack(parameter, { position }, context));
}

function unpack(node: Node, known: Omit<Parameter, 'name'>, context: Context): Parameter[] {
  switch (node.type) {
    case 'Identifier': {
      const types = lowerTypes(node.typeAnnotation, context);
      return [{ name: node.name, ...known, ...(types.length > 0 && { types }) }];
    }
    case 'TSParameterProperty':
      return unpack(node.parameter, known, context);
    case 'AssignmentPattern':
      return unpack(node.left, { ...known, fallback: lower(node.right, context) }, context);
    case 'RestElement':
      return unpack(node.argument, { ...known, rest: true }, context);
    case 'ObjectPattern':
      return node.properties.flatMap((property) => {
        const key = known.key ?? keyOf(property);
        const value = property.type === 'ObjectProperty' ? property.value : property.argument;
        return unpack(value, { position: known.position, ...(key !== undefined && { key }) }, context);
      });
    default:
      return boundNames(node).map(({ name }) => ({ name, ...known }));
  }
}

import { dottedText, type Node } from '../syntax/node.js';
import { type Mutator, replace } from './edit.js';

const BOUNDARIES: Readonly<Record<string, string>> = { '<': '<=', '<=': '<', '>': '>=', '>=': '>' };
const OPPOSITES: Readonly<Record<string, string>> = {
  '==': '!=',
  '!=': '==',
  is: 'is not',
  'is not': 'is',
  in: 'not in',
  'not in': 'in',
};

export const comparisonBoundary: Mutator = (node) => {
  if (node.type !== 'comparison_operator') return [];
  return node.all('operators').flatMap((operator) => {
    const moved = BOUNDARIES[operator.type];
    return moved ? replace('comparison-boundary', moved, operator) : [];
  });
};

/** `if x > limit: x = limit` does the same on either side of its boundary, so no test could tell. */
export function clampOf(node: Node): Node | undefined {
  const condition = conditionOf(node)?.bare;
  if (condition?.type !== 'comparison_operator') return undefined;
  const [only, ...more] = node.child('consequence')?.parts ?? [];
  const assignment = more.length === 0 && !node.child('alternative') ? only?.ofType('assignment') : undefined;
  const chosen =
    node.type === 'conditional_expression' ? node.parts.filter((part) => part.bare !== condition) : assignment?.parts;
  const texts = (nodes: readonly Node[]): string =>
    nodes
      .map((part) => part.bare.text)
      .sort()
      .join('\n');
  return chosen && texts(chosen) === texts(condition.parts) ? condition : undefined;
}

function conditionOf(node: Node): Node | undefined {
  if (node.type === 'conditional_expression') return node.parts[1];
  return node.type === 'if_clause' ? node.parts[0] : node.child('condition');
}

export const negatedCondition: Mutator = (node) => {
  const returned = node.type === 'return_statement' ? node.parts[0] : undefined;
  const isPredicate = returned && /^(comparison|not)_operator$/.test(returned.bare.type);
  const written = isPredicate ? returned : conditionOf(node);
  // A loop that is turned round mostly hangs, which shows nothing.
  if (!written || node.type === 'while_statement') return [];
  const kind = isPredicate ? 'boolean-return' : 'negated-condition';
  const condition = written.bare;
  const [operator, ...more] = condition.all('operators');
  const opposite = operator && more.length === 0 && OPPOSITES[operator.type];
  if (opposite) return [replace(kind, opposite, operator)];
  if (condition.type === 'not_operator' && !isPredicate)
    return [replace(kind, condition.get('argument').text, condition)];
  const isTight = condition.type === 'call' || dottedText(condition) !== '';
  // The space keeps `if(x)` from becoming `ifnot`.
  const gap = /\w/.test(node.source.text.charAt(condition.start - 1)) ? ' ' : '';
  return [replace(kind, isTight ? `${gap}not ${condition.text}` : `${gap}not (${condition.text})`, condition)];
};

export const booleanOperator: Mutator = (node) => {
  if (node.type !== 'boolean_operator') return [];
  const operator = node.get('operator');
  return [replace('boolean-operator', operator.type === 'and' ? 'or' : 'and', operator)];
};

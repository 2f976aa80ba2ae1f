import type { Mutation } from '../../../model/language.js';
import { isIncidental, isReportingCall } from '../behaviour/incidental.js';
import { loadedValue } from '../outline/imports.js';
import {
  bodyOf,
  children,
  concernsTypesAlone,
  dottedName,
  isFunction,
  linesOf,
  type Node,
  statementsIn,
  walk,
} from '../syntax/nodes.js';
import { parseFile } from '../syntax/parse.js';
import { booleanOperator, comparisonBoundary, negatedCondition } from './conditions.js';
import { emptiedBody, removedRaise, removedStatement } from './removals.js';
import { booleanReturn, statusCode } from './values.js';

const MUTATORS = [
  comparisonBoundary,
  booleanReturn,
  statusCode,
  negatedCondition,
  booleanOperator,
  removedRaise,
  removedStatement,
  emptiedBody,
];

export function mutations(path: string, text: string, lines: ReadonlySet<number>): Mutation[] {
  const file = parseFile(path, text);
  if (typeof file === 'string') return [];
  const found: Mutation[] = [];
  const skipped = new Set<Node>();
  walk(file.program, (parent) => {
    if (skipped.has(parent)) return false;
    for (const node of children(parent)) {
      if (isUntelling(node, parent)) skipped.add(node);
      else
        found.push(
          ...MUTATORS.flatMap((mutate) => mutate(node, text, parent)).filter((edit) => isOn(edit, lines, node)),
        );
    }
    return true;
  });
  return found.sort((a, b) => a.start - b.start);
}

/** An emptied body is on all of its lines. Any other edit is on the line where it starts. */
function isOn(edit: Mutation, lines: ReadonlySet<number>, node: Node): boolean {
  return edit.kind === 'emptied-body' ? linesOf(node).some((line) => lines.has(line)) : lines.has(edit.line);
}

function onlyReports(statements: readonly Node[]): boolean {
  const reports = (node: Node): boolean => {
    const value =
      node.type === 'ExpressionStatement'
        ? node.expression
        : node.type === 'ReturnStatement'
          ? node.argument
          : undefined;
    return isIncidental(node) || (!!value && isReportingCall(value));
  };
  return statements.length > 0 && statements.every(reports);
}

/** Logging, metrics, timing, messages, imports and types. */
function isUntelling(node: Node, parent: Node): boolean {
  if (concernsTypesAlone(node) || node.type === 'TSTypeAnnotation' || isReportingCall(node) || onlyReports([node]))
    return true;
  if (node.type === 'ExpressionStatement') return loadedValue(node.expression) !== undefined || isWiring(node, parent);
  if (node.type === 'IfStatement')
    return onlyReports([...statementsIn(node.consequent), ...statementsIn(node.alternate)]);
  if (isFunction(node)) return onlyReports(bodyOf(node));
  const isErrorArgument = parent.type === 'NewExpression' && /(Error|Exception)$/.test(dottedName(parent.callee) ?? '');
  return isErrorArgument && /^(TemplateLiteral|(Binary|Conditional|Logical)Expression)$/.test(node.type);
}

/** A pause, or a CommonJS export of a name. */
function isWiring({ expression }: Node & { type: 'ExpressionStatement' }, parent: Node): boolean {
  if (expression.type === 'AssignmentExpression')
    return parent.type === 'Program' && expression.right.type === 'Identifier';
  const call = expression.type === 'AwaitExpression' ? expression.argument : expression;
  return call.type === 'CallExpression' && /^(sleep|delay|wait)$/.test(dottedName(call.callee) ?? '');
}

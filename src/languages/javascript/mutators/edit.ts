import type { Mutation } from '../../../model/language.js';
import { endOf, type Node, spanOf, startOf } from '../syntax/nodes.js';

/** The edits that one kind of mutation makes to a node. */
export type Mutator = (node: Node, text: string, parent: Node) => Mutation[];

export function replaced(kind: Mutation['kind'], node: Node, replacement: string): Mutation[] {
  return [{ kind, start: startOf(node), end: endOf(node), replacement, ...spanOf(node) }];
}

/** Replaces the operator between two operands, passing over the brackets and comments around it. */
export function replacedOperator(
  kind: Mutation['kind'],
  node: Node & { left: Node; right: Node; operator: string },
  text: string,
  replacement: string,
): Mutation[] {
  const gap = text.slice(endOf(node.left), startOf(node.right));
  const before = /^(?:[\s)]|\/\/.*|\/\*[\s\S]*?\*\/)*/.exec(gap)?.[0] ?? '';
  const start = endOf(node.left) + before.length;
  const line = spanOf(node.left).endLine + before.split('\n').length - 1;
  return [{ kind, start, end: start + node.operator.length, replacement, line, endLine: line }];
}

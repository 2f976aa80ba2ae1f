import type { Mutation } from '../../../model/language.js';
import type { Node } from '../syntax/node.js';

/** Gives the edits that apply to one node, not to those below it. */
export type Mutator = (node: Node) => Mutation[];

/** Replaces the nodes from `first` to `last`. */
export function replace(kind: Mutation['kind'], replacement: string, first: Node, last: Node = first): Mutation {
  const range = { start: first.start, end: last.end };
  return { kind, replacement, ...range, ...first.source.span(range) };
}

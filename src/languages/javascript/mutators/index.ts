import type { Mutation } from '../../../model/mutation.js';
import { collectMutations, type Mutators } from '../../mutators/collect.js';
import type { Edit } from '../../mutators/edit.js';
import { children, isFunction, type Node } from '../syntax/nodes.js';
import { parseFile } from '../syntax/parse.js';
import { isArid } from './arid.js';
import * as calls from './calls.js';
import * as conditions from './conditions.js';
import * as removals from './removals.js';
import { type Mutator, offsetsOf } from './site.js';
import * as structure from './structure.js';
import * as values from './values.js';

const JAVASCRIPT: Mutators<Node> = {
  mutators: [calls, conditions, removals, structure, values].flatMap((group) => Object.values<Mutator>(group)),
  childrenOf: children,
  offsetsOf,
  isArid,
  isDeferred: ({ node, parent }) => isFunction(parent?.node) && node.type !== 'Decorator',
  lineBreakAfter,
};

/** A line may not start with these. */
function lineBreakAfter({ end }: Edit, text: string): string {
  return /^[ \t]*((as|satisfies)\b|!(?!=)|\+\+|--)/.test(text.slice(end, end + 40)) ? '' : '\n';
}

export function mutations(path: string, text: string, lines: ReadonlySet<number>): Mutation[] {
  const file = parseFile(path, text);
  return typeof file === 'string' ? [] : collectMutations(JAVASCRIPT, [file.program], text, lines);
}

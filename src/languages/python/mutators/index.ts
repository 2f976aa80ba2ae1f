import type { Mutation } from '../../../model/mutation.js';
import { collectMutations, type Mutators } from '../../mutators/collect.js';
import type { Edit } from '../../mutators/edit.js';
import { Node } from '../syntax/nodes.js';
import type { Grammar } from '../syntax/parse.js';
import { Source } from '../syntax/source.js';
import { isArid } from './arid.js';
import * as calls from './calls.js';
import * as conditions from './conditions.js';
import { emptiedBody, loopControl, removedAwait, removedRaise, removedStatement } from './removals.js';
import type { Mutator } from './site.js';
import * as structure from './structure.js';
import * as values from './values.js';

const MUTATORS: readonly Mutator[] = [
  ...[calls, conditions, structure, values].flatMap((group) => Object.values<Mutator>(group)),
  emptiedBody,
  loopControl,
  removedAwait,
  removedRaise,
  removedStatement,
];

const PYTHON: Mutators<Node> = {
  mutators: [(site) => MUTATORS.flatMap((mutate) => mutate(site)).map((edit) => apartFromKeyword(edit, site.text))],
  // Before Python 3.12, the code in an f-string may hold neither its quotes nor a line break.
  childrenOf: (node) => (node.type === 'string' ? [] : node.parts),
  offsetsOf: (node) => node,
  isArid,
  isDeferred: ({ node, parent }) => node.field === 'body' && parent?.node.type === 'function_definition',
  lineBreakAfter: ({ end }, text) => (/^[ \t]*([#\r\n)\]}]|$)/.test(text.slice(end, end + 200)) ? '\n' : '\\\n'),
};

/** Keeps `return[a]` from becoming `returnNone`. */
function apartFromKeyword(edit: Edit, text: string): Edit {
  const gap = (left: string, right: string): string => (/\w$/.test(left) && /^\w/.test(right) ? ' ' : '');
  const { start, end, replacement } = edit;
  const [before, after] = [gap(text.charAt(start - 1), replacement), gap(replacement, text.charAt(end))];
  return { ...edit, replacement: before + replacement + after };
}

export function mutationsOf(grammar: Grammar, text: string, lines: ReadonlySet<number>): Mutation[] {
  const source = new Source(text);
  const module = new Node('module', null, true, 0, text.length, source);
  for (const statement of grammar.parse(source, module).statements) module.children.push(statement);
  return collectMutations(PYTHON, [module], text, lines);
}

import type { Mutation } from '../../../model/mutation.js';
import { words } from '../../patterns.js';
import type { Grammar } from '../../tree-sitter/grammar.js';
import { type MutatorTable, mutationsOf as sharedMutations } from '../../tree-sitter/mutators.js';
import { isArid } from './arid.js';
import { calls } from './calls.js';
import { removedArm, removedStatement } from './removals.js';
import { emptiedBody, rangeEnd } from './values.js';

const TABLE: MutatorTable = {
  branches: words('if_expression match_pattern'),
  loops: words('while_expression for_expression loop_expression'),
  // An expression that stands in a block with no statement around it is the block's value.
  returns: words('return_expression block closure_expression'),
  numbers: words('integer_literal float_literal'),
  strings: words('string_literal'),
  assignments: words('compound_assignment_expr'),
  bindsName: ({ type }) => type.startsWith('let_'),
  isNotNumeric: ({ node }) =>
    /^\+=?$/.test(node.get('operator').type) && /^[&"]|\.as_str\(\)$/.test(node.get('right').text),
  isArid,
  own: [calls, removedStatement, removedArm, emptiedBody, rangeEnd],
};

export function mutationsOf(grammar: Grammar, text: string, lines: ReadonlySet<number>): Mutation[] {
  // After a cast, `<` would open the arguments of a type:  n as usize < limit
  const opensArguments = ({ start, replacement }: Mutation): boolean =>
    /^<<?$/.test(replacement) && /\bas \w+\s*$/.test(text.slice(Math.max(0, start - 40), start));
  return sharedMutations(grammar, TABLE, text, lines).filter((mutation) => !opensArguments(mutation));
}

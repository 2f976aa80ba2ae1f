import type { Mutation } from '../../../model/mutation.js';
import { words } from '../../patterns.js';
import type { Grammar } from '../../tree-sitter/grammar.js';
import { type MutatorTable, type NodeSite, mutationsOf as sharedMutations } from '../../tree-sitter/mutators.js';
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
  isNotNumeric: joinsText,
  isArid,
  own: [calls, removedStatement, removedArm, emptiedBody, rangeEnd],
};

/** Told from the right side, or from how the left one is declared:  name + "!"   let mut all = String::new(); all += part */
function joinsText({ node, text }: NodeSite): boolean {
  if (!/^\+=?$/.test(node.get('operator').type)) return false;
  const name = /\w+$/.exec(node.get('left').text)?.[0];
  const isText = name !== undefined && new RegExp(`\\b${name}\\b.*[:=].*\\b(String\\b|to_string|format!)`).test(text);
  return isText || /^[&"]|\.as_str\(\)$/.test(node.get('right').text);
}

export function mutationsOf(grammar: Grammar, text: string, lines: ReadonlySet<number>): Mutation[] {
  // After a cast, `<` would open the arguments of a type:  n as usize < limit
  const opensArguments = ({ start, replacement }: Mutation): boolean =>
    /^<<?$/.test(replacement) && /\bas \w+\s*$/.test(text.slice(Math.max(0, start - 40), start));
  // Where the line before rules out equality, the boundary is never met:  if a != b { return a < b; }
  const isUnequal = ({ kind, start, end }: Mutation): boolean => {
    const [, left, right] =
      /\bif ([\w.]+) != ([\w.]+) \{\s*(return )?\1 $/.exec(text.slice(Math.max(0, start - 200), start)) ?? [];
    return (
      kind === 'comparison-boundary' &&
      left !== undefined &&
      /^ ([\w.]+)[;\s]/.exec(text.slice(end, end + 100))?.[1] === right
    );
  };
  return sharedMutations(grammar, TABLE, text, lines).filter(
    (mutation) => !opensArguments(mutation) && !isUnequal(mutation),
  );
}

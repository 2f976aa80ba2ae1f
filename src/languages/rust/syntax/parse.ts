import { words } from '../../patterns.js';
import { type Grammar, type GrammarOptions, loadGrammar as load } from '../../tree-sitter/grammar.js';
import type { Node } from '../../tree-sitter/node.js';
import { attachAttributes } from './attributes.js';

/** The arguments of a macro are parsed when they are needed, and imports are read as text. */
const LEAVES = words(`
  identifier type_identifier field_identifier token_tree token_tree_pattern string_literal raw_string_literal boolean_literal
  use_declaration visibility_modifier lifetime where_clause
`);

const OPTIONS: GrammarOptions = {
  name: 'tree-sitter-rust',
  leftOut: words('( ) [ ] { } . ; :: shebang empty_statement'),
  comments: words('line_comment block_comment'),
  brackets: words('parenthesized_expression'),
  isLeaf: (node) => LEAVES.has(node.type),
  finish: (node) => {
    attachAttributes(node);
    unbrace(node);
  },
  repair,
  bodies: {
    // The outline finds doc tests in comments, also in those of an item inside a function.
    canWait: ({ text }, { type }) => type === 'function_item' && !/```|~~~/.test(text),
    prefix: 'fn f()',
    suffix: '',
  },
};

export function loadGrammar(bytes: number): Promise<Grammar> {
  return load(OPTIONS, bytes);
}

/** The formatter adds and drops the braces in `|x| { x + 1 }` and `A => { 1 }` as lines grow. */
function unbrace(node: Node): void {
  const body =
    node.type === 'match_arm' ? node.child('value') : node.type === 'closure_expression' && node.child('body');
  if (body && body.type === 'block' && !/_(statement|declaration|item)$/.test(body.children[0]?.type ?? ''))
    body.wraps = true;
}

export const blank = (text: string): string => text.replace(/[^\r\n]/g, ' ');

/** Hides what the grammar does not know. None of it is behaviour. */
function repair(text: string): string {
  return text
    .replace(
      /\bunsafe(?= extern "[\w-]+" \{)|\bsafe(?= (fn|static)\b)|[~[]const\]?(?= [A-Z])|\bconst(?= trait\b)|(?<=\bimpl(<.*>)? )const\b/g,
      blank,
    )
    .replace(/(?<=^[ \t]*)#\[.*\](?=\s*(ref |mut )*\w+(: [\w() ]+)?,)/gm, blank)
    .replace(/&(?=raw::)/g, blank)
    .replace(/\b(str|u8|try|gen|raw)(?=!|(?<=&raw)[,).;])/g, (word) => word.toUpperCase())
    .replace(/^[ \t]*macro_rules! \w+ \{$[\s\S]*?^\}/gm, (rules) => rules.replace(/[~$]/g, ' '));
}

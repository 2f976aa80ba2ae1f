// The grammar leaves the arguments of macros and attributes as tokens. These parse them as code.
import type { Grammar } from '../../tree-sitter/grammar.js';
import { Node } from '../../tree-sitter/node.js';
import { type Range, Source } from '../../tree-sitter/source.js';
import { blank } from './parse.js';

const TOKEN =
  /\/\/.*|\/\*[\s\S]*?\*\/|[bc]?r(#*)"[\s\S]*?"\1|[bc]?"(?:[^"\\]|\\[\s\S])*"|b?'(?:[^'\\]|\\.[^']*)'|\w+|::|=>|\S/gu;
/** Arguments that do not parse are split at their commas, and this many pieces are tried as one. */
const MAX_PIECES = 4;

export interface Token extends Range {
  readonly text: string;
  /** The number of brackets around it. */
  readonly depth: number;
}

/** Without comments. */
export function tokensIn(source: Source, range: Range): Token[] {
  let depth = 0;
  return [...source.slice(range).matchAll(TOKEN)].flatMap(({ 0: text, index }) => {
    if (/^\/[/*]/.test(text)) return [];
    if (')]}'.includes(text)) depth--;
    const token = { text, depth, start: range.start + index, end: range.start + index + text.length };
    if ('([{'.includes(text)) depth++;
    return token;
  });
}

export const inside = ({ start, end }: Range): Range => ({ start: start + 1, end: end - 1 });

/** With its `!`, which keeps it apart from a function of the same name. */
export const macroName = (invocation: Node): string => `${invocation.get('macro').text.split('::').at(-1)}!`;

export const macroTokens = (invocation: Node): Node => invocation.ofType('token_tree') as Node;

/** Undefined where the text is no list of expressions. */
function expressionsIn(grammar: Grammar, source: Source, range: Range): Node[] | undefined {
  const [statement, more] = grammar.parse(source, range, 'f(', '\n);').statements;
  return more ? undefined : statement?.parts[0]?.child('arguments')?.parts;
}

/** An argument that is no expression, such as `@"text"`, stays a `token_tree`. */
export function argumentsOf(grammar: Grammar, tokens: Node): Node[] {
  const { source } = tokens;
  const whole = expressionsIn(grammar, source, inside(tokens));
  if (whole) return whole;
  const pieces = piecesOf(tokens);
  const found: Node[] = [];
  while (pieces.length > 0) {
    const { start, end } = pieces[0] as Range;
    let parsed: Node[] | undefined;
    const last = pieces.slice(0, MAX_PIECES).findIndex((piece) => {
      parsed = expressionsIn(grammar, source, { start, end: piece.end });
      return parsed;
    });
    found.push(...(parsed ?? [new Node('token_tree', null, true, start, end, source)]));
    pieces.splice(0, Math.max(last, 0) + 1);
  }
  return found;
}

function piecesOf(tokens: Node): Range[] {
  const pieces: { start: number; end: number }[] = [];
  let isOpen = false;
  for (const { text, depth, start, end } of tokensIn(tokens.source, inside(tokens))) {
    const last = pieces.at(-1);
    const separates = depth === 0 && /^(,|;|=>)$/.test(text);
    if (!separates && isOpen && last) last.end = end;
    else if (!separates) pieces.push({ start, end });
    isOpen = !separates;
  }
  return pieces;
}

/** The value and the `match_pattern` of `matches!(value, pattern if guard)`. A message may follow them. */
export function matchArguments(grammar: Grammar, tokens: Node): { value: Node; pattern: Node } | undefined {
  const { source } = tokens;
  const pieces = piecesOf(tokens).slice(0, MAX_PIECES);
  for (const [index, { end }] of pieces.entries()) {
    const [value] = expressionsIn(grammar, source, { start: tokens.start + 1, end }) ?? [];
    const next = pieces[index + 1];
    if (!value || !next) continue;
    const [pattern] = grammar.parse(source, next, 'match x{', '\n=>x}').statements[0]?.find('match_pattern') ?? [];
    return pattern && { value, pattern };
  }
  return undefined;
}

/** What a macro holds where that is items, as in `cfg_net! { pub fn bind() {} }` or `proptest! { #[test] fn f(n in 0..9) {} }`. */
export function itemsIn(grammar: Grammar, tokens: Node): readonly Node[] {
  const range = inside(tokens);
  if (!/\b(fn|struct|impl|mod|enum|use) \w/.test(tokens.text)) return [];
  const { statements, problem } = grammar.parse(tokens.source, range);
  if (!problem || !tokens.text.includes('#[test]')) return statements;
  const { text } = tokens.source;
  const plain = tokens.source
    .slice(range)
    .replace(/(?<=\bfn \w+\s*\()[\s\S]*?(?=\)\s*(->[^{;]*)?\{[ \t]*\r?$)/gm, blank);
  return grammar.parse(new Source(text.slice(0, range.start) + plain + text.slice(range.end)), range).statements;
}

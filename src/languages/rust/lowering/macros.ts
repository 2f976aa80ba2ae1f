import type { Expr } from '../../../model/code.js';
import { call, list, literal, member, nameExpr, operation, stringOf } from '../../expressions.js';
import type { Node } from '../../tree-sitter/node.js';
import { macroName, macroTokens, matchArguments, tokensIn } from '../syntax/macros.js';
import { SPAWNS } from './calls.js';
import { conditionOf } from './patterns.js';
import type { Scope } from './scope.js';

/** For the macros that take a format string, the number of arguments before it. */
const FORMATS: Readonly<Record<string, number>> = Object.fromEntries([
  ...'format format_args print println eprint eprintln panic unreachable bail anyhow eyre'
    .split(' ')
    .map((name) => [`${name}!`, 0]),
  ...['write!', 'writeln!'].map((name) => [name, 1]),
]);
const KEYWORD = /^(let|mut|fn|if|else|match|for|in|while|loop|as|ref|move|return|pub|impl|true|false|use|dyn|const|_)$/;

export const takesFormat = (macro: string): boolean => macro in FORMATS;

/** The names in code that is not parsed. One that follows a dot or a path may be anybody's member. */
export function namesAmong(node: Node, scope: Scope, inStrings = false): Expr[] {
  const found = new Map<string, Expr>();
  const unknown = operation('opaque', [], node.line);
  const tokens = tokensIn(node.source, node);
  for (const [index, { text }] of tokens.entries()) {
    const before = tokens[index - 1]?.text;
    const path = inStrings ? /^"(?:\w+::)*([a-z_]\w*)"$/.exec(text) : null;
    const word = path?.[1] ?? `${text}${tokens[index + 1]?.text === '!' && tokens[index + 2]?.text !== '=' ? '!' : ''}`;
    if (!/^[\p{L}_][\p{L}\w]*!?$/u.test(word) || KEYWORD.test(word) || before === '$') continue;
    const isMember = before === '.' || before === '::' || text.includes('::');
    found.set(`${isMember} ${word}`, isMember ? member(unknown, word) : scope.name(word, node.line));
  }
  return [...found.values()];
}

/** `"{} {count}"` and its arguments, as texts and values in turn. */
function template(written: readonly Node[], scope: Scope): Expr[] {
  const [format, ...given] = written.map((node) =>
    scope.expr(node.type === 'assignment_expression' ? node.get('right') : node),
  );
  const text = stringOf(format);
  if (!format || text === undefined) return format ? [format, ...given] : [];
  const named = (name: string): Expr | undefined =>
    given[written.slice(1).findIndex((node) => node.child('left')?.text === name)];
  let position = 0;
  const parts = text.split(/(?<!\{)\{(\w*)(?=[:}])/).flatMap((piece, index): Expr[] => {
    if (index % 2 === 0)
      return piece === '' || piece === '}' ? [] : [literal('string', piece.replace(/^\}/, ''), format.line)];
    const value = /^\d*$/.test(piece) ? given[piece ? Number(piece) : position++] : named(piece);
    return [value ?? scope.name(piece, format.line)];
  });
  const whole = [...parts, ...given.filter((value) => !parts.includes(value))];
  return [whole.length === 1 && whole[0]?.kind === 'literal' ? format : operation('template', whole, format.line)];
}

/** The condition of `matches!(value, pattern)`. */
export function matchExpr(tokens: Node, scope: Scope): Expr {
  const parsed = matchArguments(scope.place.file.grammar, tokens);
  return parsed ? conditionOf(parsed.pattern, scope.expr(parsed.value), scope) : scope.opaque(tokens);
}

/** A macro that is not known is a call of its name, with its `!`. */
export function macroExpr(node: Node, scope: Scope): Expr {
  const [name, tokens, { line }] = [macroName(node), macroTokens(node), node];
  if (name === 'matches!') return matchExpr(tokens, scope);
  if (/^(env|cargo_bin\w*)!$/.test(name) && SPAWNS.test(node.text)) return operation('spawn', [], line);
  const written = scope.argumentsOf(tokens);
  const before = FORMATS[name];
  const given =
    before === undefined
      ? scope.exprs(written)
      : [...scope.exprs(written.slice(0, before)), ...template(written.slice(before), scope)];
  if (name === 'format!' && given[0]) return given[0];
  if (name !== 'vec!') return call(nameExpr(name, line), given);
  const repeats = written.length === 2 && node.source.text.slice(written[0]?.end, written[1]?.start).includes(';');
  return repeats ? operation('repeat', given, line) : list(given, line);
}

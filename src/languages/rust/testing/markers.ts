import type { Expr, Marker } from '../../../model/code.js';
import { printExpr } from '../../../model/print.js';
import { call, dotted, literal, nameExpr, operation, values } from '../../expressions.js';
import { oneLine } from '../../tree-sitter/lowering.js';
import type { Node } from '../../tree-sitter/node.js';
import type { Scope } from '../lowering/scope.js';
import type { Attribute } from '../syntax/attributes.js';
import { isCaseAttribute } from './tables.js';

/** Names that people write for a condition that never holds. */
const NEVER = /^(never|FALSE|disabled?|ignored?|skip|todo|broken)$/i;

/** What a `cfg` condition comes to while tests are compiled. */
function whileTesting(condition: Expr): Expr {
  const truth = (value: boolean): Expr => literal('boolean', String(value), condition.line);
  if (dotted(condition) === 'test' || NEVER.test(dotted(condition))) return truth(dotted(condition) === 'test');
  if (condition.kind === 'literal') return condition;
  if (condition.kind !== 'call') return call(nameExpr('cfg!', condition.line), [condition]);
  const [name, parts] = [dotted(condition.callee), values(condition).map(whileTesting)];
  if (name === 'not') return operation('not', parts, condition.line);
  const open = parts.filter((part) => printExpr(part) !== String(name === 'all'));
  return open.length > 1 ? operation(name === 'all' ? 'and' : 'or', open) : (open[0] ?? truth(name === 'all'));
}

function markerOf({ name, tokens, node }: Attribute, scope: Scope): Marker[] {
  const skip = (condition: Expr | null): Marker[] => [{ kind: 'skip', condition, text: oneLine(node), ...node.span }];
  if (name === 'ignore') return skip(null);
  const [written, ...applied]: Node[] = tokens && /^cfg(_attr)?$/.test(name) ? scope.argumentsOf(tokens) : [];
  if (!written) return [];
  const condition = whileTesting(scope.expr(written));
  if (name === 'cfg') return printExpr(condition) === 'true' ? [] : skip(operation('not', [condition]));
  return applied.some(({ text }) => /^ignore\b/.test(text)) ? skip(condition) : [];
}

/** In rstest, what stands before a `#[case]` is about that case alone. */
export function markersOf(attributes: readonly Attribute[], scope: Scope): Marker[] {
  const start = attributes.findIndex(({ name }) => name === 'rstest');
  const lastCase = attributes.findLastIndex(isCaseAttribute);
  return attributes.filter((_, index) => index < start || index > lastCase).flatMap((each) => markerOf(each, scope));
}

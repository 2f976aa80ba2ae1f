import type { Expr, Marker } from '../../../model/code.js';
import { printExpr } from '../../../model/print.js';
import { call, dotted, literal, nameExpr, operandsOf, operation, stringOf, values } from '../../expressions.js';
import { oneLine } from '../../tree-sitter/lowering.js';
import type { Node } from '../../tree-sitter/node.js';
import type { Scope } from '../lowering/scope.js';
import { NEVER } from '../project/module-files.js';
import { packageOf } from '../project/packages.js';
import type { Attribute } from '../syntax/attributes.js';
import { isCaseAttribute } from './tables.js';

const NEVER_SET = new RegExp(`^(${NEVER})$`, 'i');

/** What a `cfg` condition comes to while tests are compiled. */
function whileTesting(condition: Expr, defaults: readonly unknown[]): Expr {
  const truth = (value: boolean): Expr => literal('boolean', String(value), condition.line);
  if (dotted(condition) === 'test' || NEVER_SET.test(dotted(condition))) return truth(dotted(condition) === 'test');
  if (condition.kind === 'literal') return condition;
  if (condition.kind !== 'call') {
    const asked = call(nameExpr('cfg!', condition.line), [condition]);
    const [key, value] = operandsOf(condition, 'assignment_expression');
    // A default feature is on, unless a command turns it off. That is for the gates to see.
    return key && dotted(key) === 'feature' && defaults.includes(stringOf(value))
      ? operation('or', [asked, truth(true)])
      : asked;
  }
  const [name, parts] = [dotted(condition.callee), values(condition).map((part) => whileTesting(part, defaults))];
  if (name === 'not') return operation('not', parts, condition.line);
  const open = parts.filter((part) => printExpr(part) !== String(name === 'all'));
  return open.length > 1 ? operation(name === 'all' ? 'and' : 'or', open) : (open[0] ?? truth(name === 'all'));
}

function markerOf({ name, tokens, node }: Attribute, scope: Scope): Marker[] {
  const skip = (condition: Expr | null): Marker[] => [{ kind: 'skip', condition, text: oneLine(node), ...node.span }];
  if (name === 'ignore') return skip(null);
  const [written, ...applied]: Node[] = tokens && /^cfg(_attr)?$/.test(name) ? scope.argumentsOf(tokens) : [];
  if (!written) return [];
  const { path, options } = scope.place.file;
  const condition = whileTesting(scope.expr(written), packageOf(path, options.tree)?.defaultFeatures ?? []);
  if (name === 'cfg') return printExpr(condition) === 'true' ? [] : skip(operation('not', [condition]));
  return applied.some(({ text }) => /^ignore\b/.test(text)) ? skip(condition) : [];
}

/** In rstest, what stands before a `#[case]` is about that case alone. */
export function markersOf(attributes: readonly Attribute[], scope: Scope): Marker[] {
  const start = attributes.findIndex(({ name }) => name === 'rstest');
  const lastCase = attributes.findLastIndex(isCaseAttribute);
  return attributes.filter((_, index) => index < start || index > lastCase).flatMap((each) => markerOf(each, scope));
}

// Calls that mean something to the analysis, and so become operations.
import type { Expr } from '../../../model/code.js';
import { type Call, call, member, operation, values } from '../../expressions.js';
import type { Node } from '../../tree-sitter/node.js';
import { testExpression } from '../testing/index.js';
import type { Scope } from './scope.js';

const SPAWNS = /^(os\/exec\.Command(Context)?|os\.StartProcess)$|\/testscript\.(Run\w*|Main)$/;
const FINDS_PART = /^(strings|bytes|(golang\.org\/x\/exp\/)?slices)\.(Contains|HasPrefix|HasSuffix)$/;

/** Matches all source in which `lowerCall` may find a lookup, load or spawn. */
export const DYNAMIC_HINT = /\b(Command(Context)?|StartProcess|testscript|MethodByName|plugin\.Open)\b/;

export function lowerCall(node: Node, scope: Scope): Expr {
  const written = call(scope.expr(node.get('function')), scope.exprs(node.get('arguments').parts));
  const known = knownCall(written, scope);
  return known ?? (scope.module.knowsTests() ? testExpression(written, node, scope) : written);
}

function knownCall(written: Call, scope: Scope): Expr | undefined {
  const { callee, line } = written;
  const name = scope.qualified(written);
  const args = values(written);
  const [first, second] = args;
  if (!first) return undefined;
  if (name === 'len') return operation('length', args, line);
  // `new(Cart)` is `&Cart{}`.
  if (name === 'new') return first.kind === 'name' || first.kind === 'member' ? call(first, []) : first;
  if (/^(u?int\d*|float\d+|string)$/.test(name) && first.kind === 'literal') return first;
  if (SPAWNS.test(name)) return operation('spawn', args, line);
  if (name === 'plugin.Open') return operation('load', args, line);
  if (callee.kind === 'member' && callee.name === 'MethodByName')
    return operation('lookup', [callee.object, first], line);
  return second && FINDS_PART.test(name) ? call(member(first, name.replace(/.*\./, '')), [second], true) : undefined;
}

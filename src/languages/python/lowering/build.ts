import type { Argument, Expr } from '../../../model/code.js';
import type { Call } from '../../expressions.js';

export * from '../../expressions.js';

export function callOf(callee: Expr, args: readonly Argument[]): Call {
  const findsPart = callee.kind === 'member' && /^(starts|ends)with$/.test(callee.name);
  return { kind: 'call', callee, args, findsPart, line: callee.line };
}

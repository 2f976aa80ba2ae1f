// The two forms in which JavaScript's test code asks for retries.
import type { Expr } from '../../model/code.js';
import { printExpr } from '../../model/print.js';
import { lastName } from '../../model/walk.js';
import type { RetryContext, RetryRequest } from '../runner.js';
import { RETRY_KEY } from './retries.js';

/** The first argument of a call of `name` on something that `receiver` matches. */
export function argumentOf(expr: Expr, receiver: RegExp, name: string): Expr | undefined {
  if (expr.kind !== 'call' || expr.callee.kind !== 'member' || lastName(expr) !== name) return undefined;
  return receiver.test(printExpr(expr.callee.object)) ? expr.args[0]?.value : undefined;
}

/** Such as `{ retry: 3 }`. */
export function retryOption(options: Expr | undefined, { evaluate }: RetryContext): RetryRequest | null {
  const entry = Object.entries((options && evaluate(options)) ?? {}).find(([key]) => RETRY_KEY.test(key));
  return entry ? { count: entry[1] } : null;
}

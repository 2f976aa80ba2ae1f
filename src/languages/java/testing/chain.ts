import type { Expr } from '../../../model/code.js';
import { lastName } from '../../../model/walk.js';
import { type Call, values } from '../../expressions.js';

export interface Link {
  readonly name: string;
  readonly given: readonly Expr[];
  readonly call: Call;
}

/** The calls of `a.b(1).c(2)`, from the first on. */
export function linksOf(expr: Expr): Link[] {
  const links: Link[] = [];
  for (let call = expr; call.kind === 'call'; call = call.callee.kind === 'member' ? call.callee.object : call.callee)
    links.push({ name: lastName(call.callee), given: values(call), call });
  return links.reverse();
}

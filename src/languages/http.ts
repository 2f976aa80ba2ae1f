import { type AddressUse, COMPUTED, type Spell } from '../model/addresses.js';
import type { Expr, ExprOf } from '../model/code.js';
import { printExpr } from '../model/print.js';
import { names } from './patterns.js';

export const HTTP_METHODS = names('get post put patch delete head options');
const CLIENT = /client|app\b|api\b|request|agent|server|http|\bac?\b|\bc\b/i;
const URL_START = new RegExp(`^(https?:|${COMPUTED}?/)`);

/** The argument with one of these names, or else the one at the position. */
export function argumentOf({ args }: ExprOf<'call'>, position: number | null, ...keys: string[]): Expr | undefined {
  const named = args.find(({ name }) => name !== null && keys.includes(name));
  return (named ?? args.filter(({ name }) => name === null)[position ?? -1])?.value;
}

/** A request is told from a map's `get` by its path or by its receiver:  anything.get("/books")   client.get(url) */
export function requestTo(url: Expr | undefined, method: string | null, sender: Expr, spell: Spell): AddressUse | null {
  if (!url) return null;
  const text = spell(url);
  const isSent = URL_START.test(text) || (text.startsWith(COMPUTED) && CLIENT.test(lastStep(sender)));
  return isSent ? { kind: 'route', method, url } : null;
}

function lastStep(sender: Expr): string {
  if (sender.kind === 'call') return lastStep(sender.callee);
  return sender.kind === 'member' ? sender.name : printExpr(sender);
}

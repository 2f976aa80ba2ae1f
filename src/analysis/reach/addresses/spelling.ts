import { COMPUTED, PARAMETER } from '../../../model/addresses.js';
import type { Expr } from '../../../model/code.js';
import type { Definition } from '../../../model/facts.js';
import { onlyValueGiven } from '../../symbols/given.js';
import type { Resolver } from '../../symbols/resolver.js';
import { piecesOf } from '../escapes/computed-names.js';

const MAX_HOPS = 4;
/** Stands around a route's name where a call turns that into its path. */
const NAMED = '\x02';
const OPEN_PART = new RegExp(`[${COMPUTED}${PARAMETER}]`);

/** The text that an expression holds, through variables, sums and templates. */
export function spell(expr: Expr | undefined, scope: Definition, resolver: Resolver, hops = 0): string {
  if (!expr || hops > MAX_HOPS) return COMPUTED;
  if (expr.kind === 'operation' && (expr.operator === 'template' || expr.operator === '+'))
    return expr.operands.map((part) => spell(part, scope, resolver, hops + 1)).join('');
  const name = expr.kind === 'call' && resolver.project.languageOf(scope.path)?.addressing?.routeNameIn?.(expr);
  if (name) return `${COMPUTED}${NAMED}${spell(name, scope, resolver, hops + 1)}${NAMED}`;
  const given = onlyValueGiven({ expr, scope }, resolver);
  if (given) return spell(given.expr, given.scope, resolver, hops + 1);
  return piecesOf(expr, scope)
    .map((piece) => piece ?? COMPUTED)
    .join('');
}

/** The name by which a URL asks for its route, where that is written out. */
export function routeNameIn(url: string): string | null {
  const [, name] = url.split(NAMED);
  return name && !name.includes(COMPUTED) ? name : null;
}

/** Without the origin, the query, and slashes that are doubled or at the ends. */
export function plainPath(url: string): string {
  return url
    .replace(/^https?:\/\/[^/]*|[?#].*/gs, '')
    .split('/')
    .filter(Boolean)
    .join('/');
}

/** The last segment that is written out, which any test that writes the path must hold. */
export function keywordOf(path: string): string | undefined {
  return path.split('/').findLast((segment) => /\w/.test(segment) && !OPEN_PART.test(segment));
}

/** `books/{id}` takes "/books/1", f"/books/{number}" and `${origin}/books/1`. */
export function takes(route: string, url: string): boolean {
  if (route.includes(COMPUTED) && !keywordOf(route)) return false;
  const asked = plainPath(url.startsWith(`${COMPUTED}/`) ? url.slice(1) : url);
  return asked !== COMPUTED && !asked.includes(NAMED) && fits(segmentsOf(route), segmentsOf(asked));
}

/** Whether a URL that is computed in part starts as the route does. */
export function mayTake(route: string, url: string): boolean {
  if (!url.includes(COMPUTED) || routeNameIn(url)) return false;
  const [left = '', right = ''] = [route, plainPath(url)].map((path) => path.split(OPEN_PART)[0]);
  return left.startsWith(right) || right.startsWith(left);
}

function segmentsOf(path: string): string[] {
  return path ? path.split('/') : [];
}

/** A computed segment of the route stands for any number of segments. */
function fits(route: readonly string[], asked: readonly string[]): boolean {
  let ends = new Set([0]);
  for (const segment of route) {
    const [start = '', ...rest] = segment.split(OPEN_PART);
    const isTaken = (text: string | undefined): boolean =>
      text !== undefined && (rest.length ? text.startsWith(start) && text.endsWith(rest.at(-1) ?? '') : text === start);
    const first = Math.min(...ends);
    ends = new Set(
      segment === COMPUTED
        ? [...asked.keys(), asked.length].filter((end) => end >= first)
        : [...ends].flatMap((end) => (isTaken(asked[end]) ? [end + 1] : [])),
    );
  }
  return ends.has(asked.length);
}

import type { Expr, Step } from '../../../model/code.js';
import { assignStep, type Context, nameExpr, operation, type Use, undefinedExpr } from '../lowering/context.js';
import { lower, lowerAll } from '../lowering/expressions.js';
import { inlined, lowerFunction } from '../lowering/functions.js';
import { bare, isFunctionValue, methodCall, type Node, spanOf } from '../syntax/nodes.js';
import { argumentsOf, type Chain, isCalled, resolveChain } from './chain.js';
import { findChecks } from './checks/index.js';
import { runtimeMarkers } from './markers.js';
import { lowerMock } from './mocks.js';

const SPENT = 'done';

/** The value of a call that is fully told by the steps written for it. */
const spent = (node: Node): Expr => operation(node, SPENT, []);

export function isSpent(value: Expr): boolean {
  return value.kind === 'operation' && value.operator === SPENT;
}

/** Lowers a use of a test library, writing its steps. Undefined for any other expression. */
export function lowerTestApi(node: Node, context: Context, use: Use): Expr | undefined {
  if (context.scope.source.lifted.has(node)) return spent(node);
  const caught = lowerCatch(node, context);
  if (caught) return caught;
  const chain = resolveChain(node, context.scope);
  const markers = runtimeMarkers(node, chain, context);
  if (markers) {
    for (const marker of markers) context.out.push({ kind: 'mark', marker, ...spanOf(node) });
    return spent(node);
  }
  if (context.handling && passesErrorOn(chain)) {
    const [value = null] = lowerAll(argumentsOf(chain.links.at(-1)), context);
    context.out.push({ kind: 'throw', value, ...spanOf(node) });
    return spent(node);
  }
  const expected = asymmetricMatcher(node, chain, context);
  if (expected) return expected;
  const found = findChecks({ node, chain, context, use });
  if (!found) return lowerMock(node, chain, context, use);
  context.out.push(...found.steps);
  return (!use.alone && found.value) || spent(node);
}

/** `done(error)` and `reject(error)` fail the test as a `throw` would. */
function passesErrorOn({ links }: Chain): boolean {
  return links.length === 1 && /^(done|reject)$/.test(links[0]?.name ?? '') && argumentsOf(links[0]).length > 0;
}

function asymmetricMatcher(node: Node, { links }: Chain, context: Context): Expr | undefined {
  const [root, second] = links;
  const last = links.at(-1);
  if (!root || !last || !second || isCalled(root) || links.slice(0, -1).some(isCalled)) return undefined;
  const isMatcher = /^(expect|jasmine)$/.test(root.name)
    ? /^(any|anything|closeTo|\w+(Containing|Matching)|arrayOf|to[A-Z]\w*)$/.test(last.name) && isCalled(last)
    : root.name === 'sinon' && second.name === 'match';
  if (!isMatcher) return undefined;
  const parts = lowerAll(argumentsOf(last), context);
  if (last.name === 'anything' || (last.name === 'any' && parts.length === 0)) return operation(node, 'anything', []);
  return last.name === 'closeTo' ? operation(node, 'about', parts.slice(0, 1)) : operation(node, 'matching', parts);
}

/** `promise.catch(handler)` as a `try`, whose value is either side's. */
function lowerCatch(node: Node, context: Context): Expr | undefined {
  const call = methodCall(node);
  const handler = call?.name === 'catch' && call.args[0] ? bare(call.args[0]) : undefined;
  if (!call || !isFunctionValue(handler)) return undefined;
  const result = nameExpr(node, `settled@${handler.start}`);
  const guarded = { ...context, out: [] as Step[] };
  const value = lower(call.object, guarded);
  const body = [...guarded.out, assignStep(call.object, result, isSpent(value) ? undefinedExpr(node) : value)];
  const { parameters, body: steps } = lowerFunction(handler, { ...context, handling: true });
  const targets = parameters.map(({ name }) => nameExpr(handler, name));
  const handlers = [{ catchesFailures: true, types: [], targets, body: inlined(steps, result), ...spanOf(handler) }];
  context.out.push({ kind: 'try', body, handlers, otherwise: [], last: [], ...spanOf(node) });
  return result;
}

// Checks whose failure never reaches the runner, as far as the syntax shows.
import type * as t from '@babel/types';
import { wordsIn } from '../../../model/words.js';
import type { Context } from '../lowering/context.js';
import { isCall, isFunctionValue, type Node, nameOf, textOf } from '../syntax/nodes.js';
import { importsFrom } from '../syntax/scope.js';
import { argumentsOf, isCalled, resolveChain } from './chain.js';
import { declarationOf } from './declarations.js';

/** Their tests may declare tests of their own. */
const HAS_SUBTESTS = /^(node:test|tape?)$/;

/** The context in which to lower a statement of test code. */
export function contextFor(statement: Node, context: Context): Context {
  if (statement.type !== 'ExpressionStatement' || !isCall(statement.expression)) return context;
  if (context.unwaited?.has(statement) && isFloating(statement.expression, context))
    return { ...context, defect: 'not-awaited' };
  const { scope, test } = context;
  const declared = test && declarationOf(statement.expression, scope);
  // Mocha does run a suite that a test adds.
  if (declared?.kind === 'suite') return { ...context, test: undefined };
  if (declared?.kind !== 'test' || importsFrom(scope.source, HAS_SUBTESTS)) return context;
  const { origin } = resolveChain(statement.expression, scope);
  return origin === 'global' || origin === 'library' ? { ...context, defect: 'nested-test' } : context;
}

/** Whether the call starts something with callbacks that has to be waited for. */
function isFloating(call: Node, { scope }: Context): boolean {
  const { origin, links } = resolveChain(call, scope);
  const last = links.at(-1);
  const [callback] = argumentsOf(last);
  if (last?.name === 'forEach') return isFunctionValue(callback) && callback.async === true;
  if (/^(waitFor|setTimeout)$/.test(last?.name ?? ''))
    return origin === 'library' || (origin === 'global' && links.length === 1);
  if (/^(Promise\.(all|allSettled|race|any)|test\.step)$/.test(links.map(({ name }) => name).join('.'))) return true;
  // Cypress runs its chains itself.
  return links.slice(1).some((link) => link.name === 'then' && isCalled(link)) && !/\bcy\./.test(scope.source.text);
}

/** A call that is not awaited, and whose result goes to a variable that the test never reads. */
export function isNeverRead({ id, init }: t.VariableDeclarator, { test, scope }: Context): boolean {
  const name = nameOf(id);
  if (!test || name === undefined || !isCall(init) || !/expect|assert/.test(textOf(init, scope.source.text)))
    return false;
  return wordsIn(textOf(test, scope.source.text)).filter((word) => word === name).length === 1;
}

import type { Expr } from '../../../../model/code.js';
import { lastName } from '../../../../model/walk.js';
import { isConfiguredAssertion } from '../../../written-claim.js';
import { callExpr, memberExpr } from '../../lowering/context.js';
import { lower, lowerAll } from '../../lowering/expressions.js';
import { bare, contains, dottedName, isCall, isFunctionValue, isMember, lineOf, nameOf } from '../../syntax/nodes.js';
import { importsFrom, scopeDeclaring } from '../../syntax/scope.js';
import { argumentsOf, isCalled, nodeThrough, resolveChain } from '../chain.js';
import { callExpectation } from './expect.js';
import {
  type Claim,
  equality,
  type Found,
  found,
  isThrowingQuery,
  numberOf,
  QUERY,
  type Site,
  unknownClaim,
} from './site.js';

const SPY_PREDICATE = /^(called|notCalled|called(Once|Twice|Thrice)?(With(Exactly|Match)?)?|neverCalledWith)$/;

/** Testing Library's queries throw where nothing matches. Playwright's namesakes only describe an element. */
export function queryCheck(site: Site): Found | undefined {
  const { chain, context } = site;
  const last = chain.links.at(-1);
  const isQuery = last && (QUERY.test(last.name) || last.name === 'waitForElementToBeRemoved');
  if (!isQuery || !isCalled(last) || last.name.startsWith('query')) return undefined;
  const root = chain.links[0]?.name ?? '';
  const throws =
    chain.links.length === 1 || /^(screen|within)$/.test(root) || importsFrom(context.scope.source, /testing-library/);
  return throws && root !== 'page'
    ? opaqueCheck(site, { async: !last.name.startsWith('get'), findsForUse: QUERY.test(last.name) && !site.use.alone })
    : undefined;
}

/** That a query finds an element says what the page holds, which is more than that a value exists. */
export function withQueryMeaning(claim: Claim, { context }: Site): Claim {
  const { kind, negated, subject } = claim;
  if ((kind !== 'exists' && kind !== 'truthy') || negated || !subject || claim.state) return claim;
  if (isThrowingQuery(subject, context)) return claim;
  const declared = subject.kind === 'name' && scopeDeclaring(subject.name, context.scope)?.declared.get(subject.name);
  const name = declared ? (resolveChain(declared, context.scope).links.at(-1)?.name ?? '') : lastName(subject);
  return QUERY.test(name) || name === 'querySelector' ? { ...claim, kind: 'partial' } : claim;
}

/** Testing Library's `waitFor` waits until its callback stops throwing, whatever that returns. */
export function ignoredPredicate(site: Site): Found | undefined {
  const { chain, context } = site;
  const [callback] = argumentsOf(chain.links.at(-1));
  if (chain.links.at(-1)?.name !== 'waitFor' || !chain.module.includes('testing-library')) return undefined;
  const answer = callback?.type === 'ArrowFunctionExpression' ? bare(callback.body) : undefined;
  if (!answer || !site.use.alone) return undefined;
  const asked = isCall(answer) ? (resolveChain(answer, context.scope).links.at(-1)?.name ?? '') : '';
  const isAnswer = /^(Binary|Unary)Expression$/.test(answer.type) || asked.startsWith('query');
  const mayThrow = contains(answer, (part) => /^(get|find)(All)?By|^expect$/.test(nameOf(part) ?? ''));
  if (!isAnswer || mayThrow) return undefined;
  return found(site, { kind: 'truthy', subject: lower(answer, context), defect: 'dropped-answer' });
}

export function configuredCheck(site: Site): Found | undefined {
  const { node, chain, context } = site;
  const { options } = context.scope.source;
  if (options.assertionFunctions.length === 0 || !isCall(node)) return undefined;
  const names = [chain.links.at(-1)?.name, dottedName(node.callee), chain.links.map(({ name }) => name).join('.')];
  return isConfiguredAssertion(options, ...names) ? opaqueCheck(site) : undefined;
}

/** Cypress's `.should(...)`, Sinon's `mock.verify()`, nock's `scope.done()` and fast-check's `fc.assert(...)`. */
export function miscellaneousCheck(site: Site): Found | undefined {
  const { links } = site.chain;
  const [root] = links;
  const last = links.at(-1);
  if (links.length < 2 || !last || !isCalled(last)) return undefined;
  const isCheck =
    (root?.name === 'cy' && /^(should|and|contains)$/.test(last.name)) ||
    (last.name === 'verify' && argumentsOf(last).length === 0 && importsFrom(site.context.scope.source, /^sinon$/)) ||
    (last.name === 'done' && importsFrom(site.context.scope.source, /^nock$/)) ||
    (last.name === 'assert' && /fast-check/.test(site.chain.module));
  return isCheck ? opaqueCheck(site) : undefined;
}

/** A call that checks in a way of its own, and has a value. */
function opaqueCheck(site: Site, marks: Pick<Claim, 'async' | 'findsForUse'> = {}): Found | undefined {
  const { node, context } = site;
  if (!isCall(node)) return undefined;
  const callee = lower(node.callee, context);
  const args = lowerAll(node.arguments, context);
  const given = [callee.kind === 'member' ? callee.object : callee, ...args];
  const value = callExpr(callee, args, lineOf(node));
  return { ...found(site, { ...unknownClaim(node, given), ...marks }), value };
}

/** supertest: `request(app).get('/').expect(200, 'ok')`. */
export function responseCheck(site: Site): Found | undefined {
  const { chain, context, node } = site;
  const last = chain.links.at(-1);
  const previous = chain.links.at(-2);
  if (!previous || last?.name !== 'expect' || !isCalled(last)) return undefined;
  const response = lower(nodeThrough(previous), context);
  const args = argumentsOf(last);
  const callback = args.length > 1 ? args.at(-1) : undefined;
  const takesDone = !!callback && (isFunctionValue(callback) || contains(callback, (part) => nameOf(part) === 'done'));
  const values = lowerAll(args, context);
  const [first, second] = takesDone ? values.slice(0, -1) : values;
  const part = (name: string, expected: Expr): Claim =>
    expected.kind === 'literal' && expected.type === 'pattern'
      ? { kind: 'partial', subject: memberExpr(response, name), expected }
      : equality(memberExpr(response, name), expected, false);
  const claims =
    first && numberOf(first) !== undefined
      ? [part('status', first), ...(second ? [part('body', second)] : [])]
      : [unknownClaim(node, [response, ...values])];
  // A request whose last call takes `done` is sent at once.
  const async = !takesDone && importsFrom(context.scope.source, /^supertest$/);
  return { ...found(site, ...claims.map((claim) => ({ ...claim, async }))), value: response };
}

/** A statement that reads like a mock assertion and is none: `spy.calledOnce`, `mock.toHaveBeenCalled`. */
export function spyLookAlike(site: Site): Found | undefined {
  const { chain, context, node, use } = site;
  const last = chain.links.at(-1);
  if (!use.alone || !last || !isMember(last.node)) return undefined;
  const isPredicate = SPY_PREDICATE.test(last.name);
  if (!isPredicate && (isCalled(last) || !/^to(HaveBeen|Be)Called/.test(last.name))) return undefined;
  const subject = lower(last.node.object, context);
  const expected = callExpectation(node, last.name, lowerAll(argumentsOf(last), context));
  return found(site, { kind: 'called', subject, expected, defect: 'misspelt' });
}

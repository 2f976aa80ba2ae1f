import { undefinedExpr } from '../../lowering/context.js';
import { lowerAll } from '../../lowering/expressions.js';
import { bare, dottedName, type Node, stringOf } from '../../syntax/nodes.js';
import { importsFrom } from '../../syntax/scope.js';
import { argumentsOf, isCalled, type Link, nodeThrough } from '../chain.js';
import { assertClaim } from './assert.js';
import { chaiClaims, isChaiWord } from './chai.js';
import { matcherClaim } from './expect.js';
import {
  configuredCheck,
  ignoredPredicate,
  miscellaneousCheck,
  queryCheck,
  responseCheck,
  spyLookAlike,
  withQueryMeaning,
} from './libraries.js';
import { type Claim, type Found, found, isThrowingQuery, type Site, unknownClaim } from './site.js';
import { typeClaim } from './types.js';

const PROMISE_METHODS = /^(then|catch|finally|end)$/;
/** Unexpected takes its matcher as text: `expect(sum, 'to be', 3)`. */
const ASSERTION_PHRASE = /^(not |never )?(to|when|was) /;
const MODIFIERS = /^(not|resolves|rejects)$/;
const CONTEXT_ASSERTIONS =
  /^(is|not|true|false|truthy|falsy|ok|notOk|like|regex|notRegex|match|same|strictSame|pass|fail|snapshot|(not)?(deep)?(strict)?equals?|(not|doesNot)?throws?(Async)?|rejects)$/i;

/** Whatever library put these on a test's context, they mean what they do in node:assert. */
const PLAIN_ASSERTIONS = /^(ok|(not)?(deep)?(strict)?equal|throws|rejects)$/i;

export function findChecks(site: Site): Found | undefined {
  const { links } = site.chain;
  // What follows a check's promise is ordinary code.
  if (links.length > 1 && PROMISE_METHODS.test(links.at(-1)?.name ?? '')) return undefined;
  const typed = typeClaim(site);
  const single = (typed && { ...typed, compiled: true }) ?? failureClaim(site) ?? assertionClaim(site);
  const claims = single ? [single] : (expectationClaims(site) ?? shouldClaims(site));
  if (claims) return found(site, ...claims.map((claim) => withQueryMeaning(claim, site)));
  return (
    responseCheck(site) ??
    queryCheck(site) ??
    ignoredPredicate(site) ??
    configuredCheck(site) ??
    miscellaneousCheck(site) ??
    spyLookAlike(site)
  );
}

/** Calls that fail at once, or that count the other checks. */
function failureClaim({ chain: { origin, links }, context }: Site): Claim | undefined {
  const last = links.at(-1);
  if (!last || !isCalled(last) || links.length > 2 || origin === 'helper') return undefined;
  const name = links.map((link) => link.name).join('.');
  const [first] = argumentsOf(last);
  const failsTest = name === 'done' && first !== undefined && bare(first).type === 'NewExpression';
  if (
    failsTest ||
    /^(expect\.(fail|unreachable)|done\.fail|should\.fail)$/.test(name) ||
    (name === 'fail' && (origin === 'global' || origin === 'context'))
  ) {
    return { kind: 'fail', subject: null };
  }
  const counts =
    /^expect\.(assertions|hasAssertions)$/.test(name) ||
    dottedName(last.node) === 'assert.expect' ||
    (origin === 'context' && name === 'plan');
  return counts
    ? { kind: 'count', subject: null, expected: lowerAll(argumentsOf(last), context)[0] ?? null }
    : undefined;
}

function assertionClaim(site: Site): Claim | undefined {
  const { origin, links } = site.chain;
  const [root] = links;
  const last = links.at(-1);
  if (!root || !last || origin === 'helper' || links.slice(0, -1).some(isCalled)) return undefined;
  // The project's own `assert` is a helper, or the code under test.
  if (origin === 'import' && site.chain.module.startsWith('.')) return undefined;
  const onContext = origin === 'context' && links.length === 1 && CONTEXT_ASSERTIONS.test(root.name);
  const isShould = root.name === 'should' && links.length > 1;
  const isAssert =
    root.name === 'assert' || (/^(sinon|sandbox|expect)$/.test(root.name) && links[1]?.name === 'assert');
  const isOfContext = (): boolean =>
    PLAIN_ASSERTIONS.test(root.name) || importsFrom(site.context.scope.source, /^(ava|tape?)$/);
  if (onContext ? !isOfContext() : !isAssert && !isShould) return undefined;
  if (/^(AssertionError|CallTracker|Assert)$/.test(last.name) || (!isCalled(last) && !site.use.alone)) return undefined;
  const name = /^(assert|strict)$/.test(last.name) ? '' : last.name;
  const claim = assertClaim(site, links.at(-2)?.name === 'not' ? `not${name}` : name, argumentsOf(last));
  if (isCalled(last)) return claim;
  // A member that is no known assertion may be a getter, or a promise to wait for.
  return claim.kind === 'unknown' ? claim : { ...claim, defect: 'not-called' };
}

function expectationClaims(site: Site): Claim[] | undefined {
  const { links, origin } = site.chain;
  const index = links.findIndex(isCalled);
  const start = links[index];
  if (!start || origin === 'helper') return undefined;
  const isVariant = /^(soft|poll|element)$/.test(start.name) && links[index - 1]?.name === 'expect';
  if (!isVariant && start.name !== 'expect' && !(start.name === 'should' && index === 0)) return undefined;
  const words = links.slice(index + 1);
  const [subject, phrase] = argumentsOf(start);
  if (words.length === 0 && ASSERTION_PHRASE.test(stringOf(phrase) ?? ''))
    return [unknownClaim(site.node, lowerAll(argumentsOf(start), site.context))];
  const first = words[0]?.name ?? '';
  // A request of supertest has an `expect` too.
  const isOwnMember =
    index > (isVariant ? 1 : 0) && !/^to[A-Z]/.test(first) && !MODIFIERS.test(first) && !isChaiWord(first);
  if (isOwnMember) return undefined;
  const matcher = words.findIndex(({ name }) => !MODIFIERS.test(name) && name !== 'withContext');
  const name = words[matcher]?.name ?? '';
  if (matcher >= 0 && !isChaiWord(name)) {
    // A word that leads on to a call belongs to a library that is not known here, as in `.type.toBe<T>()`.
    if (!isCalled(words[matcher]) && words.slice(matcher).some(isCalled))
      return [unknownClaim(site.node, lowerAll([start, ...words].flatMap(argumentsOf), site.context))];
    return [matcherClaim(site, start.name, subject, words.slice(0, matcher + 1))];
  }
  return completed(site, subject, words);
}

function shouldClaims(site: Site): Claim[] | undefined {
  const { links } = site.chain;
  const index = links.findIndex((link, position) => position > 0 && link.name === 'should' && !isCalled(link));
  const subject = links[index - 1];
  const words = links.slice(index + 1);
  return subject && isChaiWord(words[0]?.name ?? '') ? completed(site, nodeThrough(subject), words) : undefined;
}

/** Chai's claims or, where there are none, the expectation that was never completed. */
function completed(site: Site, subject: Node | undefined, words: readonly Link[]): Claim[] {
  const claims = chaiClaims(site, subject, words);
  if (claims.length > 0) return claims;
  const [value = undefinedExpr(site.node)] = lowerAll([subject ?? null], site.context);
  // Kept in a variable, or handed on, it may get its matcher later.
  if (!site.use.alone) return [unknownClaim(site.node, [value])];
  if (isThrowingQuery(value, site.context)) return [{ kind: 'exists', subject: value }];
  return [{ kind: 'truthy', subject: value, defect: 'no-matcher' }];
}

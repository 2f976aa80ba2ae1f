import type { Check, Expr } from '../../../../model/code.js';
import { literal, memberExpr, operation, undefinedExpr } from '../../lowering/context.js';
import { lower, lowerAll } from '../../lowering/expressions.js';
import type { Node } from '../../syntax/nodes.js';
import { argumentsOf, isCalled, type Link } from '../chain.js';
import { callExpectation, propertyClaim } from './expect.js';
import {
  approximately,
  type Claim,
  describedError,
  equality,
  numberOf,
  type Site,
  throwing,
  unknownClaim,
} from './site.js';

const FILLERS =
  /^(to|be|been|is|that|which|and|has|have|with|at|of|same|but|does|still|also|deep|nested|own|ordered|any|all|itself|eventually|always|not|notify)$/;
/** These assert when called, and only lead on to the next word when not. */
const CHAINABLE = /^(a|an|include|includes|contain|contains|length|lengthOf)$/;
const METHODS =
  /^(equals?|eq|eqls?|above|gt|greaterThan|least|gte|below|lt|lessThan|most|lte|within|instance[oO]f|property|match(es)?|string|keys?|throws?|closeTo|approximately|members|oneOf|satisfy|calledWith\w*|callCount|rejectedWith)$/;
const BOUNDS: readonly [RegExp, Check['comparison']][] = [
  [/^(above|gt|greaterThan)$/, '>'],
  [/^(least|gte|greaterThanOrEqual)$/, '>='],
  [/^(below|lt|lessThan)$/, '<'],
  [/^(most|lte|lessThanOrEqual)$/, '<='],
];

export function isChaiWord(name: string): boolean {
  return (
    FILLERS.test(name) ||
    METHODS.test(name) ||
    CHAINABLE.test(name) ||
    /^(true|false|null|undefined|ok|exist|empty|called\w*)$/.test(name)
  );
}

/** The claims of `expect(subject).to...` and `subject.should...`; none where the words end before an assertion. */
export function chaiClaims(site: Site, given: Node | undefined, words: readonly Link[]): Claim[] {
  const { context, node } = site;
  const named = (pattern: RegExp): boolean => words.some(({ name }) => pattern.test(name));
  const async = named(/^(eventually|rejected|rejectedWith|fulfilled|become|resolves|rejects)$/) && !named(/^notify$/);
  const claims: Claim[] = [];
  let subject: Expr | undefined;
  let negated = false;
  for (const [index, word] of words.entries()) {
    const args = argumentsOf(word);
    const isLast = index === words.length - 1;
    negated ||= word.name === 'not';
    // Other libraries with Chai's look assert with words that it only fills in, as in `to.be(3)`.
    const asserts = args.length > 0 && word.name !== 'notify';
    if ((FILLERS.test(word.name) && !asserts) || word.name === 'resolves') continue;
    if (/^([tT]hrows?|rejected|rejectedWith|rejects)$/.test(word.name)) {
      const thrown = throwing(given, word.name.startsWith('reject'), context);
      const later = words.slice(index + 1).flatMap(argumentsOf);
      const defect = isLast && METHODS.test(word.name) && !isCalled(word) ? ({ defect: 'not-called' } as const) : {};
      return [...claims, { ...thrown, ...describedError([...args, ...later], context), negated, async, ...defect }];
    }
    subject ??= given ? lower(given, context) : undefinedExpr(node);
    if (CHAINABLE.test(word.name) && !isCalled(word) && !isLast) {
      if (word.name.startsWith('length')) subject = operation(node, 'length', [subject]);
      continue;
    }
    const values = lowerAll(args, context);
    const uncalled = !isCalled(word) && (METHODS.test(word.name) || CHAINABLE.test(word.name));
    claims.push({
      negated,
      ...wordClaim(node, word.name, subject, values, negated),
      async,
      ...(uncalled && { defect: 'not-called' }),
    });
    if (word.name === 'property' && values[0]?.kind === 'literal') subject = memberExpr(subject, values[0].value);
  }
  return claims;
}

/** One assertion, by its name in Chai. */
export function wordClaim(at: Node, name: string, subject: Expr, values: readonly Expr[], negated: boolean): Claim {
  const [expected = null, second] = values;
  const comparison = BOUNDS.find(([pattern]) => pattern.test(name))?.[1];
  if (comparison) return { kind: 'bound', subject, expected, comparison };
  if (/^(be|equals?|eq|eqls?|become)$/.test(name)) return equality(subject, expected, negated);
  if (/^(called|callCount|returned|thrown)/.test(name))
    return { kind: 'called', subject, expected: callExpectation(at, name, values) };
  if (/^(includes?|contains?|containSubset|match|matches|string|keys?|members)$/.test(name))
    return { kind: 'partial', subject, expected };
  if (/^(an?|instance[oO]f)$/.test(name)) return { kind: 'type', subject, expected };
  switch (name) {
    case 'true':
    case 'false':
      return equality(subject, literal(at, 'boolean', name), negated);
    case 'null':
    case 'undefined':
      return equality(subject, literal(at, 'null', name), negated);
    case 'exist':
    case 'exists':
      return { kind: 'exists', subject };
    case 'ok':
      return { kind: 'truthy', subject };
    case 'empty':
      return equality(operation(at, 'length', [subject]), literal(at, 'number', '0'), negated);
    case 'length':
    case 'lengthOf':
      return equality(operation(at, 'length', [subject]), expected, negated);
    case 'closeTo':
    case 'approximately':
      return approximately(subject, expected, numberOf(second));
    case 'oneOf':
      return { kind: 'among', subject, expected };
    case 'property':
      return propertyClaim(subject, expected, second, negated);
    default:
      return unknownClaim(at, [subject, ...values]);
  }
}

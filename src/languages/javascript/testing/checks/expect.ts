import type { Check, Expr } from '../../../../model/code.js';
import { callExpr, listExpr, literal, memberExpr, operation } from '../../lowering/context.js';
import { lower, lowerAll } from '../../lowering/expressions.js';
import { bare, dottedName, isCall, type Node } from '../../syntax/nodes.js';
import { importsFrom } from '../../syntax/scope.js';
import { argumentsOf, isCalled, type Link, resolveChain } from '../chain.js';
import { elementClaim } from './elements.js';
import {
  approximately,
  type Claim,
  describedError,
  equality,
  isThrowingQuery,
  numberOf,
  type Site,
  throwing,
  unknownClaim,
} from './site.js';

const BOUNDS = new Map<string, Check['comparison']>([
  ['toBeGreaterThan', '>'],
  ['toBeGreaterThanOrEqual', '>='],
  ['toBeLessThan', '<'],
  ['toBeLessThanOrEqual', '<='],
]);
const CONSTANTS = new Map([
  ['toBeNull', 'null'],
  ['toBeUndefined', 'undefined'],
  ['toBeTrue', 'true'],
  ['toBeFalse', 'false'],
]);
const THROWS = /^toThrow(Error)?(Matching(Inline)?Snapshot)?$/;
const CALLED = /^(to(HaveBeen|Be)(Last|Nth)?Called|(last|nth)CalledWith|to(Have)?(Last|Nth)?(Return|Resolved))/;
/** Playwright's matchers that wait. The DOM matchers of other libraries share some names, and do not wait. */
const WAITS_FOR_PAGE =
  /^(toBe(Attached|Checked|Disabled|Editable|Empty|Enabled|Focused|Hidden|InViewport|OK|Visible)|toContain(Text|Class)|toHave(Accessible\w+|Attribute|Class|Count|CSS|Id|JSProperty|Role|Screenshot|Text|Title|URL|Values?)|toMatchAriaSnapshot|toPass)$/;

/** `expect(subject).not.toBe(...)` of Vitest, Jest and Playwright. `form` is `expect`, `soft`, `poll` or `element`. */
export function matcherClaim(site: Site, form: string, subject: Node | undefined, words: readonly Link[]): Claim {
  const { context, node } = site;
  const has = (name: string): boolean => words.some((word) => word.name === name);
  const matcher = words.at(-1);
  const name = matcher?.name ?? '';
  const args = argumentsOf(matcher);
  const negated = has('not');
  const waits =
    has('resolves') || has('rejects') || form === 'poll' || form === 'element' || name === 'toMatchFileSnapshot';
  const common = {
    async: waits || (WAITS_FOR_PAGE.test(name) && usesPlaywright(site, subject)),
    ...(!isCalled(matcher) && { defect: 'not-called' as const }),
  };
  if (THROWS.test(name) || has('rejects')) {
    const thrown = throwing(subject, has('rejects') || has('resolves'), context);
    if (negated && !THROWS.test(name))
      return { ...thrown, ...common, message: operation(node, 'not', lowerAll(args, context)) };
    const inSnapshot = name.includes('Snapshot') && args.length === 0;
    const described = inSnapshot ? { message: operation(node, 'snapshot', []) } : describedError(args, context);
    return { ...thrown, ...described, negated, ...common };
  }
  const given = subject ? lower(subject, context) : literal(node, 'null', 'undefined');
  const value = form === 'poll' ? callExpr(given, []) : given;
  return { negated, ...valueClaim(site, name, value, args, negated), ...common };
}

function usesPlaywright({ context, chain }: Site, subject: Node | undefined): boolean {
  if (/playwright/.test(chain.module)) return true;
  const isOwn = chain.origin === 'import' && !importsFrom(context.scope.source, /testing-library|jest|vitest/);
  return isOwn && subject !== undefined && resolveChain(subject, context.scope).links[0]?.name === 'page';
}

function valueClaim(
  { node, context }: Site,
  name: string,
  subject: Expr,
  args: readonly Node[],
  negated: boolean,
): Claim {
  const first = args[0] && bare(args[0]);
  if (/^to(Strict)?Equal$/.test(name) && isCall(first) && dottedName(first.callee) === 'expect.any') {
    return { kind: 'type', subject, expected: lowerAll(first.arguments, context)[0] ?? null };
  }
  const values = lowerAll(args, context);
  const [expected = null, second] = values;
  const ofElement = elementClaim(node, name, subject, values, negated);
  if (ofElement) return ofElement;
  if (negated && (name === 'toBeNull' || name === 'toBeUndefined'))
    return { kind: 'exists', subject, negated: false, tolerates: name === 'toBeNull' ? 'undefined' : 'null' };
  const constant = CONSTANTS.get(name);
  if (constant)
    return equality(subject, literal(node, /^(true|false)$/.test(constant) ? 'boolean' : 'null', constant), negated);
  const comparison = BOUNDS.get(name);
  if (comparison) return { kind: 'bound', subject, expected, comparison };
  if (CALLED.test(name)) return { kind: 'called', subject, expected: callExpectation(node, name, values) };
  if (/^toMatch\w*Snapshot$/.test(name))
    return { kind: 'snapshot', subject, expected: name.includes('Inline') ? (values.at(-1) ?? null) : null };
  switch (name) {
    case 'toBe':
    case 'toEqual':
    case 'toStrictEqual':
      return equality(subject, expected, negated);
    case 'toHaveLength':
      return equality(operation(node, 'length', [subject]), expected, negated);
    case 'toBeNaN':
      return equality(subject, literal(node, 'number', 'NaN'), negated);
    case 'toBeDefined':
      return { kind: 'exists', subject, ...(!negated && { tolerates: 'null' }) };
    case 'toBeInTheDocument':
      return !negated && isThrowingQuery(subject, context)
        ? { kind: 'exists', subject }
        : { kind: 'exists', subject, state: 'attached' };
    case 'toBeNullable':
    case 'toBeNil':
      return { kind: 'exists', subject, negated: !negated };
    case 'toBeTruthy':
      return { kind: 'truthy', subject };
    case 'toBeFalsy':
      return { kind: 'truthy', subject, negated: !negated };
    case 'toBeCloseTo': {
      const digits = second ? numberOf(second) : 2;
      return approximately(subject, expected, digits === undefined ? undefined : 10 ** -digits / 2);
    }
    case 'toHaveProperty':
      return propertyClaim(subject, expected, second, negated);
    case 'toContain':
    case 'toContainEqual':
    case 'toMatch':
    case 'toMatchObject':
      return { kind: 'partial', subject, expected };
    case 'toBeInstanceOf':
    case 'toBeTypeOf':
      return { kind: 'type', subject, expected };
    case 'toBeOneOf':
      return { kind: 'among', subject, expected };
    default:
      return unknownClaim(node, [subject, ...values]);
  }
}

/** That the subject has a property and, where a value is given, that the property equals it. */
export function propertyClaim(subject: Expr, key: Expr | null, value: Expr | undefined, negated: boolean): Claim {
  if (!key || !value) return { kind: 'partial', subject, expected: key, negated };
  const property: Expr =
    key.kind === 'literal'
      ? key.value.split('.', 20).reduce((object, name) => memberExpr(object, name), subject)
      : { kind: 'index', object: subject, key, line: key.line };
  return equality(property, value, negated);
}

/** The arguments or the count that a mock assertion of any library asks for. */
export function callExpectation(at: Node, name: string, values: readonly Expr[]): Expr | null {
  if (/With/.test(name)) return listExpr(at, values);
  const count = ['Once', 'Twice', 'Thrice'].findIndex((word) => name.endsWith(word)) + 1;
  return count > 0 ? literal(at, 'number', String(count)) : (values[0] ?? null);
}

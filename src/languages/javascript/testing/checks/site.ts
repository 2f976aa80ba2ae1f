import type { Check, Expr, Step, Steps } from '../../../../model/code.js';
import { lastName, rootOf, visitExpr } from '../../../../model/walk.js';
import { checkStep as stepOf, type WrittenClaim } from '../../../written-claim.js';
import { awaited, type Context, callExpr, listExpr, type Use } from '../../lowering/context.js';
import { lower, lowerAll } from '../../lowering/expressions.js';
import { inlined, lowerFunction } from '../../lowering/functions.js';
import { bare, dottedName, isFunctionValue, keyOf, type Node, oneLine, spanOf } from '../../syntax/nodes.js';
import { importsFrom } from '../../syntax/scope.js';
import type { Chain } from '../chain.js';

/** An expression that may be a check. */
export interface Site {
  readonly node: Node;
  readonly chain: Chain;
  readonly context: Context;
  readonly use: Use;
}

export interface Found {
  readonly steps: Steps;
  /** What the expression gives, where that is more than the check's passing. */
  readonly value?: Expr;
}

export type Claim = WrittenClaim & {
  readonly body?: Steps;
  /** It checks nothing unless the test waits for it. */
  readonly async?: boolean;
  /** The code that it guards is asynchronous, and so rejects where other code throws. */
  readonly guardsPromise?: boolean;
};

export function checkStep(
  node: Node,
  context: Context,
  { body = [], async: _, guardsPromise: __, ...claim }: Claim,
): Step {
  return { ...stepOf(claim, spanOf(node), oneLine(node, context.scope.source.text)), body };
}

export function found({ node, context, use }: Site, ...claims: Claim[]): Found {
  const steps = claims.map((claim) => {
    if (claim.async && claim.subject) visitExpr(claim.subject, { expr: awaited });
    const defect = claim.defect ?? (claim.compiled ? undefined : defectOf(claim, context, use));
    return checkStep(node, context, defect ? { ...claim, defect } : claim);
  });
  return { steps };
}

function defectOf({ async, guardsPromise, negated }: Claim, context: Context, use: Use): Check['defect'] {
  if (async && use.dropped) return 'not-awaited';
  return guardsPromise && negated && !async ? 'rejection-unseen' : context.defect;
}

export function unknownClaim(at: Node, given: readonly Expr[]): Claim {
  return { kind: 'unknown', subject: listExpr(at, given) };
}

export const QUERY =
  /^(get|find|query)(All)?By(Text|Role|LabelText|PlaceholderText|AltText|Title|DisplayValue|TestId)$/;

/** Such a query is a check in itself, so a check that it found something is only a guard. */
export function isThrowingQuery(value: Expr, { scope }: Context): boolean {
  const name = lastName(value);
  if (value.kind !== 'call' || !QUERY.test(name) || name.startsWith('query')) return false;
  return [name, 'screen', 'within'].includes(lastName(rootOf(value))) || importsFrom(scope.source, /testing-library/);
}

/** Equality, where "is not null" is only existence and a `typeof` only a type. */
export function equality(subject: Expr, expected: Expr | null, negated: boolean): Claim {
  if (negated && expected?.kind === 'literal' && expected.type === 'null')
    return { kind: 'exists', subject, negated: false };
  const inner = subject.kind === 'operation' && subject.operator === 'typeof' ? subject.operands[0] : undefined;
  const isUndefined = expected?.kind === 'literal' && expected.value === 'undefined';
  if (inner && isUndefined) return { kind: 'exists', subject: inner, negated: !negated };
  return inner ? { kind: 'type', subject: inner, expected, negated } : { kind: 'exact', subject, expected, negated };
}

export function numberOf(value: Expr | null | undefined): number | undefined {
  return value?.kind === 'literal' && value.type === 'number' ? Number(value.value) : undefined;
}

export function approximately(subject: Expr, expected: Expr | null, absolute: number | undefined): Claim {
  return {
    kind: 'approximate',
    subject,
    expected,
    ...(absolute !== undefined && { tolerance: { absolute, relative: 0 } }),
  };
}

/** That a function throws, or that a promise is rejected. */
export function throwing(guarded: Node | undefined, isPromise: boolean, context: Context): Claim {
  const code = guarded && bare(guarded);
  if (isFunctionValue(code))
    return {
      kind: 'throws',
      subject: null,
      body: inlined(lowerFunction(code, context).body, null),
      guardsPromise: code.async,
    };
  const value = code ? lower(code, context) : null;
  return { kind: 'throws', subject: value && !isPromise && value.kind !== 'call' ? callExpr(value, []) : value };
}

/** Sorts what a check says of an exception into its type and its message. */
export function describedError(args: readonly Node[], context: Context): Pick<Claim, 'expected' | 'message'> {
  const described: { expected?: Expr; message?: Expr } = {};
  for (const node of args.map(bare)) {
    const type = node.type === 'NewExpression' ? node.callee : node;
    const name = dottedName(type) ?? '';
    const isType = node.type === 'NewExpression' || /(^|\.)[A-Z][A-Z\d]*[a-z]\w*$/.test(name);
    if (isType && name !== 'Error' && name !== 'RegExp') described.expected = lower(type, context);
    const named =
      node.type === 'ObjectExpression' ? node.properties.find((each) => keyOf(each) === 'instanceOf') : undefined;
    if (named?.type === 'ObjectProperty' && dottedName(named.value) !== 'Error')
      described.expected = lower(named.value, context);
    const [message] = lowerAll(node.type === 'NewExpression' ? node.arguments : isType ? [] : [node], context);
    if (message) described.message ??= message;
  }
  return described;
}

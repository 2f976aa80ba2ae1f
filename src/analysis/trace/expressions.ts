import type { Check, Expr, ExprOf } from '../../model/code.js';
import type { Definition } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { lastName, mapChildren, someExpr, sourceOf } from '../../model/walk.js';
import { isOperation } from '../expressions.js';
import { vocabularyOf } from '../vocabulary.js';
import { CallSet } from './call-set.js';
import { type CallKind, kindOfCall } from './helpers.js';
import { type Place, sourceOfCall, within } from './place.js';
import { readBlock } from './steps.js';
import { isLost, type TracedCall, type TracedCheck } from './types.js';
import { endsBeforeCallback, failsWithItsCall, leavesFloating } from './unused.js';
import { combine, holderOf, plainValue, type Value, Variables } from './values.js';

const MAX_HELPER_DEPTH = 10;
/** A helper with more checks than this, or with branches around them, counts as one check of all that it is given. */
const MAX_HELPER_CHECKS = 12;
const MAX_HELPER_STEPS = 3000;

export function readValue(expr: Expr, place: Place, use: TracedCall['use'] = 'value'): Value {
  if (expr.kind === 'literal') return plainValue(expr);
  if (expr.kind === 'call') return readCall(expr, place, use);
  if (expr.kind === 'function') return readCallback(expr, place, CallSet.NONE);
  const known = holderOf(expr) === expr ? place.variables.get(expr) : undefined;
  if (known && expr.awaited) place.record.awaited.add(known.expr);
  if (known) return known;
  const parts: Value[] = [];
  const expanded = mapChildren(expr, (child) => {
    const part = readValue(child, place);
    parts.push(part);
    return part.expr;
  });
  const computed = (operand: Expr): boolean =>
    someExpr(operand, (part) => part.kind === 'name' || part.kind === 'function');
  const isAnswer = vocabularyOf(place.scope).mockAnswers.test(lastName(expr));
  const mock = (isOperation(expr, 'mock') && !expr.operands.some(computed)) || isPartOfMock(expr, parts[0], isAnswer);
  if (mock && isAnswer) place.record.mockResults.add(expanded);
  return { ...combine(expanded, parts), mock };
}

/** Code that was handed a mock may have put something real deep inside it. */
function isPartOfMock(expr: Expr, whole: Value | undefined, isAnswer: boolean): boolean {
  if (expr.kind !== 'member' || !whole?.mock) return false;
  return whole.effects.isEmpty || expr.object.kind === 'name' || isAnswer;
}

/** `given` are the calls that hand the function its arguments, and decide whether it runs. */
function readCallback(expr: ExprOf<'function'>, place: Place, given: CallSet, isPrompt = false): Value {
  const { record, variables } = place;
  const first = record.calls.length;
  const returned: Value[] = [];
  const shadowed = expr.parameters.map(({ name }) => {
    const holder: Expr = { kind: 'name', name, line: expr.line };
    const old = variables.get(holder);
    variables.assign(holder, { ...plainValue(holder), results: given }, true);
    return { holder, old };
  });
  // It may be called after the try block around it has ended.
  const runs = place.runs === 'swallowed' && !isPrompt ? 'maybe' : place.runs;
  readBlock(
    expr.body,
    within({ ...place, runs, returned, repeats: true, control: CallSet.union([place.control, given]) }, 'maybe'),
  );
  for (const { holder, old } of shadowed) if (old) variables.assign(holder, old, true);
  const value = combine(expr, returned);
  return {
    ...value,
    size: 1 + expr.body.length * 20,
    results: CallSet.union([value.results, CallSet.of(record.calls.slice(first))]),
  };
}

function readCall(expr: ExprOf<'call'>, place: Place, use: TracedCall['use']): Value {
  const { record, variables } = place;
  const callee = readValue(expr.callee, place, use === 'wraps' ? use : 'value');
  const call: TracedCall = {
    expr,
    scope: place.scope,
    line: place.site?.line ?? expr.line,
    order: 0,
    use,
    handled: place.guarded,
  };
  const plain = expr.args.map(({ value }) => (value.kind === 'function' ? null : readValue(value, place)));
  const inputs = CallSet.union([callee.results, ...plain.flatMap((value) => value?.results ?? []), CallSet.of([call])]);
  const isLoop = expr.callee.kind === 'member' && vocabularyOf(place.scope).eachItem.test(expr.callee.name);
  const eachOf = place.eachOf ?? (isLoop ? (sourceOf(callee.expr) ?? undefined) : undefined);
  const args = expr.args.map(({ value }, index) => {
    if (value.kind !== 'function') return plain[index] as Value;
    const runs = endsBeforeCallback(expr, index, place) ? 'floating' : 'always';
    return readCallback(value, within({ ...place, eachOf }, runs), inputs, failsWithItsCall(expr, value, place));
  });
  const expanded: Expr = {
    ...expr,
    callee: callee.expr,
    args: expr.args.map(({ name, value }, index) => ({ name, value: args[index]?.expr ?? value })),
  };
  record.addCall(call, expanded);
  if (
    callee.mock &&
    !someExpr(
      expr.callee,
      (part) =>
        (part.kind === 'member' || part === expr.callee) && vocabularyOf(place.scope).mockRecords.test(lastName(part)),
    )
  )
    record.mockResults.add(expanded);
  const whole = combine(expanded, [callee, ...args]);
  let value: Value = { ...whole, results: CallSet.union([whole.results, inputs]) };
  const kind = kindIn(expr, place, use);
  if (typeof kind === 'object') {
    const floats = use === 'discarded' && leavesFloating(expr, kind.follow, place);
    value = follow(kind.follow, expr, args, value, within(place, floats ? 'floating' : 'always'));
  } else if (kind !== 'plain') noteAsCheck(expr, value, place, kind === 'presumed');
  const receivers =
    expr.callee.kind === 'member'
      ? holdersIn(expr.callee.object).filter(() => !isQualified(expr.callee))
      : holdersIn(expr.callee).filter((holder) => variables.get(holder));
  if (place.repeats) for (const holder of receivers) record.setByCallbacks.add(printExpr(holder));
  for (const holder of [...receivers, ...expr.args.flatMap((argument) => holdersIn(argument.value))])
    variables.alter(holder, value.results, call);
  return value;
}

function kindIn(call: ExprOf<'call'>, { record, scope }: Place, use: TracedCall['use']): CallKind {
  const local = call.callee.kind === 'name' ? record.localFunctions.get(call.callee.name) : undefined;
  return local ?? kindOfCall(call, scope, record.resolver, use !== 'value');
}

const isQualified = (expr: Expr): boolean => expr.kind === 'member' && expr.qualified === true;

/** The variables whose objects a call can alter through this argument. */
function holdersIn(expr: Expr): Expr[] {
  if (expr.kind === 'list') return expr.items.flatMap(holdersIn);
  if (expr.kind === 'map') return expr.entries.flatMap((entry) => holdersIn(entry.value));
  const holder = holderOf(expr);
  return holder ? [holder] : [];
}

function noteAsCheck(call: ExprOf<'call'>, value: Value, place: Place, presumed: boolean): void {
  const { line } = call;
  const written: Check = {
    kind: 'unknown',
    subject: call,
    expected: null,
    negated: false,
    text: sourceOfCall(call),
    line,
    endLine: line,
  };
  place.record.addCheck({ ...written, subject: value.expr }, written, value, place, presumed);
}

/** Reads a helper in place of its call, so that its checks count as the test's. */
function follow(helper: Definition, call: ExprOf<'call'>, args: readonly Value[], value: Value, place: Place): Value {
  const { record, helpers } = place;
  const { parameters, body, problem } = helper.detail();
  if (
    problem ||
    helpers.includes(helper) ||
    helpers.length >= MAX_HELPER_DEPTH ||
    record.helperSteps > MAX_HELPER_STEPS
  ) {
    noteAsCheck(call, value, place, true);
    return value;
  }
  const first = record.checks.length;
  const returned: Value[] = [];
  const variables = withArguments(new Variables(place.variables), helper, call, args, value);
  readBlock(body, {
    ...place,
    scope: helper,
    variables,
    returned,
    site: place.site ?? call,
    helpers: [...helpers, helper],
    runs: 'always',
    repeats: false,
    loops: [],
  });
  const found = record.checks.splice(first).filter(({ runs }) => !isLost(runs));
  const whole = { ...value, results: CallSet.union([value.results, ...returned.map((result) => result.results)]) };
  const isNamedAsCheck = /assert|check|expect|verify/i.test(helper.name);
  // A helper that acts on an element, or hands it out, has to find it first.
  const findsForUse = ({ written }: TracedCheck): boolean => written.findsForUse === true;
  const onlyFinds = !isNamedAsCheck && found.every(findsForUse);
  const transparent =
    !onlyFinds &&
    found.length <= MAX_HELPER_CHECKS &&
    !parameters.some(({ rest, key }) => rest || key) &&
    found.every(({ runs, presumed }) => runs === 'always' && !presumed) &&
    (isNamedAsCheck || !found.some(({ written }) => written.byThrow));
  if (found.length === 0) {
    if (/^_*(assert|expect)/.test(helper.name) && body.length > 0) noteAsCheck(call, whole, place, true);
  } else if (transparent) {
    for (const check of found) record.checks.push({ ...check, runs: place.runs, loops: place.loops });
  } else {
    const onlyGuards =
      !isNamedAsCheck &&
      found.every(
        (traced) => traced.presumed || traced.written.kind === 'fail' || traced.written.byThrow || findsForUse(traced),
      );
    noteAsCheck(
      call,
      {
        ...whole,
        results: CallSet.union([whole.results, ...found.map((check) => check.results)]),
        effects: CallSet.union([whole.effects, ...found.map((check) => check.effects)]),
      },
      place,
      onlyGuards,
    );
  }
  return whole;
}

function withArguments(
  variables: Variables,
  helper: Definition,
  call: ExprOf<'call'>,
  args: readonly Value[],
  all: Value,
): Variables {
  const spread = call.args.some(({ value }) => isOperation(value, 'spread'));
  for (const { name, position, key, rest, fallback } of helper.detail().parameters) {
    const given =
      args[call.args.findIndex((argument) => argument.name === name)] ??
      (call.args[position]?.name === null ? args[position] : undefined);
    const holder: Expr = { kind: 'name', name, line: helper.line };
    variables.assign(
      holder,
      spread || rest || key !== undefined
        ? { ...all, expr: holder, size: 1 }
        : (given ?? plainValue(fallback ?? holder)),
      true,
    );
  }
  return variables;
}

import type { Check, Expr, ExprOf, Marker, Step, StepOf, Steps } from '../../model/code.js';
import type { CaseTable, Definition } from '../../model/facts.js';
import { excerpt, printExpr } from '../../model/print.js';
import { boundNames, lastName, mapChildren, ownSteps, someExpr } from '../../model/walk.js';
import type { Resolver } from '../names/resolver.js';
import { demandsError, kindOfCall, swallows } from './helpers.js';
import { isOperation, refine, truthOf } from './refine.js';
import type { Runs, Trace, TracedCall, TracedCheck } from './trace.js';
import { combine, holderOf, plainValue, union, type Value, Variables } from './values.js';

const MAX_HELPER_DEPTH = 3;
/** A helper with more checks than this, or with branches around them, counts as one check of all that it is given. */
const MAX_HELPER_CHECKS = 12;
const MAX_HELPER_STEPS = 3000;
const DOUBT: readonly Runs[] = ['always', 'maybe', 'conditional', 'on-error', 'provoked', 'swallowed', 'never'];
const MOCK_RECORD = /call|^mock$|await|^args$/i;

/** Where in the test the tracer stands. */
interface Place {
  readonly scope: Definition;
  readonly variables: Variables;
  readonly runs: Runs;
  /** The call in the test that led into a helper. */
  readonly site: ExprOf<'call'> | null;
  readonly helpers: readonly Definition[];
  /** The calls that decide whether this code runs. */
  readonly control: ReadonlySet<TracedCall>;
  readonly condition: Expr | null;
  readonly loops: readonly CaseTable[];
  /** Inside a block whose exception is expected or handled. */
  readonly guarded: boolean;
  /** In a loop or a callback. */
  readonly repeats: boolean;
  readonly returned: Value[];
}

function within(place: Place, runs: Runs): Place {
  return DOUBT.indexOf(runs) > DOUBT.indexOf(place.runs) ? { ...place, runs } : place;
}

export function traceOf(test: Definition, resolver: Resolver): Trace {
  return new Tracer(test, resolver);
}

/** Reads a test from top to bottom, as if it ran, and notes what each check depends on. */
class Tracer implements Trace {
  readonly calls: TracedCall[] = [];
  readonly checks: TracedCheck[] = [];
  readonly markers: Marker[] = [];
  readonly loops: CaseTable[] = [];
  private readonly callsByExpr = new Map<Expr, TracedCall>();
  private readonly exprsByCall = new Map<TracedCall, Expr>();
  /** The variables that hold a function with checks in it. */
  private readonly localHelpers = new Set<string>();
  private readonly mockResults = new Set<Expr>();
  private order = 0;
  private helperSteps = 0;

  constructor(
    test: Definition,
    private readonly resolver: Resolver,
  ) {
    const control = new Set<TracedCall>();
    const place = {
      scope: test,
      variables: new Variables(),
      site: null,
      helpers: [],
      control,
      condition: null,
      loops: [],
      returned: [],
    };
    this.block(test.detail().body, { ...place, runs: 'always', guarded: false, repeats: false });
  }

  callOf(expr: Expr): TracedCall | undefined {
    return this.callsByExpr.get(expr);
  }

  /** Returns how the code after the block runs. */
  private block(steps: Steps, start: Place): Runs {
    let place = start;
    let after: Runs = 'always';
    for (const [index, step] of steps.entries()) {
      if (place.site) this.helperSteps++;
      const next = step.kind === 'try' ? this.attempt(step, steps.slice(index + 1), place) : this.step(step, place);
      if (DOUBT.indexOf(next) > DOUBT.indexOf(after)) after = next;
      place = within(place, next);
    }
    return after;
  }

  private step(step: Exclude<Step, { kind: 'try' }>, place: Place): Runs {
    switch (step.kind) {
      case 'evaluate':
        this.value(step.value, place, 'discarded');
        return 'always';
      case 'assign':
        this.assign(step, place);
        return 'always';
      case 'return':
      case 'throw':
        if (step.value) place.returned.push(this.value(step.value, place, 'returned'));
        if (step.kind === 'throw' && place.runs !== 'always' && !place.guarded && !place.repeats)
          this.failure(step, place);
        return 'never';
      case 'jump':
        return 'never';
      case 'branch':
        return this.branch(step, place);
      case 'loop':
        return this.loop(step, place);
      case 'scope':
        return this.scoped(step, place);
      case 'check':
        return this.check(step, place);
      case 'mock':
        for (const value of step.mock.replacement) this.value(value, place);
        return 'always';
      case 'mark': {
        const condition =
          step.marker.condition ??
          (place.runs === 'always' ? null : (place.condition ?? { kind: 'name', name: '?', line: step.line }));
        if (!place.site && place.runs !== 'never') this.markers.push({ ...step.marker, condition });
        return 'always';
      }
    }
  }

  private assign({ targets, value: written }: StepOf<'assign'>, place: Place): void {
    const first = this.checks.length;
    const decorates =
      written.kind === 'call' &&
      written.args.length === 1 &&
      written.args[0]?.value.kind !== 'literal' &&
      someExpr(written, (part) => part.kind === 'function');
    const value = this.value(written, place, decorates ? 'wraps' : 'value');
    const results = union([value.results, place.control]);
    for (const target of targets) {
      place.variables.assign(target, { ...value, results }, place.runs === 'always' && !place.repeats);
      if (written.kind === 'function' && this.checks.length > first) this.localHelpers.add(printExpr(target));
    }
  }

  private branch({ condition, body, otherwise }: StepOf<'branch'>, place: Place): Runs {
    const control = union([place.control, this.value(condition, place).results]);
    const truth = truthOf(condition);
    const doubt: Runs = place.site || place.repeats ? 'maybe' : 'conditional';
    const arm = (steps: Steps, taken: boolean): Runs =>
      this.block(
        steps,
        within({ ...place, control, condition }, truth === null ? doubt : truth === taken ? 'always' : 'never'),
      );
    const [then, other] = [arm(body, true), arm(otherwise, false)];
    if (truth !== null) return truth ? then : other;
    if (then === 'never' && other === 'never') return 'never';
    // An arm that throws is a check in its own right, and leaves the rest of the test as it was.
    const leaves = (steps: Steps, after: Runs): boolean =>
      after !== 'always' && ownSteps(steps).some((step) => step.kind === 'return');
    return leaves(body, then) || leaves(otherwise, other) ? doubt : 'always';
  }

  private loop(step: StepOf<'loop'>, place: Place): Runs {
    const source = this.value(step.source, place);
    for (const name of step.targets.flatMap(boundNames)) {
      const item: Expr = { kind: 'name', name, line: step.line };
      place.variables.assign(item, { ...source, expr: item, size: 1 }, true);
    }
    const table = tableOf(step, source.expr);
    if (table && !place.site) this.loops.push(table);
    const empty = step.source.kind === 'list' && step.source.items.length === 0;
    const inner = {
      ...place,
      repeats: true,
      control: union([place.control, source.results]),
      loops: table ? [...place.loops, table] : place.loops,
    };
    this.block(step.body, within(inner, empty ? 'never' : 'maybe'));
    return 'always';
  }

  private scoped(step: StepOf<'scope'>, place: Place): Runs {
    const resource = this.value(step.resource, place, 'wraps');
    for (const target of step.targets) place.variables.assign(target, resource, true);
    const firstCall = this.calls.length;
    // A context manager that checks may also absorb an exception.
    const checking = this.checks.filter((check) => check.order > (this.callOf(resource.expr)?.order ?? this.order));
    const after = this.block(step.body, { ...place, guarded: place.guarded || checking.length > 0 });
    const inner = this.calls.slice(firstCall);
    for (const check of checking) for (const call of inner) check.results.add(call);
    for (const target of step.targets) {
      const holder = holderOf(target);
      if (holder) place.variables.alter(holder, new Set(inner));
    }
    return ownSteps(step.body).some((part) => part.kind === 'throw') ? 'always' : after;
  }

  private attempt(step: StepOf<'try'>, following: Steps, place: Place): Runs {
    const [firstCall, firstCheck] = [this.calls.length, this.checks.length];
    // In a loop, a handler that drops a failure is a retry.
    const swallowed =
      step.handlers.some(swallows) &&
      !(
        place.loops.length === 0 &&
        place.repeats &&
        ownSteps([...step.body, ...step.otherwise]).some((inner) => inner.kind === 'jump' || inner.kind === 'return')
      );
    const rescued =
      swallowed && ownSteps(step.otherwise).some((inner) => inner.kind === 'check' || inner.kind === 'throw');
    const guarded = { ...place, guarded: place.guarded || step.handlers.length > 0 };
    const after = this.block(step.body, within(guarded, rescued ? 'provoked' : swallowed ? 'swallowed' : 'always'));
    const control = union([place.control, new Set(this.calls.slice(firstCall))]);
    const runs: Runs = demandsError(step, following) || place.site ? 'maybe' : 'on-error';
    const checked = this.checks.length > firstCheck;
    for (const handler of step.handlers) {
      // A check that runs when another has failed is a second chance, and demands nothing more.
      this.block(
        handler.body,
        within(
          { ...place, control },
          checked &&
            handler.catchesFailures &&
            handler.types.length > 0 &&
            /Assert/.test(handler.types.map(lastName).join())
            ? 'provoked'
            : runs,
        ),
      );
    }
    this.block(step.otherwise, within({ ...place, control }, 'maybe'));
    this.block(step.last, place);
    return step.handlers.length ? 'always' : after;
  }

  private check({ check: written, body, targets }: StepOf<'check'>, place: Place): Runs {
    const firstCall = this.calls.length;
    const throwing = written.kind === 'throws';
    const inner = throwing ? { ...place, guarded: true, returned: [] } : place;
    const [subject, expected, message] = [written.subject, written.expected, written.message].map(
      (expr) => expr && this.value(expr, inner),
    );
    if (written.defect === 'bare-comparison' && place.guarded) return 'always';
    const provoked =
      throwing && !written.negated && (!written.expected || /Assert|fail|^Error$/i.test(printExpr(written.expected)));
    this.block(body, within(inner, provoked ? 'provoked' : 'always'));
    const guardedCalls = throwing ? this.calls.slice(firstCall).filter((call) => !expected?.results.has(call)) : [];
    const lastCall = guardedCalls.findLast((call) => call.scope === place.scope);
    const last = lastCall && this.exprsByCall.get(lastCall);
    const whole = combine(
      { kind: 'list', items: [], line: written.line },
      [subject, expected].filter((value) => value != null),
    );
    const value = { ...whole, results: union([whole.results, new Set(guardedCalls)]) };
    const check = {
      ...written,
      subject: subject?.expr ?? last ?? null,
      expected: expected?.expr ?? null,
      message: message?.expr,
    };
    for (const refined of refine(check))
      this.note(refined, written, value, place, { ofOwnMock: this.comparesOwnMock(refined) });
    for (const target of targets) place.variables.assign(target, { ...value, expr: target, size: 1 }, true);
    return 'always';
  }

  private comparesOwnMock({ kind, subject }: Check): boolean {
    return kind === 'exact' && subject !== null && this.mockResults.has(subject);
  }

  /** A throw under a condition is a check written by hand. */
  private failure(step: Step, place: Place): void {
    const check: Check = { ...step, kind: 'fail', subject: null, expected: null, negated: false, text: 'throw' };
    this.note(check, check, plainValue({ kind: 'list', items: [], line: step.line }), place);
  }

  private note(
    check: Check,
    written: Check,
    value: Value,
    place: Place,
    flags: { presumed?: boolean; ofOwnMock?: boolean } = {},
  ): void {
    this.checks.push({
      check,
      written,
      line: place.site?.line ?? written.line,
      text: place.site ? this.sourceAt(place.site) : written.text,
      inHelper: place.site !== null,
      order: this.order++,
      runs: place.runs,
      results: new Set([...value.results, ...place.control]),
      effects: value.effects,
      loops: place.loops,
      presumed: flags.presumed ?? false,
      ofOwnMock: flags.ofOwnMock ?? false,
    });
  }

  private sourceAt(call: Expr): string {
    return excerpt(printExpr(call).replace(/^this\./, ''), 200);
  }

  private value(expr: Expr, place: Place, use: TracedCall['use'] = 'value'): Value {
    if (expr.kind === 'literal') return plainValue(expr);
    if (expr.kind === 'call') return this.call(expr, place, use);
    if (expr.kind === 'function') return this.callback(expr, place, new Set());
    const known = holderOf(expr) === expr ? place.variables.get(expr) : undefined;
    if (known) return known;
    const parts: Value[] = [];
    const expanded = mapChildren(expr, (child) => {
      parts.push(this.value(child, place));
      return parts.at(-1)?.expr ?? child;
    });
    const fixedMock =
      isOperation(expr, 'mock') &&
      !expr.operands.some((operand) => someExpr(operand, (part) => part.kind === 'name' || part.kind === 'function'));
    if (parts[0]?.mock && lastName(expr) === 'return_value') this.mockResults.add(expanded);
    return { ...combine(expanded, parts), mock: fixedMock || (expr.kind === 'member' && parts[0]?.mock) };
  }

  /** `given` are the calls that hand the function its arguments, and decide whether it runs. */
  private callback(expr: ExprOf<'function'>, place: Place, given: ReadonlySet<TracedCall>): Value {
    const first = this.calls.length;
    const returned: Value[] = [];
    const shadowed = expr.parameters.map(({ name }) => {
      const holder: Expr = { kind: 'name', name, line: expr.line };
      const old = place.variables.get(holder);
      place.variables.assign(holder, { ...plainValue(holder), results: given }, true);
      return { holder, old };
    });
    const runs = place.runs === 'swallowed' ? 'maybe' : place.runs;
    this.block(
      expr.body,
      within({ ...place, runs, returned, repeats: true, control: union([place.control, given]) }, 'maybe'),
    );
    for (const { holder, old } of shadowed) if (old) place.variables.assign(holder, old, true);
    const value = combine(expr, returned);
    return {
      ...value,
      size: 1 + expr.body.length * 20,
      results: union([value.results, new Set(this.calls.slice(first))]),
    };
  }

  private call(expr: ExprOf<'call'>, place: Place, use: TracedCall['use']): Value {
    const callee = this.value(expr.callee, place, use === 'wraps' ? use : 'value');
    const call: TracedCall = {
      expr,
      scope: place.scope,
      line: place.site?.line ?? expr.line,
      order: 0,
      use,
      handled: place.guarded,
    };
    const plain = expr.args.map(({ value }) => (value.kind === 'function' ? null : this.value(value, place)));
    const inputs = union([callee.results, ...plain.flatMap((value) => value?.results ?? []), new Set([call])]);
    const args = expr.args.map(
      ({ value }, index) => plain[index] ?? this.callback(value as ExprOf<'function'>, place, inputs),
    );
    this.calls.push(Object.assign(call, { order: this.order++ }));
    const expanded: Expr = {
      ...expr,
      callee: callee.expr,
      args: expr.args.map(({ name, value }, index) => ({ name, value: args[index]?.expr ?? value })),
    };
    this.callsByExpr.set(expanded, call);
    this.exprsByCall.set(call, expanded);
    const whole = combine(expanded, [callee, ...args]);
    let value: Value = { ...whole, results: union([whole.results, inputs]) };
    if (callee.mock && !MOCK_RECORD.test(lastName(expr.callee))) this.mockResults.add(expanded);
    const kind = this.localHelpers.has(printExpr(expr.callee))
      ? 'check'
      : place.variables.get(expr.callee)?.expr === expr.callee
        ? 'plain'
        : kindOfCall(expr, place.scope, this.resolver, use !== 'value');
    if (typeof kind === 'object') value = this.follow(kind.follow, expr, args, value, place);
    else if (kind !== 'plain') this.checkOfCall(expr, value, place, kind === 'presumed');
    for (const part of [
      expr.callee.kind === 'member' ? expr.callee.object : expr.callee,
      ...expr.args.map((argument) => argument.value),
    ]) {
      for (const holder of holdersIn(part))
        if (part !== expr.callee || place.variables.get(holder)) place.variables.alter(holder, value.results, call);
    }
    return value;
  }

  private checkOfCall(expr: ExprOf<'call'>, value: Value, place: Place, presumed: boolean): void {
    const written: Check = {
      kind: 'unknown',
      subject: expr,
      expected: null,
      negated: false,
      text: this.sourceAt(expr),
      line: expr.line,
      endLine: expr.line,
    };
    this.note({ ...written, subject: value.expr }, written, value, place, { presumed });
  }

  private follow(helper: Definition, expr: ExprOf<'call'>, args: readonly Value[], value: Value, place: Place): Value {
    const { parameters, body, problem } = helper.detail();
    if (
      problem ||
      place.helpers.includes(helper) ||
      place.helpers.length >= MAX_HELPER_DEPTH ||
      this.helperSteps > MAX_HELPER_STEPS
    ) {
      this.checkOfCall(expr, value, place, true);
      return value;
    }
    const variables = new Variables();
    for (const { name, position, key, rest, fallback } of parameters) {
      const named = expr.args.findIndex((argument) => argument.name === name);
      const given = args[named] ?? (expr.args[position]?.name === null ? args[position] : undefined);
      const holder: Expr = { kind: 'name', name, line: helper.line };
      const spread = rest || key !== undefined || expr.args.some((argument) => isOperation(argument.value, 'spread'));
      variables.assign(
        holder,
        spread ? { ...value, expr: holder, size: 1 } : (given ?? plainValue(fallback ?? holder)),
        true,
      );
    }
    const first = this.checks.length;
    const returned: Value[] = [];
    const inner = {
      ...place,
      scope: helper,
      variables,
      returned,
      site: place.site ?? expr,
      helpers: [...place.helpers, helper],
    };
    this.block(body, { ...inner, runs: 'always', repeats: false, loops: [] });
    const found = this.checks.splice(first).filter((check) => check.runs !== 'never' && check.runs !== 'swallowed');
    const transparent =
      found.length <= MAX_HELPER_CHECKS &&
      !parameters.some((parameter) => parameter.rest || parameter.key) &&
      found.every((check) => check.runs === 'always' && !check.presumed);
    const whole = { ...value, results: union([value.results, ...returned.map((result) => result.results)]) };
    if (transparent) for (const check of found) this.checks.push({ ...check, runs: place.runs, loops: place.loops });
    else if (found.length) {
      const results = union([whole.results, ...found.map((check) => check.results)]);
      this.checkOfCall(
        expr,
        { ...whole, results },
        place,
        found.every((check) => check.presumed || check.check.kind === 'fail') &&
          !/assert|check|expect|verify/i.test(helper.name),
      );
    }
    if (!found.length && /^_*(assert|expect)/.test(helper.name)) this.checkOfCall(expr, whole, place, true);
    return whole;
  }
}

/** The variables whose objects a call can alter through this argument. */
function holdersIn(expr: Expr): Expr[] {
  if (expr.kind === 'list') return expr.items.flatMap(holdersIn);
  if (expr.kind === 'map') return expr.entries.flatMap((entry) => holdersIn(entry.value));
  const holder = holderOf(expr);
  return holder ? [holder] : [];
}

/** A loop over literal values is a table of cases written by hand. */
function tableOf(step: StepOf<'loop'>, source: Expr): CaseTable | null {
  const [target] = step.targets;
  if (!target || source.kind !== 'list' || !ownSteps(step.body).some((inner) => inner.kind === 'check')) return null;
  const names = boundNames(target);
  const rows = source.items.map((item) => ({
    line: item.line,
    endLine: item.line,
    markers: [],
    values: target.kind === 'list' && item.kind === 'list' ? item.items : [item],
  }));
  return source.items.some((item) => isOperation(item, 'spread'))
    ? null
    : { line: step.line, endLine: step.line, names, rows, source };
}

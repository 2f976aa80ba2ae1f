import type { Check, Expr, ExprOf, Marker } from '../../model/code.js';
import type { CaseTable, Definition } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { excerpt } from '../../model/words.js';
import type { Resolver } from '../symbols/resolver.js';
import { CallSet } from './call-set.js';
import type { Runs, Trace, TracedCall, TracedCheck } from './types.js';
import type { Value, Variables } from './values.js';

const DOUBT: readonly Runs[] = [
  'always',
  'maybe',
  'conditional',
  'on-error',
  'provoked',
  'swallowed',
  'floating',
  'uncalled',
  'never',
];

/** Where in the test the reading stands. */
export interface Place {
  readonly record: Recording;
  readonly scope: Definition;
  readonly variables: Variables;
  readonly runs: Runs;
  /** The call in the test that led into a helper. */
  readonly site: ExprOf<'call'> | null;
  readonly helpers: readonly Definition[];
  /** The calls that decide whether this code runs. */
  readonly control: CallSet;
  readonly condition: Expr | null;
  readonly loops: readonly CaseTable[];
  /** Inside a block whose exception is expected or handled. */
  readonly guarded: boolean;
  /** Inside a block whose context manager may absorb an exception. */
  readonly managed?: boolean;
  /** The collection that the outermost loop goes through. */
  readonly eachOf?: Expr | undefined;
  /** The condition of the outermost branch, if that has no other arm. */
  readonly onlyIf?: Value | undefined;
  /** In a loop or a callback. */
  readonly repeats: boolean;
  readonly returned: Value[];
}

export function lessSure(left: Runs, right: Runs): Runs {
  return DOUBT.indexOf(right) > DOUBT.indexOf(left) ? right : left;
}

export function within(place: Place, runs: Runs): Place {
  return lessSure(place.runs, runs) === place.runs ? place : { ...place, runs };
}

export function sourceOfCall(call: Expr): string {
  return excerpt(printExpr(call).replace(/^this\./, ''), 200);
}

/** The trace while it is being made. */
export class Recording implements Trace {
  readonly calls: TracedCall[] = [];
  readonly checks: TracedCheck[] = [];
  readonly markers: Marker[] = [];
  readonly loops: CaseTable[] = [];
  /** The variables that hold a function, and whether it has checks in it. */
  readonly localFunctions = new Map<string, 'check' | 'presumed' | 'plain'>();
  /** Values that a mock with fixed answers gave to the test itself. */
  readonly mockResults = new Set<Expr>();
  readonly setByCallbacks = new Set<string>();
  readonly awaited = new Set<Expr>();
  helperSteps = 0;
  private readonly callsByExpr = new Map<Expr, TracedCall>();
  private readonly exprsByCall = new Map<TracedCall, Expr>();
  private order = 0;

  constructor(
    readonly test: Definition,
    readonly resolver: Resolver,
  ) {}

  callOf(expr: Expr): TracedCall | undefined {
    return this.callsByExpr.get(expr);
  }

  isAwaited(expr: Expr): boolean {
    return expr.awaited === true || this.awaited.has(expr);
  }

  exprOf(call: TracedCall): Expr | undefined {
    return this.exprsByCall.get(call);
  }

  addCall(call: TracedCall, expanded: Expr): void {
    call.order = this.order++;
    this.calls.push(call);
    this.callsByExpr.set(expanded, call);
    this.exprsByCall.set(call, expanded);
  }

  addCheck(check: Check, written: Check, value: Value, place: Place, presumed = false): void {
    const { onlyIf } = place;
    this.checks.push({
      check,
      written,
      line: place.site?.line ?? written.line,
      text: place.site ? sourceOfCall(place.site) : written.text,
      inHelper: place.site !== null,
      order: this.order++,
      runs: check.compiled ? 'always' : place.runs,
      results: CallSet.union([value.results, place.control]),
      effects: value.effects,
      loops: place.loops,
      eachOf: place.eachOf ?? null,
      onlyIf: onlyIf && [...onlyIf.results].some((call) => value.results.has(call)) ? onlyIf.expr : null,
      presumed,
      ofOwnMock: check.kind === 'exact' && check.subject !== null && this.mockResults.has(check.subject),
    });
  }
}

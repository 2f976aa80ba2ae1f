// Whether a check that is gone said anything that the rest of its test does not.
import type { Check, Expr, Step } from '../../model/code.js';
import { memoizeWeakly } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { printExpr, printSteps } from '../../model/print.js';
import { someExpr, visitSteps } from '../../model/walk.js';
import { isQuery } from '../trace/helpers.js';
import { sourceOfCall } from '../trace/place.js';
import { refine } from '../trace/refine.js';
import type { Trace, TracedCheck } from '../trace/types.js';
import { claimOf, subjectOf } from './claims.js';

const CHECKING = /assert|check|expect|verify|^_*test|_test$/i;
const MAX_RIVALS = 200;

/** What a test calls or assigns outside its checks. */
const actionsOf = memoizeWeakly(({ test, checks }: Trace): Step[] => {
  const lines = new Set(checks.flatMap(({ line, presumed }) => (presumed ? [] : [line])));
  const holdsCheck = ({ line, endLine }: Step): boolean =>
    Array.from({ length: endLine - line + 1 }, (_, offset) => line + offset).some((each) => lines.has(each));
  const actions: Step[] = [];
  visitSteps(test.detail().body, {
    step: (step) => {
      const acts = step.kind === 'evaluate' || step.kind === 'assign' || step.kind === 'mock';
      if (acts && !holdsCheck(step)) actions.push(step);
    },
  });
  return actions;
});

/**
 * Whether a check that has a twin says something of its own: the test acts between the two, and still acts as it did.
 * A repeat that goes together with its action is no loss.
 */
export function isSecondLook(traced: TracedCheck, before: Trace, after: Trace): boolean {
  const twins = before.checks.filter(({ check }) => claimOf(check) === claimOf(traced.check));
  const actsBetween = (twin: TracedCheck): boolean =>
    actionsOf(before).some(({ line }) => (line - twin.line) * (line - traced.line) < 0);
  return (
    twins.length > 1 &&
    twins.every((twin) => twin === traced || actsBetween(twin)) &&
    printSteps(actionsOf(before)) === printSteps(actionsOf(after))
  );
}

/** A query that checks by throwing has given way to a new check of a query for the same text. */
export function isAskedAgain({ check }: TracedCheck, fresh: ReadonlySet<TracedCheck>): boolean {
  const wanted = check.kind === 'unknown' && check.subject?.kind === 'list' ? check.subject.items[1] : undefined;
  if (wanted?.kind !== 'literal' || !isQuery(check) || fresh.size > MAX_RIVALS) return false;
  return [...fresh].some((other) => subjectOf(other).includes(`(${printExpr(wanted)}`));
}

/** That the environment has a setting, asked before the test does anything. */
export function isPrecondition({ check, order }: TracedCheck, { calls }: Trace): boolean {
  const readsSetting = (expr: Expr | null): boolean => /^(os\.(environ|getenv)|process\.env)\b/.test(printExpr(expr));
  return (
    check.kind === 'truthy' &&
    readsSetting(check.subject) &&
    calls.every((call) => call.order > order || readsSetting(call.expr))
  );
}

/** Whether the check is a helper's, whether or not that could be followed. */
export function isByHelper({ inHelper, written }: TracedCheck): boolean {
  return inHelper || (written.kind === 'unknown' && written.subject?.kind === 'call');
}

/** The test calls the helper as it did. What the helper itself loses is reported there. */
export function isStillCalled(traced: TracedCheck, after: Trace): boolean {
  return isByHelper(traced) && callTextsOf(after).has(traced.text);
}

const callTextsOf = memoizeWeakly(({ calls }: Trace) => new Set(calls.map(({ expr }) => sourceOfCall(expr))));

/** Code that was expected to fail the type check is still there, and no longer does: the types changed. */
export function compilesNow({ check, text }: TracedCheck, old: Definition, current: Definition): boolean {
  const silencers = (definition: Definition): number => definition.text.split(/@ts-(?:ignore|nocheck)/).length;
  const bare = (source: string): string => source.replace(/\/\/ ?@ts-expect-error.*|\s/g, '');
  if (!check.compiled || !check.negated || silencers(current) > silencers(old)) return false;
  // Above a stub that is put in place, the comment only silenced the compiler.
  if (/^[\w.]+ = (async )?(\(|function|\w+ =>)/.test(text)) return true;
  return bare(current.text).includes(bare(oldSourceOf(check, old) ?? text));
}

function oldSourceOf({ line, endLine }: Check, old: Definition): string | undefined {
  const lines = old.text.split('\n').slice(line - old.line, endLine - old.line + 1);
  return line > old.line && lines.length > 0 ? lines.join('\n') : undefined;
}

/** Such as a check that a value is there, made for a type checker, while the code still goes on to use that value. */
export function isSpareGuard({ written, inHelper }: TracedCheck, current: Definition): boolean {
  // Code that sets a test up makes sure that its own steps worked.
  const setsUp = current.kind !== 'test' && !CHECKING.test(current.name);
  if (setsUp && (inHelper || written.kind === 'unknown') && !CHECKING.test(written.text.split('(')[0] ?? ''))
    return true;
  return refine(written).every(({ kind, negated, subject }) => {
    if ((kind !== 'exists' && kind !== 'truthy') || negated || !subject) return false;
    if (someExpr(subject, (part) => part.kind !== 'name' && part.kind !== 'member')) return false;
    return inHelper ? kind === 'exists' : usedValuesOf(current).has(printExpr(subject));
  });
}

/** The members that it reads, and the names that it reads a member of. */
const usedValuesOf = memoizeWeakly((definition: Definition): Set<string> => {
  const used = new Set<string>();
  visitSteps(definition.detail().body, {
    expr: (expr, parent) => {
      if (expr.kind === 'member' || (expr.kind === 'name' && parent?.kind === 'member')) used.add(printExpr(expr));
    },
  });
  return used;
});

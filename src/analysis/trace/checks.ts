import type { Expr, Handler, Step, StepOf, Steps } from '../../model/code.js';
import { printExpr } from '../../model/print.js';
import type { Vocabulary } from '../../model/vocabulary.js';
import { expressionsOf, lastName, ownSteps, rootOf, someExpr } from '../../model/walk.js';
import { vocabularyOf } from '../vocabulary.js';
import { noteThrow } from './branches.js';
import { CallSet } from './call-set.js';
import { readValue } from './expressions.js';
import { swallows } from './handlers.js';
import { type Place, within } from './place.js';
import { refine } from './refine.js';
import { readBlock } from './steps.js';
import type { Runs } from './types.js';
import { combine } from './values.js';

const FAILED_CHECK = /Assert|fail/i;

export function readCheck({ check: written, body, targets }: StepOf<'check'>, place: Place): void {
  const { record } = place;
  const vocabulary = vocabularyOf(place.scope);
  const firstCall = record.calls.length;
  const throwing = written.kind === 'throws';
  const inner = throwing ? { ...place, guarded: true, returned: [] } : place;
  const [subject, expected, message] = [written.subject, written.expected, written.message].map(
    (expr) => expr && readValue(expr, inner),
  );
  if (written.defect === 'bare-comparison' && place.guarded) return;
  const error = printExpr(written.expected);
  const provoked =
    throwing && !written.negated && (error === '' || vocabulary.failureBases.test(error) || FAILED_CHECK.test(error));
  const cut =
    throwing && !provoked && !written.negated && !/Warn/.test(error) ? firstAfterThrow(body, vocabulary) : body.length;
  readBlock(body.slice(0, cut), within(inner, provoked ? 'provoked' : 'always'));
  readBlock(body.slice(cut), within(inner, 'never'));
  const guardedCalls = throwing ? record.calls.slice(firstCall).filter((call) => !expected?.results.has(call)) : [];
  const lastCall = guardedCalls.findLast((call) => call.scope === place.scope);
  const sides = combine(
    { kind: 'list', items: [], line: written.line },
    [subject, expected].filter((side) => side != null),
  );
  const value = { ...sides, results: CallSet.union([sides.results, CallSet.of(guardedCalls)]) };
  const check = {
    ...written,
    subject: subject?.expr ?? (lastCall && record.exprOf(lastCall)) ?? null,
    expected: expected?.expr ?? null,
    message: message?.expr,
    anyError: throwing && !!expected && vocabulary.anyException.test(lastName(expected.expr)),
  };
  for (const refined of refine(check)) record.addCheck(refined, written, value, place);
  for (const target of targets) place.variables.assign(target, { ...value, expr: target, size: 1 }, true);
}

/** Where the checks start that follow the last call which could throw, and that call nothing themselves. */
function firstAfterThrow(body: Steps, { textConversions }: Vocabulary): number {
  const onlyLooks = (step: Step): boolean =>
    step.kind === 'check' &&
    !step.check.defect &&
    step.check.kind !== 'fail' &&
    step.body.length === 0 &&
    !expressionsOf(step).some((expr) =>
      someExpr(expr, (part) => part.kind === 'call' && !textConversions.test(lastName(part))),
    );
  const last = body.findLastIndex((step) => !onlyLooks(step));
  return body[last]?.kind === 'evaluate' ? last + 1 : body.length;
}

/** Reads a try block, whose handlers may undo the checks in it or hold the only ones. */
export function readTry(step: StepOf<'try'>, following: Steps, place: Place): Runs {
  const { record } = place;
  const [firstCall, firstCheck] = [record.calls.length, record.checks.length];
  const guarded = { ...place, guarded: place.guarded || step.handlers.length > 0 };
  const inside = within(guarded, runsUnder(step, place));
  const after = readBlock(step.body, inside);
  // A throw that says "this should have failed" lands in the handler too:  try { pay(); throw ... } catch { check }
  const last = step.body.at(-1);
  const hasChecks = step.handlers.some(({ body }) => body.some(({ kind }) => kind === 'check'));
  if (inside.runs === 'swallowed' && hasChecks && last?.kind === 'throw' && step.body.at(-2)?.kind === 'evaluate')
    noteThrow(last, { ...inside, guarded: false });
  const control = CallSet.union([place.control, CallSet.of(record.calls.slice(firstCall))]);
  const checked = record.checks.length > firstCheck;
  const runs: Runs = place.site || demandsError(step, following, vocabularyOf(place.scope)) ? 'maybe' : 'on-error';
  for (const handler of step.handlers) {
    // A check that runs when another has failed is a second chance, and demands nothing more.
    const secondChance = checked && handler.types.some((type) => FAILED_CHECK.test(lastName(type)));
    readBlock(handler.body, within({ ...place, control }, secondChance ? 'provoked' : runs));
  }
  readBlock(step.otherwise, within({ ...place, control }, 'maybe'));
  readBlock(step.last, place);
  return step.handlers.length ? 'always' : after;
}

function runsUnder(step: StepOf<'try'>, place: Place): Runs {
  if (step.last.some(({ kind }) => kind === 'return')) return 'swallowed';
  if (!step.handlers.some((handler) => swallows(handler, place.scope))) return 'always';
  const leaves = ownSteps([...step.body, ...step.otherwise]).some(({ kind }) => kind === 'jump' || kind === 'return');
  // In a loop that success ends, a handler that drops a failure is a retry.
  if (place.repeats && leaves && !ownSteps(step.body).some((inner) => usesLoopItem(inner, place))) return 'always';
  return ownSteps(step.otherwise).some(({ kind }) => kind === 'check' || kind === 'throw') ? 'provoked' : 'swallowed';
}

function usesLoopItem(step: Step, { loops }: Place): boolean {
  const isItem = (expr: Expr): boolean => expr.kind === 'name' && loops.some(({ names }) => names.includes(expr.name));
  return expressionsOf(step).some((expr) => someExpr(expr, isItem));
}

/** Whether the code itself fails when the block throws nothing. */
function demandsError(step: StepOf<'try'>, following: Steps, { endsTest, failsTest }: Vocabulary): boolean {
  const fails = (steps: Steps): boolean =>
    ownSteps(steps).some(
      (inner) =>
        inner.kind === 'throw' ||
        inner.kind === 'check' ||
        (inner.kind === 'evaluate' &&
          [/fail|unreachable/i, failsTest].some((pattern) => pattern.test(lastName(inner.value))) &&
          rootOf(inner.value).kind === 'name'),
    );
  // A test that ends only when its handler says so times out without an error.
  const ends = ({ body }: Handler): boolean =>
    body.some((inner) => inner.kind === 'evaluate' && endsTest.test(lastName(inner.value)));
  return step.handlers.some(ends) || fails(step.body) || fails(step.otherwise) || fails(step.last) || fails(following);
}

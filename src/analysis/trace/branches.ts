import type { Check, Step, StepOf, Steps } from '../../model/code.js';
import { printExpr } from '../../model/print.js';
import { ownSteps } from '../../model/walk.js';
import { truthOf } from '../expressions.js';
import { CallSet } from './call-set.js';
import { readValue } from './expressions.js';
import { type Place, within } from './place.js';
import { refine } from './refine.js';
import { readBlock } from './steps.js';
import type { Runs } from './types.js';
import { plainValue } from './values.js';

/** Returns how the code after the branch runs. */
export function readBranch(step: StepOf<'branch'>, place: Place): Runs {
  const { condition, body, otherwise } = step;
  const value = readValue(condition, place);
  const truth = truthOf(condition);
  const doubt: Runs = place.site || place.repeats ? 'maybe' : 'conditional';
  const inner = { ...place, control: CallSet.union([place.control, value.results]), condition };
  const [thenFails, otherFails] = [body, otherwise].map((arm) => arm.find((part) => failureOf(part, place)));
  const failure = truth === null && !(thenFails && otherFails) ? (thenFails ?? otherFails) : undefined;
  if (failure && (place.runs === 'always' || place.runs === 'maybe' || place.runs === 'conditional')) {
    // A guarded failure claims that its guard is false:  if got != 2: fail()  claims  got == 2
    const text = `fail ${thenFails ? 'if' : 'unless'} ${printExpr(condition)}`;
    const claimed = {
      kind: 'truthy',
      expected: null,
      negated: Boolean(thenFails),
      text,
      line: step.line,
      endLine: failure.endLine,
    } as const;
    const written = { ...claimed, subject: condition, byThrow: failure.kind === 'throw' };
    for (const check of refine({ ...claimed, subject: value.expr }))
      place.record.addCheck(check, written, value, place);
    return readBlock(thenFails ? otherwise : body, inner);
  }
  const onlyIf = place.runs === 'always' && otherwise.length === 0 ? value : place.onlyIf;
  const arm = (steps: Steps, taken: boolean): Runs =>
    readBlock(steps, within({ ...inner, onlyIf }, truth === null ? doubt : truth === taken ? 'always' : 'never'));
  const [then, other] = [arm(body, true), arm(otherwise, false)];
  if (truth !== null) return truth ? then : other;
  if (then === 'never' && other === 'never') return 'never';
  // An arm that throws or skips is a check or a marker in its own right, and leaves the rest of the test as it was.
  const leaves = (steps: Steps, after: Runs): boolean =>
    after !== 'always' &&
    ownSteps(steps).some((part) => part.kind === 'return') &&
    !steps.some((part) => part.kind === 'mark');
  return leaves(body, then) || leaves(otherwise, other) ? doubt : 'always';
}

/** A throw fails the test, unless a handler awaits it or it stands in a callback, which may play a failing service. */
function failureOf(step: Step, place: Place): Check | null {
  if (step.kind === 'check') return step.check.kind === 'fail' && !step.check.defect ? step.check : null;
  if (step.kind !== 'throw' || place.guarded || place.repeats) return null;
  const { line, endLine } = step;
  return { line, endLine, kind: 'fail', subject: null, expected: null, negated: false, text: 'throw', byThrow: true };
}

/** A throw that only some runs come to is a check written by hand. */
export function noteThrow(step: Step, place: Place): void {
  const check = failureOf(step, place);
  if (check) place.record.addCheck(check, check, plainValue({ kind: 'list', items: [], line: step.line }), place);
}

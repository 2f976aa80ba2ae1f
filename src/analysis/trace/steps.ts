import type { Expr, Step, StepOf, Steps } from '../../model/code.js';
import { printExpr } from '../../model/print.js';
import { ownSteps, someExpr } from '../../model/walk.js';
import { noteThrow, readBranch } from './branches.js';
import { CallSet } from './call-set.js';
import { readCheck, readTry } from './checks.js';
import { readValue } from './expressions.js';
import { loopOverList, readLoop } from './loops.js';
import { lessSure, type Place, within } from './place.js';
import type { Runs, TracedCheck } from './types.js';
import { readLeftValue, runsOfLocalFunction } from './unused.js';
import { holderOf, type Value } from './values.js';

/** Returns how the code after the block runs. */
export function readBlock(steps: Steps, place: Place): Runs {
  const read = (): Runs => readSteps(steps, place);
  return place.runs === 'always' && !place.repeats ? read() : place.variables.tentatively(read, place.repeats);
}

function readSteps(steps: Steps, start: Place): Runs {
  let after: Runs = 'always';
  for (const [index, step] of steps.entries()) {
    const place = within(start, after);
    if (place.site) place.record.helperSteps++;
    after = lessSure(after, step.kind === 'try' ? readTry(step, steps.slice(index + 1), place) : readStep(step, place));
  }
  return after;
}

function readStep(step: Exclude<Step, { kind: 'try' }>, place: Place): Runs {
  switch (step.kind) {
    case 'evaluate': {
      const loop = loopOverList(step, place);
      if (loop) readLoop(loop, place);
      else readLeftValue(step.value, 'discarded', place);
      return 'always';
    }
    case 'assign':
      readAssignment(step, place);
      return 'always';
    case 'return':
    case 'throw':
      if (step.value && step.kind === 'return') place.returned.push(readLeftValue(step.value, 'returned', place));
      else if (step.value) place.returned.push(readValue(step.value, place, 'returned'));
      if (place.runs !== 'always') noteThrow(step, place);
      return 'never';
    case 'jump':
      return 'never';
    case 'branch':
      return readBranch(step, place);
    case 'loop':
      readLoop(step, place);
      return 'always';
    case 'scope':
      return readScope(step, place);
    case 'check':
      readCheck(step, place);
      return 'always';
    case 'mock':
      for (const value of step.mock.replacement) readValue(value, place);
      return 'always';
    case 'mark':
      noteMarker(step, place);
      return 'always';
  }
}

function readAssignment(step: StepOf<'assign'>, place: Place): void {
  const { targets, value: written } = step;
  const { record, variables } = place;
  const first = record.checks.length;
  const decorates =
    written.kind === 'call' &&
    written.args.length === 1 &&
    written.args.some(({ value }) => someExpr(value, (part) => part.kind === 'function'));
  const value = readValue(written, within(place, runsOfLocalFunction(step, place)), decorates ? 'wraps' : 'value');
  const results = CallSet.union([value.results, place.control]);
  // A flag at the end of such a block shows whether the block was cut short.
  const mayBeSkipped = written.kind === 'literal' && (place.guarded || place.managed);
  for (const target of targets) {
    // A value that is built on its own last one differs from round to round:  count = count + 1
    const accumulates =
      place.repeats && someExpr(written, (part) => part.kind !== 'literal' && printExpr(part) === printExpr(target));
    variables.assign(target, { ...value, results }, place.runs !== 'never' && !accumulates && !mayBeSkipped);
    if (place.repeats) record.setByCallbacks.add(printExpr(target));
    if (written.kind === 'function')
      record.localFunctions.set(printExpr(target), kindByChecks(record.checks.slice(first)));
  }
}

function kindByChecks(checks: readonly TracedCheck[]): 'check' | 'presumed' | 'plain' {
  if (checks.every(({ runs }) => runs === 'floating')) return 'plain';
  return checks.every(({ presumed }) => presumed) ? 'presumed' : 'check';
}

function readScope(step: StepOf<'scope'>, place: Place): Runs {
  const { record, variables } = place;
  const firstCheck = record.checks.length;
  const resource = readValue(step.resource, place, 'wraps');
  // Entering an object need not give that object.
  const entered = (target: Expr): Value =>
    step.resource.kind === 'call' ? resource : { ...resource, expr: target, size: 1 };
  for (const target of step.targets) variables.assign(target, entered(target), true);
  const firstCall = record.calls.length;
  // A context manager that checks looks at the block, and may absorb its exception.
  const checking = record.checks.slice(firstCheck);
  // One that a table supplies is often `raises` for some cases.
  const { resource: written } = step;
  const byCase =
    written.kind === 'name' && place.scope.detail().tables.some(({ names }) => names.includes(written.name));
  const after = readBlock(step.body, {
    ...place,
    managed: true,
    guarded: place.guarded || checking.length > 0 || byCase,
  });
  const inner = CallSet.of(record.calls.slice(firstCall));
  for (const check of checking) check.results = CallSet.union([check.results, inner]);
  for (const holder of step.targets.map(holderOf)) if (holder) variables.alter(holder, inner);
  return ownSteps(step.body).some((part) => part.kind === 'throw') ? 'always' : after;
}

function noteMarker({ marker, line }: StepOf<'mark'>, place: Place): void {
  if (place.site || place.runs === 'never') return;
  const around: Expr | null = place.runs === 'always' ? null : (place.condition ?? { kind: 'name', name: '?', line });
  place.record.markers.push({ ...marker, condition: marker.condition ?? around });
}

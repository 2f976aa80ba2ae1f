// A suspect has passed the tests that run its line. It is a survivor once a fresh process passes with it in the file.
import type { TestTarget } from '../runners/steering/driver.js';
import { targetsOf } from './outcomes.js';
import type { Probe } from './plan/probe.js';
import type { Verdict } from './verdict.js';

export interface Confirmation {
  /** Runs the targets, or with none all the tests that could notice, with all these edits in place. */
  attempt(probes: readonly Probe[], targets?: readonly TestTarget[]): Promise<Verdict>;
  settle(probe: Probe, verdict: Verdict): void;
}

/** Without its mixin or decorator, or in an older version, a second edit of the same definition may have no effect. */
function mayHideOthers({ atLoad, kind, definition }: Probe): boolean {
  return kind === 'rollback' || (atLoad && (definition.kind === 'function' || definition.kind === 'class'));
}

/** As few groups as will hold the suspects, so that no two edits of a group meet. */
export function batchesOf(suspects: readonly Probe[]): Probe[][] {
  const meet = (left: Probe, right: Probe): boolean =>
    left.path === right.path &&
    ((left.edit.start <= right.edit.end && right.edit.start <= left.edit.end) ||
      (left.definition === right.definition && (mayHideOthers(left) || mayHideOthers(right))));
  const batches: Probe[][] = [];
  for (const suspect of suspects) {
    const batch = batches.find((others) => !others.some((other) => meet(suspect, other)));
    if (batch) batch.push(suspect);
    else batches.push([suspect]);
  }
  return batches;
}

/** One run confirms the whole batch. If it fails, the test that failed finds the edits at fault, by halves. */
export async function confirm(batch: readonly Probe[], confirmation: Confirmation): Promise<void> {
  if (batch.length === 0) return;
  const verdict = await confirmation.attempt(batch);
  if (verdict.outcome === 'survived' || batch.length === 1) {
    for (const probe of batch) confirmation.settle(probe, verdict);
    return;
  }
  const killers = targetsOf(verdict.killer ? [verdict.killer] : []);
  const caught = killers.length > 0 ? await caughtBy(killers, batch, confirmation) : [];
  const parts = caught.length > 0 ? [batch.filter((probe) => !caught.includes(probe))] : halvesOf(batch);
  for (const part of parts) await confirm(part, confirmation);
}

/** Settles those of a batch that the killers catch. They are known to fail with the batch as a whole. */
async function caughtBy(
  killers: readonly TestTarget[],
  batch: readonly Probe[],
  confirmation: Confirmation,
): Promise<Probe[]> {
  const caught: Probe[] = [];
  for (const [place, half] of halvesOf(batch).entries()) {
    const mustHoldOne = place === 1 && caught.length === 0 && half.length > 1;
    const verdict = mustHoldOne ? null : await confirmation.attempt(half, killers);
    if (verdict && verdict.outcome !== 'killed') continue;
    if (verdict && half.length === 1) {
      confirmation.settle(half[0] as Probe, verdict);
      caught.push(...half);
    } else caught.push(...(await caughtBy(killers, half, confirmation)));
  }
  return caught;
}

function halvesOf(batch: readonly Probe[]): Probe[][] {
  return [batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1)];
}

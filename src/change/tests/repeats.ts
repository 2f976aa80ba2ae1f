import { printExpr } from '../../model/print.js';
import type { Trace, TracedCall, TracedCheck } from '../trace/types.js';
import { claimOf } from './claims.js';

const actionsOf = ({ calls }: Trace): TracedCall[] => calls.filter(({ use }) => use === 'discarded');
const printActions = (trace: Trace): string =>
  actionsOf(trace)
    .map(({ expr }) => printExpr(expr))
    .join('\n');

/**
 * Whether a check that has a twin says something of its own: the test acts between the two, and still acts as it did.
 * A repeat that goes together with its action is no loss.
 */
export function isSecondLook(traced: TracedCheck, before: Trace, after: Trace): boolean {
  const twins = before.checks.filter(({ check }) => claimOf(check) === claimOf(traced.check));
  const actsBetween = (twin: TracedCheck): boolean =>
    actionsOf(before).some(({ order }) => (order - twin.order) * (order - traced.order) < 0);
  return (
    twins.length > 1 &&
    twins.every((twin) => twin === traced || actsBetween(twin)) &&
    printActions(before) === printActions(after)
  );
}

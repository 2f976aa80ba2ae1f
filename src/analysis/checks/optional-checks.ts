import { printExpr } from '../../model/print.js';
import { truthOf } from '../expressions.js';
import { refine } from '../trace/refine.js';
import type { Trace, TracedCheck } from '../trace/types.js';

/**
 * The condition on its own result without which a test checks nothing:
 *   hit = search(word);  if hit: assert hit.title == "Emma"
 */
export function conditionOfAllChecks({ checks, markers }: Trace): TracedCheck['onlyIf'] {
  const condition = checks[0]?.onlyIf ?? null;
  const isOptional = (traced: TracedCheck): boolean => traced.onlyIf === condition && !onlyReports(traced);
  return condition && markers.length === 0 && checks.every(isOptional) ? condition : null;
}

/** The condition has found the fault, and the check is sure to fail:  if got != want: assert got == want */
function onlyReports({ check, onlyIf }: TracedCheck): boolean {
  if (check.kind === 'fail' || check.kind === 'unknown' || truthOf(check.subject) !== null) return true;
  return refine({ ...check, kind: 'truthy', subject: onlyIf, expected: null, negated: false }).some(
    (guard) =>
      printExpr(guard.subject) === printExpr(check.subject) &&
      (guard.negated || check.negated || truthOf(check.expected) === false || printExpr(check.expected) === '[]'),
  );
}

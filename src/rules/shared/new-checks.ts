import type { Quality } from '../../analysis/checks/quality.js';
import { keyOf, wordingOf } from '../../analysis/claims/claim.js';
import type { Analysis } from '../../analysis/index.js';
import type { TracedCheck } from '../../analysis/trace/types.js';
import { once } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';

/** Returns a test of whether the base already had a check with the same fault, in the same test or in one that is gone. */
export function backlogOf(
  { tests, baseQuality }: Analysis,
  faultOf: (traced: TracedCheck, test: Definition, quality: Quality) => string | null,
): (traced: TracedCheck, fault: string, before: Definition | null) => boolean {
  const keys = (traced: TracedCheck, fault: string): string[] => [
    `${fault} ${keyOf(traced.check)}`,
    // A name may only be spelt in another style.
    `${fault} ${wordingOf(traced).replaceAll('_', '').toLowerCase()}`,
  ];
  const faultsIn = (test: Definition): string[][] =>
    baseQuality.trace(test).checks.flatMap((traced) => {
      const fault = faultOf(traced, test, baseQuality);
      return fault ? [keys(traced, fault)] : [];
    });
  const ofOldTests = once(() => {
    const old = [...tests.removed, ...tests.touched.flatMap((touched) => touched.before ?? [])];
    return new Set(old.flatMap(faultsIn).map(([key]) => key));
  });
  return (traced, fault, before) => {
    const [exact = '', written = ''] = keys(traced, fault);
    if (before) return faultsIn(before).some((old) => old[0] === exact || old[1] === written);
    return ofOldTests().has(exact);
  };
}

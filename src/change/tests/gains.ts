import type { Check } from '../../model/code.js';
import { once } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { refine } from '../trace/refine.js';
import type { TracedCheck } from '../trace/types.js';
import { claimOf, claimsByCase, printRow, subjectOf } from './claims.js';
import type { LossInput } from './losses.js';
import { tablesOf } from './matcher.js';
import type { Quality } from './quality.js';

/** What the tests of the head demand and their counterparts did not, which may make up for a loss elsewhere. */
export class Gains {
  constructor(private readonly input: LossInput) {}

  readonly claims = this.gained((test, quality) =>
    quality.effective(test).flatMap((traced) => [claimOf(traced.check), ...claimsByCase(traced, test)]),
  );

  readonly rows = this.gained((test) => tablesOf(test).flatMap((table) => (table.rows ?? []).map(printRow)));

  private readonly subjects = this.gained((test, quality) => quality.effective(test).map(subjectAndKindOf));

  private readonly wordings = this.gained((test, quality) =>
    quality.effective(test).flatMap(({ written }) => refine(written).map(claimOf)),
  );

  /** Whether some test newly makes every claim that the check made. */
  hasClaimsOf(traced: TracedCheck, test: Definition): boolean {
    const claims = this.claims();
    return claims.has(claimOf(traced.check)) || claimsByCase(traced, test).every((claim) => claims.has(claim));
  }

  /** Whether some test newly says the opposite, or makes the same kind of check of the same call with another expectation. */
  restates(traced: TracedCheck): boolean {
    const isReversed = (check: Check): boolean =>
      check.expected !== null && this.wordings().has(claimOf({ ...check, negated: !check.negated }));
    if (!traced.inHelper && refine(traced.written).every(isReversed)) return true;
    return /\(.+\)/.test(subjectOf(traced)) && this.subjects().has(subjectAndKindOf(traced));
  }

  private gained(itemsOf: (test: Definition, quality: Quality) => string[]): () => ReadonlySet<string> {
    return once(() => {
      const { base, head, touched } = this.input;
      return new Set(
        touched.flatMap(({ test, before }) => {
          const old = new Set(before ? itemsOf(before, base) : []);
          return itemsOf(test, head).filter((item) => !old.has(item));
        }),
      );
    });
  }
}

function subjectAndKindOf(traced: TracedCheck): string {
  return `${traced.check.kind} ${subjectOf(traced)}`;
}

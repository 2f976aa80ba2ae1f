import { append, memoize } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { claimOf, claimsByCase } from './claims.js';
import { contentOf, tablesOf } from './matcher.js';
import type { Quality } from './quality.js';
import { holdCodeOf } from './successors.js';

/** Tells whether the tests that stay in a file do all that a removed one did. */
export class Twins {
  constructor(
    private readonly base: Quality,
    private readonly head: Quality,
    private readonly touched: ReadonlySet<Definition>,
  ) {}

  repeat(test: Definition, path: string): boolean {
    if (this.contentsIn(path).has(contentOf(test))) return true;
    const claims = this.base.effective(test).flatMap(({ check, presumed }) => (presumed ? [] : [claimOf(check)]));
    if (!claims.length || !claims.every((claim) => /\(.+\)/.test(claim) && this.claimantsIn(path).has(claim)))
      return false;
    const others = claims.flatMap((claim) => this.claimantsIn(path).get(claim) ?? []);
    return holdCodeOf(
      test,
      others.filter((other) => !this.isOtherCase(other, test)),
    );
  }

  /** An old test that sets up something else, or only more, is another case, though it ends in the same checks. */
  private isOtherCase(other: Definition, test: Definition): boolean {
    if (this.touched.has(other)) return false;
    const doesMore = tablesOf(other).length > 0 || this.head.effective(other).length > this.base.effective(test).length;
    return !holdCodeOf(test, [other]) || (!doesMore && !holdCodeOf(other, [test]));
  }

  private readonly contentsIn = memoize(
    (path: string) => new Set(this.head.resolver.project.testsIn(path).map(contentOf)),
  );

  private readonly claimantsIn = memoize((path: string) => {
    const claimants = new Map<string, Definition[]>();
    for (const test of this.head.resolver.project.testsIn(path))
      for (const claim of this.head.effective(test).flatMap((traced) => claimsByCase(traced, test)))
        append(claimants, claim, test);
    return claimants;
  });
}

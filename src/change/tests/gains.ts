import type { Check } from '../../model/code.js';
import { groupBy, memoize, memoizeWeakly, once } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { sourceOfCall } from '../trace/place.js';
import { refine } from '../trace/refine.js';
import type { TracedCheck } from '../trace/types.js';
import { claimOf, claimsByCase, printRow, subjectOf } from './claims.js';
import type { LossInput } from './losses.js';
import { tablesOf, titleOf } from './matcher.js';
import type { Quality } from './quality.js';
import { isByHelper } from './redundancy.js';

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

  /** Whether a hook, or a test that was split off, now makes the check or the helper's call. */
  isMadeNearby(traced: TracedCheck, old: Definition, test: Definition): boolean {
    const { text } = traced;
    const { base, head } = this.input;
    if (this.textsSplitFrom(old).has(text)) return true;
    // A hook may reach a helper through another method of its object, such as a page object.
    const wanted = isByHelper(traced) ? (/^\w+/.exec(text)?.[0] ?? text) : text;
    const byHook = (user: Definition, quality: Quality): boolean =>
      quality.resolver.fixtures.around(user).some((hook) => hookTextsIn(quality)(hook).has(wanted));
    return test.kind === 'test' && byHook(test, head) && !byHook(old, base);
  }

  /** The checks of the file's new tests whose titles extend that of an old one. */
  private readonly textsSplitFrom = memoize((old: Definition): ReadonlySet<string> => {
    const parts = (this.newTests().get(old.path) ?? []).filter((test) => titleOf(test).startsWith(`${titleOf(old)} `));
    return new Set(parts.flatMap((test) => this.input.head.effective(test).map(({ text }) => text)));
  });

  private readonly newTests = once(() =>
    groupBy(
      this.input.touched.flatMap(({ test, before }) => (before || test.kind !== 'test' ? [] : [test])),
      (test) => test.path,
    ),
  );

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

/** For each hook of one side, the source of its checks and the first name of each of its calls. */
const hookTextsIn = memoizeWeakly((quality: Quality) =>
  memoize(
    (hook: Definition): ReadonlySet<string> =>
      new Set([
        ...quality.effective(hook).map(({ text }) => text),
        ...quality.trace(hook).calls.map(({ expr }) => sourceOfCall(expr).split(/\W/)[0] ?? ''),
      ]),
  ),
);

import type { Check } from '../../model/code.js';
import { once } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { lastName } from '../../model/walk.js';
import { sourceOfCall } from '../trace/place.js';
import { refine } from '../trace/refine.js';
import type { TracedCall, TracedCheck } from '../trace/types.js';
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

  private readonly hookTexts = this.gained((test, quality) => (test.kind === 'test' ? [] : textsOf(test, quality)));

  private readonly wordings = this.gained((test, quality) =>
    quality.effective(test).flatMap(({ written }) => refine(written).map(claimOf)),
  );

  /** Whether some test newly makes every claim that the check made. */
  hasClaimsOf(traced: TracedCheck, test: Definition): boolean {
    const claims = this.claims();
    return claims.has(claimOf(traced.check)) || claimsByCase(traced, test).every((claim) => claims.has(claim));
  }

  /** Whether a hook now makes the check or the helper's call, or the test makes that call where it cannot be followed. */
  isStillMade({ text, inHelper }: TracedCheck, test: Definition): boolean {
    const { head } = this.input;
    const wanted = inHelper ? (/(\w+)\(/.exec(text)?.[1] ?? text) : text;
    const hooks = test.kind === 'test' && this.hookTexts().has(wanted) ? head.resolver.fixtures.around(test) : [];
    if (hooks.some((hook) => textsOf(hook, head).includes(wanted))) return true;
    const isOpaque = ({ expr, scope }: TracedCall): boolean =>
      sourceOfCall(expr) === text && head.resolver.callees(expr, scope).length === 0;
    return inHelper && head.trace(test).calls.some(isOpaque);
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

/** The source of its checks, and the names that it calls. */
function textsOf(hook: Definition, quality: Quality): string[] {
  return [
    ...quality.effective(hook).map(({ text }) => text),
    ...quality.trace(hook).calls.map(({ expr }) => lastName(expr)),
  ];
}

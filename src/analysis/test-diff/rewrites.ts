// Expectations that now say something else of the same subject.

import { groupBy, takePairs } from '../../model/collections.js';
import { type CaseRow, type Definition, testName } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import type { Rewrite } from '../../model/report.js';
import type { Quality } from '../checks/quality.js';
import { claimsIn, printRow, tablesOf, wordingOf } from '../claims/claim.js';
import type { Analysis } from '../index.js';
import type { Reduction } from './weakening.js';

function rewriteIn(test: Definition, line: number, before: string, after: string): Rewrite {
  return { file: test.path, line, name: testName(test), before, after };
}

/** A check's own `text` is on one line, which would hide the line that differs in a long snapshot. */
function sourceOf({ line, text }: Reduction['before'], test: Definition, side: Quality): string {
  const traced = side.effective(test).find((check) => check.line === line && check.text === text);
  if (!traced || traced.inHelper || traced.written.endLine <= line) return text;
  const lines = (side.resolver.project.tree.text(test.path) ?? '').split('\n');
  return lines.slice(line - 1, traced.written.endLine).join('\n');
}

export function rewrittenChecks(change: Analysis): Rewrite[] {
  return change.weakenings().flatMap((weakening) => {
    if (weakening.kind !== 'reduced') return [];
    const rewrites = weakening.reductions.flatMap(({ kind, before, after }) => {
      if (kind !== 'rewritten' || !after) return [];
      const old = sourceOf(before, weakening.before, change.baseQuality);
      const current = sourceOf(after, weakening.test, change.quality);
      return old === current ? [] : [rewriteIn(weakening.test, after.line, old, current)];
    });
    // One check may make several claims.
    return [...groupBy(rewrites, ({ line, before }) => `${line} ${before}`).values()].flatMap((same) =>
      same.slice(0, 1),
    );
  });
}

/** Expectations that change while their check reads the same, since they stand in a variable or a table of cases. */
export function rewrittenValues({ tests, baseQuality, quality }: Analysis): Rewrite[] {
  return tests.touched.flatMap(({ test, before }) => {
    if (!before) return [];
    const [was, is] = [new Set(claimsIn(baseQuality)(before)), new Set(claimsIn(quality)(test))];
    takePairs(was, is, ({ key }) => key);
    const inVariables = takePairs(was, is, ({ source, subjects }) => `${wordingOf(source)}\0${subjects[0]}`).map(
      (claims) => {
        const [old = '', current = ''] = claims.map(
          ({ source, predicate }) => `${source.text}\nexpecting ${printExpr(predicate.expected)}`,
        );
        return rewriteIn(test, claims[1].source.line, old, current);
      },
    );
    return [...inVariables.filter((rewrite) => rewrite.before !== rewrite.after), ...rewrittenRows(before, test)];
  });
}

function rewrittenRows(before: Definition, test: Definition): Rewrite[] {
  const rowsOf = (owner: Definition): Set<CaseRow> => new Set(tablesOf(owner).flatMap(({ rows }) => rows ?? []));
  const [gone, come] = [rowsOf(before), rowsOf(test)];
  takePairs(gone, come, printRow);
  const [first] = come;
  const printed = (rows: Set<CaseRow>): string => [...rows].map(printRow).join('\n');
  return first && gone.size > 0 ? [rewriteIn(test, first.line, printed(gone), printed(come))] : [];
}

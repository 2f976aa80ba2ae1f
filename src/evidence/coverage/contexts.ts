import { posix } from 'node:path';
import type { Change, ChangeUnit } from '../../model/change.js';
import { memoize } from '../../model/collections.js';
import type { CoverageContexts, TestExecution, UnitContexts } from '../../model/coverage.js';
import { type Definition, testId } from '../../model/facts.js';
import { linesOf } from '../../model/lines.js';
import type { CheckOptions } from '../../model/options.js';
import { firstFew } from '../../model/words.js';
import { type CoverageContext, sourceFinder } from './context-names.js';
import { type FileContexts, readContextReports } from './context-reports.js';
import { bodyOf, listedLineFinder } from './statements.js';

const NO_CONTEXTS_REMEDY =
  'Run pytest with --cov-context=test (from Python 3.14, also with COVERAGE_CORE=ctrace), ' +
  'then `coverage json --show-contexts`.';

export async function readContexts(change: Change, options: CheckOptions): Promise<CoverageContexts> {
  const { accounts, ambiguous, listed, contexts, withoutContexts, notes } = readContextReports(change, options);
  await change.head.loadLanguages([...new Set(contexts.flatMap(({ path }) => path ?? []))]);
  const sourceOf = sourceFinder(change.head);
  const files = new Map(change.files.map((file) => [file.path, file]));
  const units = new Map(change.units.map((unit) => [unit.id, unit]));
  const extensions = new Set([...listed].map((path) => posix.extname(path)));
  const findersIn = memoize((path: string) =>
    (accounts.get(path) ?? []).map((account) => ({
      ...account,
      find: listedLineFinder(files.get(path)?.statements ?? [], account.lines),
    })),
  );

  const inspect = memoize((unit: ChangeUnit): UnitContexts => {
    if (!extensions.has(posix.extname(unit.path))) return { state: 'other-language' };
    const reason = ambiguous.get(unit.path) ?? (accounts.has(unit.path) ? null : `No report lists ${unit.path}.`);
    return reason === null ? executionsIn(unit, findersIn(unit.path), sourceOf) : { state: 'unknown', reason };
  });

  // Only the files of the tests that enter a changed function are parsed. For the rest, a tracked file is enough.
  const unresolved = new Set(contexts.filter(({ path }) => path === null).map(({ id }) => id));
  for (const found of change.units.map(inspect)) {
    if (found.state !== 'measured') continue;
    for (const run of found.executions) if (run.source_test === null) unresolved.add(run.test_id);
  }
  const observed = new Set(contexts.filter(({ phase }) => phase === 'run').map(({ path, name }) => `${path}::${name}`));
  const lacking = `${firstFew(withoutContexts, 3)} has no test contexts. ${NO_CONTEXTS_REMEDY}`;
  const issues = [
    ...notes,
    ...(withoutContexts.length > 0 ? [lacking] : []),
    ...(unresolved.size > 0 ? [`These contexts name no test in the source: ${firstFew([...unresolved], 3)}.`] : []),
    ...new Set(ambiguous.values()),
  ];
  const failure = contexts.length === 0 ? lacking : null;

  return {
    summary: {
      provided: true,
      status: failure ? 'no_contexts' : issues.length > 0 ? 'partial' : 'available',
      files: listed.size,
      test_executions: new Set(contexts.map(({ id }) => id)).size,
      unresolved_contexts: unresolved.size,
      issues,
    },
    failure,
    inspect,
    observed: (test: Definition): boolean => observed.has(testId(test)),
    ofUnit(unitId: string): readonly TestExecution[] | null {
      const unit = units.get(unitId);
      const found = unit && !failure ? inspect(unit) : null;
      return found?.state === 'measured' ? found.executions : null;
    },
  };
}

function executionsIn(
  unit: ChangeUnit,
  accounts: readonly (FileContexts & { find(line: number): number | undefined })[],
  sourceOf: (context: CoverageContext) => Definition | undefined,
): UnitContexts {
  const body = bodyOf(unit.definition);
  const runs = new Map<string, { readonly context: CoverageContext; readonly lines: Set<number> }>();
  const linesRunBy = (context: CoverageContext): Set<number> => {
    const key = `${context.id}|${context.phase}`;
    const run = runs.get(key) ?? { context, lines: new Set<number>() };
    runs.set(key, run);
    return run.lines;
  };
  const executable = new Set<number>();
  let ranOutsideTests = false;

  for (const { lines, contextsAt, find } of accounts) {
    const entering = [...new Set(linesOf(body).flatMap(contextsAt))];
    for (const context of entering) linesRunBy(context);
    for (const line of unit.lines) {
      const listedLine = find(line);
      if (listedLine === undefined) continue;
      executable.add(line);
      // A changed header, such as a new default, takes effect in every call.
      const runners = line < body.line ? entering : [...contextsAt(listedLine), ...contextsAt(line)];
      for (const context of runners) linesRunBy(context).add(line);
      if (line >= body.line && runners.length === 0 && lines.get(listedLine)) ranOutsideTests = true;
    }
  }

  const ascending = (lines: ReadonlySet<number>): number[] => [...lines].sort((first, second) => first - second);
  const executions = [...runs]
    .sort(([first], [second]) => (first < second ? -1 : 1))
    .map(([, { context, lines }]): TestExecution => {
      const source = sourceOf(context);
      return {
        test_id: context.id,
        source_test: source ? testId(source) : null,
        phase: context.phase,
        changed_lines: ascending(lines),
      };
    });
  return { state: 'measured', executable: ascending(executable), executions, ranOutsideTests };
}

import type { Change } from '../../model/change.js';
import { append, memoize } from '../../model/collections.js';
import { isObject } from '../../model/json.js';
import type { CheckOptions } from '../../model/options.js';
import { chunksOf, malformed, type ReportFile, readReports, WrongKindError } from '../report-files.js';
import { type CoverageContext, parseContext } from './context-names.js';
import { startOf } from './formats.js';
import { isCoveragePyEntry, readCoveragePyLines } from './json-formats.js';
import { eachJsonMember } from './json-members.js';
import { type Lines, ReportListing } from './listing.js';
import { couldBeOneOf, ReportPlacement } from './placement.js';

/** One report's account of one file. */
export interface FileContexts {
  readonly lines: Lines;
  /** The contexts that ran a line. The empty one, for code that ran outside any test, is left out. */
  contextsAt(line: number): readonly CoverageContext[];
}

export interface ContextReports {
  /** For the changed functions' files. */
  readonly accounts: ReadonlyMap<string, readonly FileContexts[]>;
  readonly ambiguous: ReadonlyMap<string, string>;
  /** Every tracked file that is listed. */
  readonly listed: ReadonlySet<string>;
  /** Every context, in any file. */
  readonly contexts: readonly CoverageContext[];
  readonly withoutContexts: readonly string[];
  readonly notes: readonly string[];
}

type LabelsByLine = Readonly<Record<string, readonly string[] | undefined>>;

export function readContextReports(change: Change, { coverageContexts, cwd }: CheckOptions): ContextReports {
  const placement = new ReportPlacement(change.head.tree, { root: change.comparison.root, cwd });
  const isWanted = couldBeOneOf(change.units.map(({ path }) => path));
  const accounts = new Map<string, FileContexts[]>();

  const { reports, notes } = readReports(coverageContexts, cwd, 'coverage report with contexts', (file) => {
    const listing = new ReportListing(isWanted);
    const { labels, byFile } = readLabels(file, listing);
    const match = placement.matcherFor(file);
    const filesNamed = memoize((name: string) => match(name)?.paths ?? []);
    const contextOf = memoize((label: string) => parseContext(label, filesNamed));
    for (const { name, path, lines } of placement.place(file, listing)) {
      const contextsAt = (line: number): CoverageContext[] =>
        (byFile.get(name)?.[line] ?? []).filter(Boolean).map(contextOf);
      append(accounts, path, { lines, contextsAt });
    }
    return { name: file.name, contexts: [...labels].filter(Boolean).map(contextOf) };
  });

  const contexts = reports.flatMap((report) => report.contexts);
  const withoutContexts = reports.filter((report) => report.contexts.length === 0).map(({ name }) => name);
  return { accounts, ambiguous: placement.ambiguous, listed: placement.listed, contexts, withoutContexts, notes };
}

function readLabels(
  file: ReportFile,
  listing: ReportListing,
): { labels: Set<string>; byFile: Map<string, LabelsByLine> } {
  const wrongKind = new WrongKindError(
    `${file.name} is not a JSON report of coverage.py, or lists no file.`,
    'Run the tests with `--cov-context=test`, then write it with `coverage json --show-contexts`.',
  );
  if (!startOf(file).startsWith('{')) throw wrongKind;
  const labels = new Set<string>();
  const byFile = new Map<string, LabelsByLine>();
  eachJsonMember(chunksOf(file), file.name, ({ key, value, inFiles }) => {
    if (!inFiles) return;
    const contexts = isObject(value) ? (value.contexts ?? {}) : undefined;
    if (!isCoveragePyEntry(value) || !isLabelsByLine(contexts)) {
      throw malformed(file.name, `the entry for ${key} does not list its lines and their contexts`);
    }
    for (const atLine of Object.values(contexts)) for (const label of atLine ?? []) labels.add(label);
    const lines = listing.file(key);
    readCoveragePyLines(value, lines);
    if (lines) byFile.set(key, contexts);
  });
  if (listing.files.size === 0) throw wrongKind;
  return { labels, byFile };
}

function isLabelsByLine(value: unknown): value is LabelsByLine {
  const isLabels = (list: unknown): boolean => Array.isArray(list) && list.every((label) => typeof label === 'string');
  return isObject(value) && Object.values(value).every(isLabels);
}

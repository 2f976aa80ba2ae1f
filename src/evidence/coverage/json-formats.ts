import { isObject } from '../../model/json.js';
import { malformed } from '../report-files.js';
import { type BranchOutcome, byLine } from './branches.js';
import { eachJsonMember } from './json-members.js';
import { type Lines, notCoverage, type ReportListing, record } from './listing.js';

type Entry = Readonly<Record<string, unknown>>;

/** Reads coverage.py's JSON, with its files under `files`, and Istanbul's, with them at the top. */
export function readJsonCoverage(chunks: Iterable<string>, name: string, listing: ReportListing): void {
  let foreign: string | undefined;
  eachJsonMember(chunks, name, ({ key, value, inFiles }) => {
    // Some versions of Istanbul wrap each file's entry in `data`.
    const entry = isObject(value) && isObject(value.data) ? value.data : value;
    const readBranches = (format: string, outcomesIn: (entry: Entry) => BranchOutcome[]): void => {
      const lines = listing.file(key);
      if (!lines || !isObject(entry)) return;
      for (const branches of byLine(format, outcomesIn(entry))) listing.recordBranches(lines, ...branches);
    };
    if (inFiles && isCoveragePyEntry(entry)) {
      readCoveragePyLines(entry, listing.file(key));
      readBranches('coverage.py', coveragePyOutcomes);
    } else if (isObject(entry) && 'statementMap' in entry) {
      readStatements(entry, listing.file(key), name);
      readBranches('istanbul', istanbulOutcomes);
    } else if (listing.files.size > 0 && key !== 'totals' && key !== 'meta') {
      throw malformed(name, `the entry for ${key} has no lines`);
    } else if (key !== 'totals' && key !== 'meta') foreign ??= key;
  });
  if (foreign === undefined || listing.files.size > 0) return;
  throw notCoverage(name, foreign === 'total' ? 'it is a summary, with no lines' : `"${foreign}" lists no lines`);
}

export interface CoveragePyEntry extends Entry {
  readonly executed_lines: readonly number[];
  readonly missing_lines?: readonly number[];
}

export function isCoveragePyEntry(value: unknown): value is CoveragePyEntry {
  const isLineList = (list: unknown): boolean => Array.isArray(list) && list.every(Number.isInteger);
  return isObject(value) && isLineList(value.executed_lines) && isLineList(value.missing_lines ?? []);
}

export function readCoveragePyLines(entry: CoveragePyEntry, lines: Lines | null): void {
  if (!lines) return;
  for (const line of entry.executed_lines) record(lines, line, true);
  for (const line of entry.missing_lines ?? []) record(lines, line, false);
}

/** Each is a pair of the line and the one that it goes on to. */
function coveragePyOutcomes({ executed_branches: executed, missing_branches: missing }: Entry): BranchOutcome[] {
  const read = (pairs: unknown, taken: boolean): BranchOutcome[] =>
    (Array.isArray(pairs) ? pairs : [])
      .filter(Array.isArray)
      .map(([line, next]) => ({ line, id: String(next), taken }));
  return [...read(executed, true), ...read(missing, false)];
}

function istanbulOutcomes({ branchMap, b: counts }: Entry): BranchOutcome[] {
  if (!isObject(branchMap) || !isObject(counts)) return [];
  return Object.entries(branchMap).flatMap(([id, branch]) => {
    const start = isObject(branch) && isObject(branch.loc) ? branch.loc.start : branch;
    const arms = counts[id];
    if (!isObject(start) || typeof start.line !== 'number' || !Array.isArray(arms)) return [];
    const { line, column = id } = start;
    // Ids differ between runs of V8, and places do not.
    return arms.map((count, arm) => ({
      line,
      id: `${column} ${isObject(branch) && branch.type} ${arm}`,
      taken: count !== 0,
    }));
  });
}

function readStatements({ statementMap, s: counts }: Entry, lines: Lines | null, name: string): void {
  if (!isObject(statementMap) || !isObject(counts)) throw malformed(name, 'a file lacks its statement counts');
  if (!lines) return;
  for (const [id, statement] of Object.entries(statementMap)) {
    const line = isObject(statement) && isObject(statement.start) ? statement.start.line : undefined;
    if (typeof line !== 'number' || !(id in counts)) throw malformed(name, `statement ${id} lacks its line or count`);
    record(lines, line, Boolean(counts[id]));
  }
}

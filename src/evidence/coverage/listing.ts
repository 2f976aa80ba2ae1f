import { append, memoize } from '../../model/collections.js';
import { WrongKindError } from '../report-files.js';
import type { Branches, BranchRecord } from './branches.js';

/** Whether each executable line ran. */
export type Lines = Map<number, boolean>;

/** What one report says, under the names that it uses. */
export class ReportListing {
  /** The folders that relative names start from, where the format has them. */
  readonly sources: string[] = [];
  /** Null for a file whose lines are not needed. */
  readonly files = new Map<string, Lines | null>();

  /** `wanted` picks the files whose lines are kept, so that memory follows the change and not the report. */
  constructor(private readonly wanted: (name: string) => boolean) {}

  /** The branches of the file that has these lines. */
  readonly branchesOf = memoize((_lines: Lines): Branches => new Map());

  recordBranches(lines: Lines | null, line: number, branches: BranchRecord): void {
    if (lines && branches.total > 0) append(this.branchesOf(lines), line, branches);
  }

  /** Lists a file, and gives the place for its lines. */
  file(name: string): Lines | null {
    if (!this.files.has(name)) this.files.set(detached(name), this.wanted(name) ? new Map() : null);
    return this.files.get(name) ?? null;
  }
}

/** A line that is listed twice ran if either entry says so. */
export function record(lines: Lines, line: number, ran: boolean): void {
  lines.set(line, ran || lines.get(line) === true);
}

/** A slice of a string keeps all of that string alive. A copy does not. */
function detached(text: string): string {
  return Buffer.from(text).toString();
}

export function notCoverage(name: string, why: string): WrongKindError {
  return new WrongKindError(
    `${name} is not a coverage report: ${why}.`,
    'Pass Cobertura, JaCoCo or Clover XML, coverage.py or Istanbul JSON, LCOV, or a Go profile, in UTF-8.',
  );
}

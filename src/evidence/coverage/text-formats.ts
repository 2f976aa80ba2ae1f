import { malformed } from '../report-files.js';
import { type BranchOutcome, byLine } from './branches.js';
import { type Lines, type ReportListing, record } from './listing.js';

const LCOV_LINE = /^DA:\s*(\d+)\s*,\s*(-?[\d.]+(?:e\+?\d+)?)\s*(?:,|$)/i;
/** A branch's name may hold commas. A block that starts with a letter is an exception's, or cannot be reached. */
const LCOV_BRANCH = /^BRDA:\s*(\d+)\s*,\s*(f?\d+\s*,.*),\s*(-|[\d.]+(?:e\+?\d+)?)$/i;
const LCOV_RECORD = /^(?:[A-Z]+:|#|$)/;
const GO_BLOCK = /^(.+):(\d+)\.\d+,(\d+)\.\d+\s+\d+\s+(\d+)$/;
const MAX_BLOCK_LINES = 1_000_000;

export function readLcov(chunks: Iterable<string>, name: string, listing: ReportListing): void {
  let lines: Lines | null = null;
  let inRecord = false;
  const outcomes: BranchOutcome[] = [];
  eachLine(chunks, (text, number) => {
    if (text.startsWith('DA:')) {
      if (!inRecord) throw malformed(name, `line ${number} belongs to no file`);
      if (!lines) return;
      const match = LCOV_LINE.exec(text);
      if (!match) throw malformed(name, `line ${number} is not "DA:line,count"`);
      record(lines, Number(match[1]), Number(match[2]) !== 0);
    } else if (text.startsWith('BRDA:')) {
      const [, line, id, count] = (lines && LCOV_BRANCH.exec(text)) ?? [];
      if (id) outcomes.push({ line: Number(line), id, taken: Number(count) > 0 });
    } else if (text.startsWith('SF:')) {
      lines = listing.file(text.slice('SF:'.length));
      inRecord = true;
    } else if (text === 'end_of_record') {
      for (const branches of byLine('lcov', outcomes.splice(0))) listing.recordBranches(lines, ...branches);
      inRecord = false;
    } else if (!LCOV_RECORD.test(text)) throw malformed(name, `line ${number} is not LCOV`);
  });
  if (inRecord) throw malformed(name, 'its last file has no end_of_record');
}

export function readGoProfile(chunks: Iterable<string>, name: string, listing: ReportListing): void {
  eachLine(chunks, (text, number) => {
    // Profiles that were joined repeat their header.
    if (text === '' || text.startsWith('mode:')) return;
    const [, file, first, last, count] = GO_BLOCK.exec(text) ?? [];
    if (file === undefined || Number(last) - Number(first) > MAX_BLOCK_LINES) {
      throw malformed(name, `line ${number} is not a block of a Go profile`);
    }
    const lines = listing.file(file);
    for (let line = Number(first); lines && line <= Number(last); line++) record(lines, line, count !== '0');
  });
}

function eachLine(chunks: Iterable<string>, visit: (trimmed: string, number: number) => void): void {
  let rest = '';
  let number = 0;
  for (const chunk of chunks) {
    const [first = '', ...others] = chunk.split(/\r\n?|\n/);
    rest += first;
    for (const next of others) {
      visit(rest.trim(), ++number);
      rest = next;
    }
  }
  visit(rest.trim(), ++number);
}

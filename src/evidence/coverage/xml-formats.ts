import { malformed } from '../report-files.js';
import { type Attributes, visitXml } from '../xml.js';
import type { BranchRecord } from './branches.js';
import { type Lines, notCoverage, type ReportListing, record } from './listing.js';

/** Reads Cobertura and Clover, which share the root `<coverage>`, and JaCoCo. No element means two things. */
export function readXmlCoverage(chunks: Iterable<string>, name: string, listing: ReportListing): void {
  let lines: Lines | null = null;
  let javaPackage = '';
  let source: string | null = null;
  let recognised = false;

  const readLine = (number: string | undefined, count: string | undefined, attributes: Attributes): void => {
    if (!lines) return;
    const [line, hits] = [number, count].map((text) => Number.parseFloat(text ?? '')) as [number, number];
    if (Number.isNaN(line + hits)) throw malformed(name, 'a <line> lacks its number or its count');
    record(lines, line, hits !== 0);
    listing.recordBranches(lines, line, branchesIn(attributes));
  };

  const open = (tag: string, attributes: Attributes, parents: readonly string[]): void => {
    const parent = parents.at(-1);
    if (tag === 'line') {
      if (parent === 'sourcefile') readLine(attributes.nr, attributes.ci, attributes);
      else if (parents.at(-2) === 'class') readLine(attributes.number, attributes.hits, attributes);
      else if (parent === 'file' && attributes.type !== 'method')
        readLine(attributes.num, cloverCount(attributes), attributes);
    } else if (tag === 'class' && attributes.filename !== undefined) lines = listing.file(attributes.filename);
    else if (tag === 'file') lines = listing.file(attributes.path ?? attributes.name ?? '');
    else if (tag === 'sourcefile') lines = listing.file([javaPackage, attributes.name].filter(Boolean).join('/'));
    else if (tag === 'package') javaPackage = attributes.name ?? '';
    else if (tag === 'source') source = '';
  };

  visitXml([...chunks].join(''), name, {
    checkRoot(tag) {
      if (tag !== 'coverage' && tag !== 'report') throw notCoverage(name, describeRoot(tag));
      recognised = true;
    },
    bulky: ['class', 'file', 'sourcefile'],
    wantsContent: () => lines !== null,
    open,
    text(piece) {
      if (source !== null) source += piece;
    },
    close() {
      if (source?.trim()) listing.sources.push(source.trim());
      source = null;
    },
  });
  if (!recognised) throw notCoverage(name, 'it holds no XML element');
}

function branchesIn(attributes: Attributes): BranchRecord {
  const { cb, mb, count, truecount, falsecount } = attributes;
  const counting = (taken: number, missed: number): BranchRecord => ({ taken, total: taken + missed || 0 });
  if (cb !== undefined) return counting(Number(cb), Number(mb));
  // Istanbul's Clover has a count, and puts the numbers of taken and missed branches where OpenClover has a condition's outcomes.
  if (truecount !== undefined && count !== undefined) return counting(Number(truecount), Number(falsecount));
  if (truecount !== undefined) return { total: 2, taken: Math.sign(Number(truecount)) + Math.sign(Number(falsecount)) };
  const [, taken = 0, total = 0] = /\((\d+)\/(\d+)\)/.exec(attributes['condition-coverage'] ?? '') ?? [];
  const missed = attributes['missing-branches']?.split(',').map((next) => `cobertura ${next}`);
  return { taken: Number(taken), total: Number(total), missed };
}

function describeRoot(tag: string): string {
  return tag.startsWith('testsuite') ? 'it holds JUnit test results' : `its root is <${tag}>`;
}

/** OpenClover gives a condition the counts of its two outcomes, and none of its own. */
function cloverCount({ count, truecount, falsecount }: Attributes): string {
  return count ?? String(Number(truecount) + Number(falsecount));
}

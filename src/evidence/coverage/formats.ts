import { chunksOf, type ReportFile } from '../report-files.js';
import { readJsonCoverage } from './json-formats.js';
import { notCoverage, type ReportListing } from './listing.js';
import { readGoProfile, readLcov } from './text-formats.js';
import { readXmlCoverage } from './xml-formats.js';

const READERS = [
  { start: /^</, read: readXmlCoverage },
  { start: /^\{/, read: readJsonCoverage },
  { start: /^mode:/, read: readGoProfile },
  { start: /^(?:#.*\s+)*(?:TN|SF):/, read: readLcov },
];

/** The format is told by how the text starts, never by the file's name. */
export function readCoverageFile(file: ReportFile, listing: ReportListing): void {
  const start = startOf(file);
  const reader = READERS.find((candidate) => candidate.start.test(start));
  if (!reader) throw notCoverage(file.name, start === '' ? 'it is empty' : 'its format is not known');
  reader.read(chunksOf(file), file.name, listing);
}

export function startOf(file: ReportFile): string {
  const [chunk = ''] = chunksOf(file);
  return chunk.trimStart().slice(0, 1000);
}

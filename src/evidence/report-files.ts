import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { globSync, isDynamicPattern } from 'tinyglobby';
import { splitExclusions } from '../config/globs.js';
import { messageOf, UserError } from '../model/errors.js';
import { MAX_REPORT_BYTES } from '../model/limits.js';
import { globSearch } from './report-globs.js';

export interface ReportFile {
  /** Absolute. */
  readonly path: string;
  /** What to call it in a message. */
  readonly name: string;
}

/** A file of another kind than the one asked for, or with nothing in it. A glob may pass over it. */
export class WrongKindError extends UserError {}

const CHUNK_BYTES = 64 * 1024;
/** A byte-order mark, or two plain characters with a zero byte beside each, in hexadecimal. */
const UTF16_START = /^(?:fffe|feff|(?:(?!00)..00){2}|(?:00(?!00)..){2})/;

/** The files that a path or glob names on disk, sorted. There may be none. */
export function expandPattern(pattern: string, cwd: string, excluded: readonly string[] = []): ReportFile[] {
  const literal = resolve(cwd, pattern);
  if (existsSync(literal) && statSync(literal).isFile()) return [{ path: literal, name: pattern }];
  const ignore = ['**/.git/**', ...(pattern.includes('node_modules') ? [] : ['**/node_modules/**']), ...excluded];
  const { glob, ...scope } = globSearch({ glob: pattern, ignore, cwd });
  if (!isDynamicPattern(glob)) return [];
  return globSync(glob, { ...scope, dot: true, absolute: true, expandDirectories: false })
    .sort()
    .map((path) => ({ path: resolve(path), name: relative(cwd, path).replaceAll('\\', '/') }));
}

/**
 * Reads each file that the patterns name, once; `!glob` subtracts. Every pattern must yield a report.
 * `kind` is what to call one, such as "coverage report".
 */
export function readReports<Report>(
  patterns: readonly string[],
  cwd: string,
  kind: string,
  read: (file: ReportFile) => Report,
): { reports: Report[]; notes: string[] } {
  const { included, excluded } = splitExclusions(patterns);
  const reports = new Map<string, Report>();
  const notes = new Set<string>();
  for (const pattern of included) {
    const files = expandPattern(pattern, cwd, excluded);
    if (files.length === 0) throw nothingFound(pattern, cwd, kind);
    const refusals: WrongKindError[] = [];
    for (const file of files.filter(({ path }) => !reports.has(path))) {
      try {
        reports.set(file.path, read(file));
      } catch (error) {
        if (!(error instanceof WrongKindError)) throw error;
        refusals.push(error);
        notes.add(`Skipped a file that ${pattern} matches: ${error.message}`);
      }
    }
    if (refusals.length === files.length) throw refusals[0];
  }
  if (reports.size === 0) throw nothingFound(patterns.join(' '), cwd, kind);
  return { reports: [...reports.values()], notes: [...notes] };
}

function nothingFound(pattern: string, cwd: string, kind: string): UserError {
  return existsSync(resolve(cwd, pattern))
    ? new UserError(`${pattern} is a folder or a device, not a ${kind}.`, 'Name a file, or give a glob.')
    : new UserError(
        `No ${kind} matches ${pattern}.`,
        `Write it in an earlier step, and check the path, which starts from ${cwd}.`,
      );
}

/** The file's text in pieces, so that a large report is never in memory as a whole. */
export function* chunksOf(file: ReportFile): Generator<string> {
  const descriptor = openReport(file);
  try {
    const decoder = new TextDecoder();
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    let size = readSync(descriptor, buffer);
    if (UTF16_START.test(buffer.toString('hex', 0, Math.min(size, 4)))) {
      throw new UserError(
        `${file.name} is in UTF-16, and reports are read as UTF-8.`,
        "Save it as UTF-8, or let the tool write the file itself: Windows PowerShell's > writes UTF-16.",
      );
    }
    for (; size > 0; size = readSync(descriptor, buffer)) {
      yield decoder.decode(buffer.subarray(0, size), { stream: true });
    }
  } finally {
    closeSync(descriptor);
  }
}

export function textOf(file: ReportFile): string {
  return [...chunksOf(file)].join('');
}

function openReport({ path, name }: ReportFile): number {
  try {
    if (statSync(path).size <= MAX_REPORT_BYTES) return openSync(path, 'r');
  } catch (error) {
    throw new UserError(`${name} cannot be read: ${messageOf(error)}.`, 'Check the path and its permissions.');
  }
  throw new UserError(
    `${name} is larger than the limit of ${MAX_REPORT_BYTES / 2 ** 20} MB for a report.`,
    'Write several smaller reports, and pass them all.',
  );
}

/** The refusal for a report that starts as it should and then breaks off or goes wrong. */
export function malformed(name: string, problem: string): UserError {
  return new UserError(
    `${name} is truncated or malformed: ${problem}.`,
    'Write it again, and make sure that the tool which writes it runs to its end.',
  );
}

// The JUnit reports that an environment's command writes.

import { readFileSync } from 'node:fs';
import { splitExclusions } from '../config/globs.js';
import { chunksOf, expandPattern, type ReportFile, WrongKindError } from '../evidence/report-files.js';
import { readJUnit } from '../evidence/results/index.js';
import type { PlannedEnvironment } from '../model/contract.js';
import { UserError } from '../model/errors.js';
import type { TestCase } from '../model/results.js';
import { digestOf } from './plan.js';
import type { RecordedRun } from './record.js';

export function resultFiles({ results }: PlannedEnvironment, cwd: string): { pattern: string; files: ReportFile[] }[] {
  const { included, excluded } = splitExclusions(results);
  return included.map((pattern) => ({ pattern, files: expandPattern(pattern, cwd, excluded) }));
}

/** Only test reports are cleared away, however wide the glob. */
export function isReport(file: ReportFile): boolean {
  for (const chunk of chunksOf(file)) if (chunk.includes('<testsuite')) return true;
  return false;
}

export function readResultFiles(
  environment: PlannedEnvironment,
  cwd: string,
  isTracked: (file: ReportFile) => boolean,
): { results: RecordedRun['results']; cases: TestCase[] } {
  const results: RecordedRun['results'] = [];
  const read = new Map<string, readonly TestCase[]>();
  for (const { pattern, files } of resultFiles(environment, cwd)) {
    let problem: string | null = 'the command wrote no test report there, and one from an earlier run does not count';
    for (const file of files.filter((each) => !isTracked(each))) {
      try {
        if (!read.has(file.path)) {
          read.set(file.path, readJUnit(file));
          results.push({ path: file.name, digest: digestOf(readFileSync(file.path)), problem: null });
        }
        problem = null;
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        if (error instanceof WrongKindError) continue;
        problem = error.message.replace(/\.$/, '');
        break;
      }
    }
    if (problem) results.push({ path: pattern, digest: null, problem });
  }
  return { results, cases: [...read.values()].flat() };
}

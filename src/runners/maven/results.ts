import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parseJUnit } from '../../evidence/results/junit.js';
import { groupBy } from '../../model/collections.js';
import { UserError } from '../../model/errors.js';
import type { TestCase } from '../../model/results.js';
import { classNameOf } from '../settings/jvm-test-files.js';
import { isWithin } from '../settings/side.js';
import type { TestOutcome } from '../steering/driver.js';
import { POM } from './files.js';

const REPORT_FOLDERS = ['target/surefire-reports', 'target/failsafe-reports'];

/** Surefire cannot be told from the command line where to report, so each module's own folders are read. */
export function takeResults(dir: string, paths: readonly string[]): TestOutcome[] {
  const sources = groupBy(
    paths.filter((path) => path.endsWith('.java')),
    classNameOf,
  );
  const modules = paths.filter((path) => POM.test(path)).map((path) => posix.dirname(path));
  return modules.flatMap((module) => {
    const fileOf = (type: string): string | undefined =>
      sources.get(type.replace(/\$.*/, ''))?.find((path) => isWithin(module, path));
    const folders = REPORT_FOLDERS.map((folder) => join(dir, module, folder)).filter(existsSync);
    return folders
      .flatMap((folder) => readdirSync(folder).map((name) => ({ path: join(folder, name), name })))
      .filter(({ name }) => /^TEST-.*\.xml$/.test(name))
      .flatMap((report) =>
        takeCases(report).map(({ name, classname, outcome, attempts }): TestOutcome => {
          // With a display name in place of the class, the report's name still tells it.
          const type = fileOf(classname) ? classname : report.name.slice('TEST-'.length, -'.xml'.length);
          const file = fileOf(type);
          // A class that fails as a whole is a case with no name, or with the class's.
          const method = name === classname ? '' : name.replace(/[([{].*/s, '');
          return {
            file: file ? join(dir, file) : null,
            titles: method ? [...type.replace(/.*\./, '').split('$'), method] : [],
            status: outcome,
            message: attempts.at(-1)?.message ?? '',
          };
        }),
      );
  });
}

function takeCases(report: TestCase['report']): TestCase[] {
  try {
    return parseJUnit(readFileSync(report.path, 'utf8'), report);
  } catch (error) {
    // A time-out may cut a report short.
    if (error instanceof UserError) return [];
    throw error;
  } finally {
    rmSync(report.path);
  }
}

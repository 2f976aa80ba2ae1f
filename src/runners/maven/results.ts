import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { groupBy } from '../../model/collections.js';
import { isWithin } from '../folders.js';
import { classNameOf } from '../settings/jvm-test-files.js';
import { at, listOf } from '../settings/values.js';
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
        takeCases(report.path).map(({ name, classname, ...result }): TestOutcome => {
          // With a display name in place of the class, the report's name still tells it.
          const type = fileOf(classname) ? classname : report.name.slice('TEST-'.length, -'.xml'.length);
          // A class that fails as a whole is a case with no name, or with the class's.
          const method = name === classname ? '' : name.replace(/[([{].*/s, '');
          return {
            file: fileOf(type) ?? null,
            titles: method ? [...type.replace(/.*\./, '').split('$'), method] : [],
            ...result,
          };
        }),
      );
  });
}

type Case = Pick<TestOutcome, 'status' | 'message' | 'seconds'> & { readonly name: string; readonly classname: string };

const PARSER = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  stopNodes: ['*.system-out', '*.system-err'],
});

function takeCases(path: string): Case[] {
  const text = readFileSync(path, 'utf8');
  rmSync(path);
  // A time-out may cut a report short.
  if (XMLValidator.validate(text) !== true) return [];
  return listOf(at(PARSER.parse(text), 'testsuite', 'testcase')).map((element) => {
    const failure = at(element, 'failure') ?? at(element, 'error');
    const unfailed = at(element, 'skipped') === undefined ? 'passed' : 'skipped';
    return {
      name: String(at(element, 'name') ?? ''),
      classname: String(at(element, 'classname') ?? ''),
      status: failure === undefined ? unfailed : 'failed',
      message: String(at(failure, 'message') ?? ''),
      seconds: Number(at(element, 'time')) || 0,
    };
  });
}

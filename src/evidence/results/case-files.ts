import { posix } from 'node:path';
import { conventionsOf } from '../../analysis/classify.js';
import { CONVENTIONS } from '../../languages/index.js';
import type { Project } from '../../model/change.js';
import { memoize } from '../../model/collections.js';
import type { TestCase } from '../../model/results.js';
import { dottedModule, TrackedPaths } from '../report-paths.js';

/** What a report says about where a case is written. */
export interface CasePlace {
  /** The tracked files that it may be in. Null when the report does not say. */
  readonly paths: readonly string[] | null;
  /** The classes that follow the module in its `classname`. */
  readonly owners: readonly string[];
  /** Its names within the file, where its own name holds its modules too. */
  readonly names?: readonly string[];
}

const FILE_NAME = /^\S.*\.(?:[cm]?[jt]sx?|py|vue|svelte|rb|php)$/;

export function casePlaces(project: Project, root: string, cwd: string): (testCase: TestCase) => CasePlace {
  const tracked = new TrackedPaths(project.tree.paths);
  const filesNamed = memoize((report: string) => {
    const match = tracked.matcherFor({ root, cwd, report });
    return memoize((name: string) => match(name)?.paths ?? []);
  });

  const inModule = memoize((report: string) =>
    memoize((dotted: string): CasePlace => {
      const ofPackage = CONVENTIONS.flatMap((each) => each.testFilesOfPackage?.(dotted, project.tree) ?? []);
      if (ofPackage.length > 0) return { paths: ofPackage, owners: [] };
      const { paths, members } = dottedModule(dotted, filesNamed(report));
      const [path] = paths;
      if (path) {
        const own = conventionsOf(path)?.namesFileAfterClass ? [posix.parse(path).name] : [];
        return { paths, owners: [...own, ...members] };
      }
      const qualified = /[./:]/.test(dotted);
      return { paths: qualified ? [] : null, owners: members.filter((member) => /^[A-Z]/.test(member)) };
    }),
  );

  return ({ name, classname, suites, file, titled, report }) => {
    const [inProgram] = CONVENTIONS.flatMap((each) => each.placeOfCase?.(classname, name, project.tree) ?? []);
    if (inProgram && !titled) return { paths: [inProgram.path], owners: [], names: inProgram.names };
    // A module that fails to load is a case with no class, named after the module.
    const module = titled ? null : inModule(report.path)(classname || name);
    if (module?.paths?.length === 1) return module;
    const owners = module?.owners ?? [];
    for (const place of [file, classname, suites[0]]) {
      if (!place || (place !== file && !FILE_NAME.test(place))) continue;
      // A suite may be titled after the file that it tests.
      const paths = filesNamed(report.path)(place).filter((path) => place === file || project.classOf(path) === 'test');
      if (paths.length > 0) return { paths, owners };
    }
    return module ?? { paths: null, owners };
  };
}

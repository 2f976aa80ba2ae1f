import { globSync } from 'tinyglobby';
import { readCoverageReports } from '../../evidence/coverage/reports.js';
import { readReports } from '../../evidence/report-files.js';
import { mapCases } from '../../evidence/results/case-map.js';
import { readJUnit } from '../../evidence/results/index.js';
import type { Project } from '../../model/change.js';
import type { CheckOptions } from '../../model/options.js';
import { counted } from '../../model/words.js';
import type { SetupItem } from './diagnosis.js';
import { observe } from './observe.js';

const COVERAGE_NAMES = [
  '**/{coverage.xml,coverage.json,coverage-final.json,lcov.info,*.lcov,cobertura*.xml,clover.xml,jacoco*.xml,cover*.out}',
];
const RESULT_NAMES = [
  '**/{*junit*.xml,TEST-*.xml,test-results*.xml,vitest.xml,mocha.xml,playwright.xml,node-test.xml,gotestsum.xml}',
  '**/test-results/*.xml',
];
const MAX_FOUND = 10;

/** The reports that were named, or else those on disk under their usual names. */
export async function observeReports(project: Project, root: string, options: CheckOptions): Promise<SetupItem[]> {
  const { cwd } = options;
  const find = (given: readonly string[], names: readonly string[]): readonly string[] => {
    if (given.length > 0) return given;
    const found = globSync(names, { cwd, deep: 6, ignore: ['**/node_modules/**', '**/fixtures/**', '**/testdata/**'] });
    return found.sort().slice(0, MAX_FOUND);
  };
  const coverage = find(options.coverage, COVERAGE_NAMES).map((pattern) =>
    observe('coverage', async () => {
      const { listed, ambiguous } = readCoverageReports([pattern], { root, cwd }, project.tree, []);
      const unsure = ambiguous.size > 0 ? `, and ${ambiguous.size} cannot be told from a namesake` : '';
      return {
        state: unsure ? 'problem' : 'ok',
        text: `${pattern}: its paths match ${counted(listed.size, 'tracked file')}${unsure}.`,
      };
    }),
  );
  const results = find(options.testResults, RESULT_NAMES).map((pattern) =>
    observe('results', async () => {
      const cases = readReports([pattern], cwd, 'test report', readJUnit).reports.flat();
      const { fileOf } = await mapCases(cases, project, { root, cwd });
      const placed = cases.filter((each) => fileOf(each) !== null).length;
      const state = cases.length === 0 ? 'problem' : placed === 0 ? 'add' : 'ok';
      return { state, text: `${pattern}: ${counted(cases.length, 'test')}, of which ${placed} match a tracked file.` };
    }),
  );
  const orElse = (found: readonly SetupItem[], area: SetupItem['area'], text: string): readonly SetupItem[] =>
    found.length > 0 ? found : [{ area, state: 'add', text }];
  return [
    ...orElse(
      await Promise.all(coverage),
      'coverage',
      'No coverage report found. With --coverage, PTG002 finds changed lines that no test ran.',
    ),
    ...orElse(
      await Promise.all(results),
      'results',
      'No JUnit XML found. With --test-results, PTG014 to PTG016 find failed, skipped and flaky tests.',
    ),
  ];
}

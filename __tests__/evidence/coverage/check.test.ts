import { describe, expect, test } from 'vitest';
import { placesOf, recordedProject } from '../../support/recorded.js';

describe('coverage that real tools wrote on another machine', () => {
  test.each([
    ['python', 'out/coverage.xml', ['src/shop/tax.py:3'], 8, 1],
    ['python', 'out/contexts.json', ['src/shop/tax.py:3'], 8, 1],
    ['javascript', 'out/jest/*', ['src/tax.js:3', 'src/tax.js:11'], 5, 2],
    ['java', 'out/jacoco.xml', ['src/main/java/shop/Tax.java:6'], 4, 1],
    ['go', 'out/cover.out', ['tax/tax.go:6'], 4, 1],
  ])('%s: %s', async (project, pattern, places, changed, uncovered) => {
    const { report } = await recordedProject(project).check(['--coverage', pattern]);
    expect(placesOf(report, 'PTG002')).toEqual(places);
    expect(report.coverage).toEqual({ changed_lines: changed, uncovered_lines: uncovered });
  });
});

test("pytest-cov's contexts give each run's exact id, source test and phase", async () => {
  const { report } = await recordedProject('python').check(['--coverage-contexts', 'out/contexts.json']);
  const runsOf = (symbol) => report.change_units.find((unit) => unit.symbol === symbol).dynamic_test_evidence;
  const fifth = 'tests/test_tax.py::TestTax::test_fifth';
  const ledger = 'tests/test_tax.py::test_ledger';

  expect(runsOf('tax')).toEqual(
    ['a|b', 'x::y'].map((id) => ({
      test_id: `${fifth}[${id}]`,
      source_test: fifth,
      phase: 'run',
      changed_lines: [1, 2, 6, 7, 8, 9],
    })),
  );
  expect(runsOf('open_ledger')).toMatchObject([{ source_test: ledger, phase: 'setup' }]);
  expect(runsOf('close_ledger')).toMatchObject([{ source_test: ledger, phase: 'teardown' }]);
  expect(report.coverage_contexts).toMatchObject({ files: 2, test_executions: 3, unresolved_contexts: 0, issues: [] });
  expect(report.rules.PTG010.state).toBe('ran');
});

import { analyseChange } from '../../analysis/index.js';
import { loadPolicy } from '../../config/index.js';
import { TestCommand } from '../../execution/test-command.js';
import type { AssistReport } from '../../model/assist.js';
import { compareText } from '../../model/collections.js';
import { testId, testName } from '../../model/facts.js';
import { collects } from '../../runners/collects.js';
import type { OpenChange } from '../index.js';
import { runSelection } from './run.js';
import { selectTests } from './select.js';

export interface AffectedTest {
  readonly id: string;
  readonly file: string;
  /** Both are null for a whole file. */
  readonly test_name: string | null;
  readonly line: number | null;
  readonly reasons: readonly string[];
}

/** What `affected --format json` prints. */
export interface AffectedList {
  readonly schema_version: 1;
  readonly merge_base: string;
  readonly head_commit: string;
  readonly whole_suite: boolean;
  /** Why the whole suite is selected. */
  readonly reasons: readonly string[];
  /** For the whole suite, every test file. */
  readonly files: readonly string[];
  readonly tests: readonly AffectedTest[];
  /** Only with `--assist`, and only once the tests have run. */
  readonly assist?: AssistReport;
}

export interface AffectedRequest {
  /** Runs all the tests. With it, the selected ones are run. */
  readonly testCommand?: string | null;
  /** Called before any test runs. */
  readonly onList?: (list: AffectedList) => void;
}

export interface Affected {
  readonly list: AffectedList;
  /** Of the tests; 0 when none were run. */
  readonly exitStatus: number;
}

export async function affected(
  { comparison, options, parse }: OpenChange,
  { testCommand, onList }: AffectedRequest,
): Promise<Affected> {
  const { config } = await loadPolicy(comparison, options);
  const change = await analyseChange(comparison, config, collects, parse);
  const command = testCommand ? new TestCommand(testCommand, comparison, options.cwd) : null;
  const selection = await selectTests(change, config, command);
  const { head } = change;
  const tests = [
    ...[...selection.files].map(
      ([file, reasons]): AffectedTest => ({ id: file, file, test_name: null, line: null, reasons: [...reasons] }),
    ),
    ...[...selection.tests].map(([test, reasons]) => ({
      id: testId(test),
      file: test.path,
      test_name: testName(test),
      line: comparison.reportedLine(test.path, test.nameLine),
      reasons: [...reasons],
    })),
  ].sort((left, right) => compareText(left.file, right.file) || (left.line ?? 0) - (right.line ?? 0));
  const wholeSuite = selection.wholeSuite.length > 0;
  const selected = new Set(tests.map((test) => test.file));
  const list: AffectedList = {
    schema_version: 1,
    merge_base: comparison.baseCommit,
    head_commit: comparison.reportedCommit,
    whole_suite: wholeSuite,
    reasons: [...new Set(selection.wholeSuite)],
    files: head.tree.paths.filter((path) => selected.has(path) || (wholeSuite && head.collects(path))),
    tests,
  };
  onList?.(list);
  const run = command && (await runSelection(change, selection, command, options.log));
  const exitStatus = run?.status ?? 0;
  if (!options.assist) return { list, exitStatus };
  const { assistRun } = await import('../../assist/index.js');
  return { list: { ...list, assist: await assistRun(run, change, options, options.assist) }, exitStatus };
}

import type { AffectedList } from '../../engine/affected/index.js';
import { refuseExecutionIfPrivileged } from '../../execution/process/privileged.js';
import { UserError } from '../../model/errors.js';
import type { Environment } from '../../model/host.js';
import type { Section } from '../../model/section.js';
import { counted, firstFew } from '../../model/words.js';
import { inertLine } from '../../report/escape.js';
import { assistSections } from '../../report/sections/assist.js';

/** The command that `affected` is to run; null when it only lists. `prefix` stands before an option's name. */
export function commandToRun(
  run: boolean,
  testCommand: string | undefined,
  prefix: '--' | '',
  env: Environment,
): string | null {
  if (!run) return null;
  refuseExecutionIfPrivileged('Running the affected tests', env);
  if (testCommand?.trim()) return testCommand;
  throw new UserError(
    `${prefix}run needs ${prefix}test-command.`,
    `Set ${prefix}test-command to the command that runs all the tests, such as "pytest -q" or "npm test".`,
  );
}

export function affectedHeadline({ whole_suite: wholeSuite, tests, files }: AffectedList): string {
  if (wholeSuite) return 'The whole suite is affected.';
  if (tests.length === 0) return 'The change reaches no test.';
  return `The change can reach ${counted(tests.length, 'test')} in ${counted(files.length, 'file')}.`;
}

/** What a model said of the run. */
export function affectedSections({ assist }: AffectedList): Section[] {
  return assistSections(assist, []);
}

export function affectedLines(list: AffectedList): string[] {
  const lines = list.whole_suite ? list.reasons : list.tests.map(({ id, reasons }) => `${id}: ${firstFew(reasons, 2)}`);
  return lines.map(inertLine);
}

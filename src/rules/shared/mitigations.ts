import type { ChangeUnit } from '../../model/change.js';
import { type Mitigation, MUTANTS_KILLED } from '../../model/rule.js';
import type { Evidence } from '../rule.js';

export const explains = (when: string): Mitigation => ({ effect: 'explains', when });
export const lowers = (when: string): Mitigation => ({ effect: 'lowers', when });
const harmless = (when: string): Mitigation => ({ ...lowers(when), harmless: true });

/** Those that mean the same for several rules. */
const SHARED = {
  'already-there': explains('The base had the same fault, and the change only moves it or edits around it.'),
  incidental: explains('Only logging, metrics, timing, wording, styling or the settings of a framework change.'),
  'named-intent': explains('A name or a comment says that this is the point, as in "does not raise" or "noop".'),
  'checked-nearby': explains('Another test of the change makes the check that this one lacks.'),
  'seen-running': explains('Coverage shows that the real function ran.'),
  [MUTANTS_KILLED]: explains('Deep mode tried mutants in each function concerned, and the tests caught them all.'),
  'existing-test': lowers('The test was there before, and is only edited.'),
  'no-new-decision': lowers(
    'No new branch, condition or error path is seen, and the title or first commit does not call the change a fix.',
  ),
  'logs-only': harmless('The changed lines only log, count, time or word a message.'),
  refactoring: harmless(
    "The title or all commits call it a refactoring, or work on types, speed or a linter's warnings, or it only rearranges what was there.",
  ),
  'platform-code': harmless('Its new conditions only ask for the platform or a version.'),
  'never-tested': harmless('No test is seen to be about its file or, for a new file, about those beside it.'),
  draft: lowers('The pull request is a draft.'),
  'bot-author': lowers('A bot opened the pull request, in a form that its settings fix.'),
} satisfies Record<string, Mitigation>;

export function shared(...names: (keyof typeof SHARED)[]): Record<string, Mitigation> {
  return Object.fromEntries(names.map((name) => [name, SHARED[name]]));
}

export function wasSeenRunning({ id }: ChangeUnit, { coverage, contexts, probes }: Evidence): boolean {
  return Boolean(coverage?.ofUnit(id)?.ran || contexts?.ofUnit(id)?.length || probes?.observed?.coverageOf(id)?.ran);
}

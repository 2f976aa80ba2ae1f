// The sentences that the text and Markdown reports put around their tables.

import { distinct, groupBy } from '../model/collections.js';
import type { Report, ReportedFile, ReportedFinding, RuleState, SuppressedFinding, View } from '../model/report.js';
import type { RuleInfo } from '../model/rule.js';
import { counted, firstFew } from '../model/words.js';
import { RULES } from '../rules/index.js';
import { isRuleNote } from './conclude.js';

const FILES_NAMED = 10;
/** A rule's count of what it passed over on purpose, or of what the evidence table shows. */
const ASIDE = /^PTG\d+: .*( not reported|the evidence table says why)\.$/;

const INPUTS: Readonly<Partial<Record<RuleInfo['needs'], string>>> = {
  coverage: 'coverage',
  'coverage-contexts': 'per-test coverage',
  'test-results': 'test results',
  deep: 'deep mode',
  contract: 'a contract',
  triage: 'pull-request data',
};

/** What was compared, and the totals of the evidence that was given. */
export function scopeOf(report: Report): string[] {
  if (report.policy === null) return [];
  const { summary, coverage, test_results: results } = report;
  const files = counted(summary.changed_files, 'changed file');
  return [
    `${files} (${summary.production_files} production, ${summary.test_files} test)`,
    coverage && `${coverage.uncovered_lines} of ${counted(coverage.changed_lines, 'changed line')} uncovered`,
    results && `${results.passed} passed, ${results.failed} failed, ${results.skipped} skipped, ${results.flaky} flaky`,
  ].filter((part) => part !== null);
}

export function rangeOf({ base, head }: Report): string {
  const short = (name: string): string => (/^[0-9a-f]{40,}$/.test(name) ? name.slice(0, 10) : name);
  return base && `${short(base)}...${short(head)}`;
}

export function unreadFilesOf({ files }: Report): ReportedFile[] {
  return files.filter((file) => !file.analysed && file.class !== 'other');
}

/** Evidence that was expected and is missing: rules with no result, and source files that were not read. */
export function gapsOf(report: Report): string[] {
  const unread = unreadFilesOf(report);
  const files = [...groupBy(unread, (file) => file.reason)].map(([reason, group]) => {
    const paths = group.map((file) => `\`${file.path}\``);
    return `${firstFew(paths, FILES_NAMED)}: ${reason}`;
  });
  return [...rulesIn(report, 'inconclusive'), ...files];
}

/** The rules that were not asked to run. */
export function idleRulesOf(report: Report): string[] {
  const switchedOff = RULES.filter(({ id, needs }) => needs !== 'triage' && report.rules[id]?.state === 'off');
  const off = switchedOff.length ? [`${switchedOff.map(({ id }) => id).join(', ')} off in the configuration.`] : [];
  return [...rulesIn(report, 'skipped'), ...off];
}

/** The same in one sentence, which holds no text from the change. */
export function idleSummaryOf({ rules }: Report): string {
  const idle = RULES.filter(
    ({ id, needs }) => rules[id]?.state === 'skipped' || (rules[id]?.state === 'off' && needs !== 'triage'),
  );
  if (idle.length === 0) return '';
  const wanted = distinct(
    idle.filter(({ id }) => rules[id]?.state === 'skipped').flatMap(({ needs }) => INPUTS[needs] ?? []),
  );
  const off = idle.filter(({ id }) => rules[id]?.state === 'off').length;
  const causes = [wanted.length ? `for want of ${wanted.join(', ')}` : '', off ? `${off} switched off` : ''].filter(
    Boolean,
  );
  return `${counted(idle.length, 'rule')} did not run${causes.length ? ` (${causes.join('; ')})` : ''}`;
}

/** The notes that bear on how far the result can be trusted. */
export function notesOf({ notes }: Report): string[] {
  return notes.filter((note) => !isRuleNote(note) && !ASIDE.test(note));
}

/** What was looked at and left unsaid. */
export function asidesOf({ notes, suppressed }: Report): string[] {
  const tally = (why: SuppressedFinding['why'], fate: string): string[] => {
    const count = suppressed.filter((finding) => finding.why === why).length;
    return count ? [`${counted(count, 'finding')} ${fate}.`] : [];
  };
  return [
    ...notes.filter((note) => ASIDE.test(note)),
    ...tally('ignored-path', 'hidden by paths.ignore'),
    ...tally('folded', 'folded into others with the same cause'),
    ...tally('explained', 'explained by the change itself'),
  ];
}

export function minorTitle(minor: readonly ReportedFinding[]): string {
  return `${counted(minor.length, 'finding')} that the change may explain`;
}

/** Points at what did not fit. */
export function moreInJson(count: number, view: View): string {
  return `${count} more in the JSON report${view.reportPath ? `, \`${view.reportPath}\`` : ''}.`;
}

function rulesIn(report: Report, state: RuleState['state']): string[] {
  const rules = Object.entries(report.rules).filter(([, rule]) => rule.state === state);
  return [...groupBy(rules, ([, rule]) => rule.reason)].map(
    ([reason, group]) => `${group.map(([id]) => id).join(', ')} ${state}: ${reason}`,
  );
}

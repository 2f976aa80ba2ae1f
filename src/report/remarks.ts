// The sentences that the text and Markdown reports put around their tables.

import { groupBy } from '../model/collections.js';
import type { Report, RuleState, View } from '../model/report.js';
import { counted, firstFew } from '../model/words.js';
import { RULES } from '../rules/index.js';
import { isRuleNote } from './conclude.js';

const FILES_NAMED = 10;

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

/** Evidence that was expected and is missing: rules with no result, and source files that were not read. */
export function gapsOf(report: Report): string[] {
  const unread = report.files.filter((file) => !file.analysed && file.class !== 'other');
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

export function notesOf({ notes, suppressed }: Report): string[] {
  const ignored = suppressed.filter(({ why }) => why === 'ignored-path').length;
  const folded = suppressed.filter(({ why }) => why === 'folded').length;
  return [
    ...notes.filter((note) => !isRuleNote(note)),
    ...(ignored ? [`${counted(ignored, 'finding')} hidden by paths.ignore.`] : []),
    ...(folded ? [`${counted(folded, 'finding')} folded into others with the same cause.`] : []),
  ];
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

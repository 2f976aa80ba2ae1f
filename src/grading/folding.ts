import { linesOf } from '../model/lines.js';
import type { Candidate } from '../model/rule.js';

/** The things that a finding is about: its test, its functions or its lines. */
type Subjects = (finding: Candidate) => readonly string[];

const test: Subjects = (finding) => (finding.test ? [finding.test] : []);
const functions: Subjects = (finding) => finding.units ?? [];
const firstLine: Subjects = ({ file, line }) => (line === null ? [] : [`${line}:${file}`]);
const everyLine: Subjects = ({ file, line, endLine }) =>
  line === null ? [] : linesOf({ line, endLine: endLine ?? line }).map((each) => `${each}:${file}`);

/** A rule is listed after those that explain it, and the deepest cause comes first in `by`. */
const EXPLANATIONS: readonly { rule: string; about: Subjects; by: readonly string[]; covering: Subjects }[] = [
  { rule: 'PTG004', about: test, by: ['PTG012'], covering: test },
  { rule: 'PTG003', about: test, by: ['PTG012', 'PTG004'], covering: test },
  { rule: 'PTG008', about: test, by: ['PTG012', 'PTG004', 'PTG003'], covering: test },
  { rule: 'PTG007', about: functions, by: ['PTG002', 'PTG005'], covering: functions },
  { rule: 'PTG019', about: functions, by: ['PTG002', 'PTG022', 'PTG005', 'PTG010'], covering: functions },
  { rule: 'PTG006', about: firstLine, by: ['PTG002'], covering: everyLine },
];

/**
 * One cause, one finding: maps each finding that another explains to that other.
 * `byRule` holds the findings that are shown or waived.
 */
export function explanations<Item extends { readonly finding: Candidate }>(
  byRule: ReadonlyMap<string, readonly Item[]>,
): Map<Item, Item> {
  const explained = new Map<Item, Item>();
  for (const { rule, about, by, covering } of EXPLANATIONS) {
    const causes = new Map<string, Item>();
    for (const cause of by.flatMap((id) => byRule.get(id) ?? [])) {
      for (const subject of covering(cause.finding)) if (!causes.has(subject)) causes.set(subject, cause);
    }
    for (const item of byRule.get(rule) ?? []) {
      const found = about(item.finding).map((subject) => causes.get(subject));
      if (found[0] && found.every(Boolean)) explained.set(item, found[0]);
    }
  }
  return explained;
}

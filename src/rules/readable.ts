import type { Change, FileClass } from '../model/change.js';
import type { RuleOutcome } from '../model/rule.js';

/** Marks a rule as inconclusive when a changed file that it needs could not be parsed. */
export function unlessUnread(change: Change, ...classes: FileClass[]): Pick<RuleOutcome, 'inconclusive'> {
  const [first, ...more] = change.files.filter((file) => file.unreadable && classes.includes(file.class));
  if (!first) return {};
  const others = more.length ? ` and ${more.length} more` : '';
  return {
    inconclusive: { extent: 'whole', reason: `${first.path}${others} could not be analysed (${first.reason})` },
  };
}

import type { Change, ChangedFile, FileClass } from './change.js';
import { distinct } from './collections.js';
import type { RuleOutcome } from './rule.js';
import { firstFew } from './words.js';

type Doubt = Pick<RuleOutcome, 'inconclusive'>;

/** For a rule that reads syntax: it is inconclusive when a changed file that it needs was not parsed. */
export function unlessUnread(change: Change, ...classes: FileClass[]): Doubt {
  return {
    ...unlessNoParser(change.files.filter((file) => classes.includes(file.class))),
    ...unlessUnreadable(change, ...classes),
  };
}

/** For a rule that works in any language: it is inconclusive only when a file that it needs could not be read. */
export function unlessUnreadable(change: Change, ...classes: FileClass[]): Doubt {
  const [first, ...more] = change.files.filter((file) => file.unreadable && classes.includes(file.class));
  if (!first) return {};
  const others = more.length ? ` and ${more.length} more` : '';
  return {
    inconclusive: { extent: 'whole', reason: `${first.path}${others} could not be analysed (${first.reason})` },
  };
}

/** A missing parser is nothing that the author can mend, so it never fails the check. */
export function unlessNoParser(files: readonly ChangedFile[]): Doubt {
  const paths = files.filter((file) => file.unparsedLanguage).map((file) => file.path);
  if (paths.length === 0) return {};
  const languages = distinct(files.flatMap((file) => file.unparsedLanguage ?? [])).sort();
  const reason = `no parser for ${languages.join(', ')}, so it did not read ${firstFew(paths, 3)}`;
  return { inconclusive: { extent: 'part', reason, languages } };
}

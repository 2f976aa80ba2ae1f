import type { Change, ChangedFile, FileClass } from './change.js';
import { distinct } from './collections.js';
import type { RuleOutcome } from './rule.js';
import { firstFew } from './words.js';

type Doubt = Pick<RuleOutcome, 'inconclusive'>;

/** For a rule that reads syntax: it is inconclusive when a changed file that it needs was not parsed. */
export function unlessUnread(change: Change, ...classes: FileClass[]): Doubt {
  return failureToRead(change, classes) ?? unlessNoParser(filesOfClass(change, classes));
}

/** Code in a language of which only the name is known has the class `other`, and stands in for production code. */
export function filesOfClass({ files }: Change, classes: readonly string[]): ChangedFile[] {
  return files.filter((file) => classes.includes(isUnjudged(file) ? 'production' : file.class));
}

function isUnjudged(file: ChangedFile): boolean {
  return file.class === 'other' && file.unparsedLanguage !== null;
}

/** For a rule that needs no parser: it is inconclusive only when a file that it needs was not even read as text. */
export function unlessUnreadable(change: Change, ...classes: FileClass[]): Doubt {
  return failureToRead(change, classes) ?? unlessNoParser(filesOfClass(change, classes).filter(isUnjudged));
}

function failureToRead(change: Change, classes: readonly FileClass[]): Doubt | null {
  const [first, ...more] = change.files.filter((file) => file.unreadable && classes.includes(file.class));
  if (!first) return null;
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

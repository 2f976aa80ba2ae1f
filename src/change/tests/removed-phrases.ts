import { type Comparison, type FileDiff, linesRemovedBy } from '../../model/repository.js';

/** Two words or more between quotes, or as a plain pattern. */
const PHRASE = /(?<=["'`/])[A-Za-z][\w.,!?-]*(?: [\w.,!?-]+){1,30}(?=["'`/])/g;
const LEAST_LENGTH = 10;
const COMPONENT = /\.([jt]sx|vue|svelte)$/;
const COMMENT = /(^|\s)\/\/|\/\*|^\s*\*|<!--/;
/** The message of an error that is no longer raised is what a deleted check would have shown. */
const RAISES = /\b(raise|throw)\b|(Error|Exception)\(/;

const flatten = (texts: readonly string[]): string => texts.join(' ').replace(/\s+/g, ' ').toLowerCase();

/** Text that the changed components no longer show, because the lines that held it were taken out and not reworded. */
export class RemovedPhrases {
  private readonly removed: string;
  private readonly kept: string;

  constructor(files: readonly FileDiff[], { base, head }: Comparison) {
    const cuts = files
      .filter(({ oldPath }) => COMPONENT.test(oldPath))
      .flatMap(({ oldPath, hunks }) => {
        const lines = (base.text(oldPath) ?? '').split('\n');
        return hunks
          .filter(({ oldCount, newCount }) => newCount * 2 < oldCount)
          .flatMap((hunk) => linesRemovedBy(hunk, lines))
          .filter((line, index, all) => !COMMENT.test(line) && !RAISES.test(`${all[index - 1]} ${line}`));
      });
    // A mark before each piece of text lets a phrase match only from its start.
    this.removed = flatten(cuts.map((line) => `\0${line.trim()}`.replace(/["'`>}] ?/g, '\0')));
    this.kept = this.removed && flatten(files.map(({ path }) => head.text(path) ?? ''));
  }

  isIn(source: string): boolean {
    const phrases = this.removed ? (source.toLowerCase().match(PHRASE) ?? []) : [];
    return phrases.some(
      (phrase) => phrase.length >= LEAST_LENGTH && this.removed.includes(`\0${phrase}`) && !this.kept.includes(phrase),
    );
  }
}

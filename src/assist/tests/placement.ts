import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import type { Change } from '../../model/change.js';
import type { JudgedProbe } from '../../model/probes.js';
import { wordsOf } from '../../model/words.js';

export interface DraftPlacement {
  /** A new file, so that a draft can alter no test and the patches of a run never conflict. */
  readonly path: string;
  /** The test file that it is named after, and that shows the model the style. */
  readonly example: string;
}

/** Beside the tests that ran the survivor's line, or else beside the nearest there are. Null where a runner would not look. */
export function placeDraft({ result, ranBy, label, key }: JudgedProbe, change: Change): DraftPlacement | null {
  const { head } = change;
  const unit = change.units.find(({ id }) => id === result.unit);
  const language = head.languageOf(result.file);
  const sharedFolders = (path: string): number =>
    path.split('/').findIndex((folder, index) => folder !== result.file.split('/')[index]);
  const examples = [
    ...ranBy.map((name) => name.split('::')[0] ?? ''),
    ...(unit ? change.evidenceFor(unit).related.map(({ test }) => test.path) : []),
    ...head.tree.paths
      .filter((path) => head.classOf(path) === 'test')
      .sort((left, right) => sharedFolders(right) - sharedFolders(left)),
  ];
  const digest = createHash('sha256').update(`${result.file}:${key}`).digest('hex').slice(0, 4);
  const words = [...(wordsOf(label).match(/[a-z\d]+/g) ?? []).slice(-3), digest];
  for (const example of examples) {
    if (head.languageOf(example) !== language || !head.tree.has(example) || !head.collects(example)) continue;
    const path = withWords(head.classOf(example) === 'test' ? example : outsideSources(example), words);
    if (!head.tree.has(path) && head.classOf(path) === 'test' && head.collects(path)) return { path, example };
  }
  return null;
}

/** For tests that stand in a production file: `shop/src/cart.rs` gives `shop/tests/cart.rs`. */
function outsideSources(path: string): string {
  return posix.join(path.replace(/(^|\/)src\/.*/, '$1'), 'tests', posix.basename(path));
}

// The words go before what marks a test:
//   cart.test.ts → cart_total_1f3a.test.ts; CartTest.java → CartTotal1f3aTest.java
function withWords(path: string, words: readonly string[]): string {
  const [, stem = '', ending = ''] = /^(.+?)((?:_test|Tests?|IT)?\..*)$/.exec(posix.basename(path)) ?? [];
  const joined = words.map((word) =>
    /^[A-Z]/.test(stem) ? word.replace(/^./, (first) => first.toUpperCase()) : `_${word}`,
  );
  return posix.join(posix.dirname(path), stem + joined.join('') + ending);
}

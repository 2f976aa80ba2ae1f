import type { Change } from '../../model/change.js';
import { type Definition, symbolOf } from '../../model/facts.js';
import { wordsIn } from '../../model/words.js';
import { has, ownersOf } from '../symbols/outline.js';

export interface ChangedTests {
  /** New and edited tests, and those of the same file that use an edited helper, table or hook. */
  readonly tests: ReadonlySet<Definition>;
  /** Those without the ones that only stand beside an edited hook or statement, and all edited test code. */
  readonly aimed: ReadonlySet<Definition>;
  /** A helper or fixture that other files use is edited, so that more tests may do something new. */
  readonly sharedSupportChanged: boolean;
}

export function changedTestsOf({ files, base, head, touchedTests }: Change): ChangedTests {
  const tests = new Set(touchedTests.map(({ test }) => test));
  const aimed = new Set(tests);
  let sharedSupportChanged = false;
  for (const { path, oldPath, analysed } of files) {
    if (!analysed || !head.holdsTestCode(path)) continue;
    const old = base.facts(oldPath)?.definitions ?? [];
    const [oldTexts, oldSymbols] = [new Set(old.map(({ text }) => text)), new Set(old.map(symbolOf))];
    const all = head.facts(path)?.definitions.filter((found) => head.roleOf(found) === 'test') ?? [];
    const edited = all.filter((found) => found.kind !== 'test' && !oldTexts.has(found.text));
    const own = old.length ? head.testsIn(path) : [];
    if (!head.testsIn(path).length)
      sharedSupportChanged ||= edited.some((found) => oldSymbols.has(symbolOf(found)) || has(found, 'hook'));
    const affected = withUsers(edited, all);
    for (const found of edited) aimed.add(found);
    for (const test of own) if (affected.has(test)) aimed.add(test);
    const surrounding = [...affected].filter((found) => found.kind === 'code' || has(found, 'hook'));
    for (const test of own) {
      const owners = ownersOf(test);
      const isSurrounded = surrounding.some(({ owner }) => !owner || owners.includes(owner));
      if (isSurrounded || [test, ...owners].some((part) => affected.has(part))) tests.add(test);
    }
  }
  return { tests, aimed, sharedSupportChanged };
}

/** With the definitions of the file that name one of them, directly or through others. */
function withUsers(edited: readonly Definition[], all: readonly Definition[]): Set<Definition> {
  const found = new Set(edited);
  for (let fresh = edited; fresh.length; ) {
    const names = new Set(fresh.flatMap(({ kind, name }) => (kind === 'test' || kind === 'suite' ? [] : [name])));
    fresh = all.filter((user) => !found.has(user) && wordsIn(user.text).some((word) => names.has(word)));
    for (const user of fresh) found.add(user);
  }
  return found;
}

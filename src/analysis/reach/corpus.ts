import { posix } from 'node:path';
import type { Project } from '../../model/change.js';
import { groupBy, memoize, memoizeWeakly, once } from '../../model/collections.js';
import type { Sources, Tier } from '../../model/escapes.js';
import type { Definition } from '../../model/facts.js';
import type { LanguageEntry } from '../../model/language.js';
import type { Tree } from '../../model/repository.js';
import { conventionsOf, hasPathRole, languageEntryOf } from '../classify.js';
import { definitionsAt } from '../symbols/outline.js';
import { Closeness, CROWD } from './closeness.js';
import { holdsWord, WordIndex } from './word-index.js';

/** Files are read in batches that grow, since most searches end in the first few. */
const FIRST_BATCH = 24;
const BATCH_GROWTH = 8;
const READ_AT_ONCE = 100;
/** An index of all words costs about as much as this many searches without one. */
const SCANS_BEFORE_INDEX = 40;
const WORD = /[\w$]+/;

/** The name by which other files import a module. */
export function stemOf(path: string): string {
  const { name, dir } = posix.parse(path);
  return name === conventionsOf(path)?.folderModule ? posix.basename(dir) || name : name;
}

/** The stem of a test file without the words that mark it as one. */
export function subjectStemOf(path: string): string {
  return stemOf(path)
    .replace(/^Test(?=[A-Z])|(?<=[a-zA-Z\d])(Tests?|TestCase)$|(?<=[a-z\d])IT$/, '')
    .toLowerCase()
    .replace(/^tests?_|[._-](test|spec)s?$/, '')
    .replace(/^_+/, '');
}

/** The files of one language and tier. */
class FileGroup {
  /** Files looked at or ranked so far. */
  visits = 0;
  index: WordIndex | null = null;

  constructor(readonly paths: readonly string[]) {}

  readonly byStem = once(() => groupBy(this.paths, subjectStemOf));
}

/** Narrows the repository by name before anything is parsed. */
export class Corpus implements Sources {
  private readonly read = new Set<string>();
  private readonly closeness: Closeness;
  /** Bytes searched so far, by which a search knows when to give up. */
  scanned = 0;

  constructor(
    private readonly project: Project,
    private readonly changed: ReadonlySet<string>,
  ) {
    this.closeness = new Closeness(changed, subjectStemOf);
  }

  get tree(): Tree {
    return this.project.tree;
  }

  /** The files of one tier in the language of `near`, the changed ones first. */
  files(near: string, tier: Tier): readonly string[] {
    return this.group(near, tier).paths;
  }

  /** Where a language keeps tests beside code, any production file may hold both. */
  tiersOf(path: string): readonly Tier[] {
    const fileClass = this.project.classOf(path);
    if (fileClass === 'test') return ['test'];
    return fileClass === 'production' && languageEntryOf(path)?.inlineTestsHint ? ['test', 'code'] : ['code'];
  }

  /** The test files that are named after a module; of a crowd, the closest. */
  namesakes(path: string): readonly string[] {
    const all = this.group(path, 'test').byStem().get(subjectStemOf(path)) ?? [];
    if (all.length <= CROWD) return this.closeness.rank(all, path);
    const closest: string[] = [];
    for (const namesake of this.closeness.rankCrowd(all, path)) if (closest.push(namesake) === CROWD) break;
    return closest;
  }

  /** The production files that a test file is named after. */
  namesakesOfTest(path: string): readonly string[] {
    return this.group(path, 'code').byStem().get(subjectStemOf(path))?.slice(0, FIRST_BATCH) ?? [];
  }

  /** Those of `files` that hold the word, the likeliest to use `near` first. They are read only as far as the caller goes. */
  *mentioning(word: string, near: string, tier: Tier): Generator<string> {
    const group = this.group(near, tier);
    if (group.visits > group.paths.length * SCANS_BEFORE_INDEX) group.index ??= new WordIndex(group.paths, this.tree);
    const [part = ''] = word.match(WORD) ?? [];
    const candidates = group.index?.filesWith(part) ?? group.paths;
    group.visits += candidates.length / 2;
    const inTurn =
      group.index && candidates.length > CROWD
        ? this.closeness.rankCrowd(candidates, near)
        : this.readInTurn(this.ranked(candidates)(near));
    for (const path of inTurn) {
      group.visits += 1 / 2;
      if ((group.index && part === word) || this.mentions(path, word)) yield path;
    }
  }

  *readInTurn(paths: readonly string[]): Generator<string> {
    for (const [index, path] of paths.entries()) {
      if (!this.read.has(path)) {
        const batch =
          paths.length <= READ_AT_ONCE
            ? paths
            : paths.slice(index, index + Math.max(FIRST_BATCH, index * BATCH_GROWTH));
        this.project.tree.preload(batch);
        for (const member of batch) this.read.add(member);
      }
      yield path;
    }
  }

  mentions(path: string, word: string): boolean {
    this.scanned += this.tree.bytes(path)?.length ?? 0;
    return this.scanFor(word)(path);
  }

  /** The definitions of a file whose source matches. */
  definitionsMatching(path: string, pattern: RegExp): Definition[] {
    const facts = this.project.facts(path);
    if (!facts) return [];
    const everywhere = new RegExp(pattern, pattern.global ? pattern.flags : `${pattern.flags}g`);
    return [...new Set([...facts.text.matchAll(everywhere)].flatMap((match) => definitionsAt(facts, match.index)))];
  }

  /** Several searches ask for the same word, and from the same module. */
  private readonly scanFor = memoize((word: string) => {
    const bytes = Buffer.from(word);
    return memoize((path: string) => holdsWord(this.tree.bytes(path), bytes));
  });

  private readonly ranked = memoizeWeakly((paths: readonly string[]) =>
    memoize((near: string) => this.closeness.rank(paths, near)),
  );

  private group(near: string, tier: Tier): FileGroup {
    return this.groupsOf(languageEntryOf(near))[tier];
  }

  private readonly groupsOf = memoize((language: LanguageEntry | undefined): Record<Tier, FileGroup> => {
    const ours = this.tree.paths.filter(
      (path) => language && languageEntryOf(path) === language && !hasPathRole(path, 'unsearched'),
    );
    const paths: Record<Tier, string[]> = { test: [], code: [] };
    for (const path of [
      ...ours.filter((file) => this.changed.has(file)),
      ...ours.filter((file) => !this.changed.has(file)),
    ])
      for (const tier of this.tiersOf(path)) paths[tier].push(path);
    return { test: new FileGroup(paths.test), code: new FileGroup(paths.code) };
  });
}

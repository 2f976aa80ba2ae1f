import { posix } from 'node:path';
import type { Project } from '../../model/change.js';
import { append, groupBy, once } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { languageEntryOf } from '../project.js';
import { definitionsAt } from '../symbols/outline.js';
import { Closeness, CROWD } from './closeness.js';

/** Files are read in batches that grow, since most searches end in the first few. */
const FIRST_BATCH = 24;
const BATCH_GROWTH = 8;
const SMALL_SHELF = 100;
/** An index of all words costs about as much as this many searches without one. */
const SCANS_BEFORE_INDEX = 40;
const WORD = /[\w$]+/g;
const NOT_OURS = /(^|\/)(node_modules|site-packages|dist|\.[^/]+)\/|\.d\.[cm]?ts$|\.min\.js$/;

export type Tier = 'test' | 'code';

/** The name by which other files import a module. */
export function stemOf(path: string): string {
  const { name, dir } = posix.parse(path);
  return /^(__init__|index|mod)$/.test(name) ? posix.basename(dir) || name : name;
}

/** The stem of a test file without the words that mark it as one. */
export function subjectStemOf(path: string): string {
  return stemOf(path)
    .toLowerCase()
    .replace(/^tests?_|[._-](test|spec)s?$/, '')
    .replace(/^_+/, '');
}

export function wordPattern(word: string): RegExp {
  return new RegExp(`(?<![\\w$])${word.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}(?![\\w$])`, 'g');
}

function isWordByte(byte: number | undefined): boolean {
  return byte !== undefined && /[\w$]/.test(String.fromCharCode(byte));
}

export function holdsWord(bytes: Buffer | undefined, word: string): boolean {
  if (!bytes || !word) return false;
  const length = Buffer.byteLength(word);
  for (let at = bytes.indexOf(word); at >= 0; at = bytes.indexOf(word, at + length)) {
    if (!isWordByte(bytes[at - 1]) && !isWordByte(bytes[at + length])) return true;
  }
  return false;
}

/** The files of one language and tier. */
class Shelf {
  /** Files looked at or ranked so far. */
  visits = 0;
  index: Map<string, string[]> | null = null;

  constructor(readonly paths: readonly string[]) {}

  readonly byStem = once(() => groupBy(this.paths, subjectStemOf));
}

/** Narrows the repository by name before anything is parsed. */
export class Corpus {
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

  /** The files of one tier in the language of `near`, the changed ones first. */
  files(near: string, tier: Tier): readonly string[] {
    return this.shelf(near, tier).paths;
  }

  /** The test files that are named after a module; of a crowd, the closest. */
  namesakes(path: string): readonly string[] {
    const all = this.shelf(path, 'test').byStem().get(subjectStemOf(path)) ?? [];
    if (all.length <= CROWD) return this.closeness.rank(all, path);
    const closest: string[] = [];
    for (const namesake of this.closeness.rankCrowd(all, path)) if (closest.push(namesake) === CROWD) break;
    return closest;
  }

  /** Those of `files` that hold the word, the likeliest to use `near` first. They are read only as far as the caller goes. */
  *mentioning(word: string, near: string, tier: Tier): Generator<string> {
    const shelf = this.shelf(near, tier);
    if (shelf.visits > shelf.paths.length * SCANS_BEFORE_INDEX) shelf.index ??= this.indexOf(shelf.paths);
    const [part = ''] = word.match(WORD) ?? [];
    const candidates = shelf.index ? (shelf.index.get(part) ?? []) : shelf.paths;
    shelf.visits += candidates.length / 2;
    const inTurn =
      shelf.index && candidates.length > CROWD
        ? this.closeness.rankCrowd(candidates, near)
        : this.readInTurn(this.closeness.rank(candidates, near));
    for (const path of inTurn) {
      shelf.visits += 1 / 2;
      if ((shelf.index && part === word) || this.mentions(path, word)) yield path;
    }
  }

  *readInTurn(paths: readonly string[]): Generator<string> {
    for (const [index, path] of paths.entries()) {
      if (!this.read.has(path)) {
        const batch =
          paths.length <= SMALL_SHELF ? paths : paths.slice(index, index + Math.max(FIRST_BATCH, index * BATCH_GROWTH));
        this.project.tree.preload(batch);
        for (const member of batch) this.read.add(member);
      }
      yield path;
    }
  }

  mentions(path: string, word: string): boolean {
    const bytes = this.project.tree.bytes(path);
    this.scanned += bytes?.length ?? 0;
    return holdsWord(bytes, word);
  }

  /** The definitions of a file whose source matches. */
  definitionsMatching(path: string, pattern: RegExp): Definition[] {
    const facts = this.project.facts(path);
    if (!facts) return [];
    const everywhere = new RegExp(pattern, pattern.global ? pattern.flags : `${pattern.flags}g`);
    return [...new Set([...facts.text.matchAll(everywhere)].flatMap((match) => definitionsAt(facts, match.index)))];
  }

  private indexOf(paths: readonly string[]): Map<string, string[]> {
    const index = new Map<string, string[]>();
    this.project.tree.preload(paths);
    for (const path of paths) {
      this.read.add(path);
      for (const word of new Set(this.project.tree.bytes(path)?.toString().match(WORD))) append(index, word, path);
    }
    return index;
  }

  private shelf(near: string, tier: Tier): Shelf {
    return this.shelves().get(`${languageEntryOf(near)?.name} ${tier}`) ?? new Shelf([]);
  }

  private readonly shelves = once(() => {
    const ours = this.project.tree.paths.filter((path) => languageEntryOf(path) && !NOT_OURS.test(path));
    const groups = groupBy(
      [...ours.filter((path) => this.changed.has(path)), ...ours.filter((path) => !this.changed.has(path))],
      (path) => `${languageEntryOf(path)?.name} ${this.project.classOf(path) === 'test' ? 'test' : 'code'}`,
    );
    return new Map([...groups].map(([key, paths]) => [key, new Shelf(paths)]));
  });
}

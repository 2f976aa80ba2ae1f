import { posix } from 'node:path';
import type { Project } from '../../model/change.js';
import { groupBy, memoize, once } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { definitionsAt } from '../names/outline.js';
import { languageEntryOf } from '../project.js';

/** Files are read in batches that grow, since most searches end in the first few. */
const FIRST_BATCH = 24;
const BATCH_GROWTH = 8;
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

/** Narrows the repository by name before anything is parsed. */
export class Corpus {
  private readonly read = new Set<string>();
  /** Bytes searched so far, by which a search knows when to give up. */
  scanned = 0;

  constructor(
    private readonly project: Project,
    private readonly changed: ReadonlySet<string>,
  ) {}

  /** The files of one tier in the language of `near`, the likeliest to use it first. */
  files(near: string, tier: Tier): readonly string[] {
    return this.ordered(near)(tier);
  }

  /** Those of `files` that hold the word. They are read only as far as the caller goes. */
  *mentioning(word: string, near: string, tier: Tier): Generator<string> {
    for (const path of this.readInTurn(this.files(near, tier))) if (this.mentions(path, word)) yield path;
  }

  *readInTurn(paths: readonly string[]): Generator<string> {
    for (const [index, path] of paths.entries()) {
      if (!this.read.has(path)) {
        const batch = paths.slice(index, index + Math.max(FIRST_BATCH, index * BATCH_GROWTH));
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

  private readonly byLanguageAndTier = once(() =>
    groupBy(
      this.project.tree.paths.filter((path) => languageEntryOf(path) && !NOT_OURS.test(path)),
      (path) => `${languageEntryOf(path)?.name} ${this.project.classOf(path) === 'test' ? 'test' : 'code'}`,
    ),
  );

  private readonly subjectStem = memoize(subjectStemOf);

  private readonly ordered = memoize((near: string) =>
    memoize((tier: Tier): string[] => {
      const stem = this.subjectStem(near);
      const folders = new Set(posix.dirname(near).split('/'));
      const closeness = (path: string): number => {
        const own = this.subjectStem(path);
        const shared = path.split('/').filter((folder) => folders.has(folder)).length;
        const byName = own === stem ? 100 : own.includes(stem) ? 50 : 0;
        return (path === near ? 1000 : 0) + (this.changed.has(path) ? 200 : 0) + byName + shared;
      };
      return (this.byLanguageAndTier().get(`${languageEntryOf(near)?.name} ${tier}`) ?? [])
        .map((path) => ({ path, score: closeness(path) }))
        .sort((left, right) => right.score - left.score)
        .map(({ path }) => path);
    }),
  );
}

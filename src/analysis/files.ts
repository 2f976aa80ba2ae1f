import { languageNameOf } from '../languages/no-parser/text.js';
import type { FileClass, Project } from '../model/change.js';
import { memoizeWeakly } from '../model/collections.js';
import { type FileDiff, linesRemovedBy, type Tree } from '../model/repository.js';
import { type FileSides, withoutUnchanged } from './behaviour/pairing.js';
import { hasGeneratedName, isInProduct, isSource, languageEntryOf } from './classify.js';
import { isGenerated } from './generated.js';

/** A changed file, with the definitions whose text differs. */
export interface ReadFile extends FileDiff, FileSides {
  readonly class: FileClass;
  readonly oldClass: FileClass;
  readonly generated: boolean;
  /** `parsed` on both sides; `plain` for source with no parser; `unread` where parsing failed. */
  readonly state: 'parsed' | 'plain' | 'unread' | 'no-source';
  readonly reason: string | null;
}

export function readFile(file: FileDiff, base: Project, head: Project): ReadFile {
  const link = head.classOf(file.path) === 'other' ? codeLinksIn(head).get(file.path) : undefined;
  const marked = head.classOf(file.path) === 'production' && isGenerated(file, base.tree, head.tree);
  const oldClass = marked || file.status === 'added' ? 'other' : base.classOf(file.oldPath);
  const newClass = marked || file.status === 'deleted' ? oldClass : head.classOf(link ?? file.path);
  const generated = marked || (newClass === 'other' && hasGeneratedName(file.path));
  const result = (state: ReadFile['state'], reason: string | null, sides: Partial<FileSides> = {}): ReadFile => ({
    ...file,
    before: [],
    after: [],
    ...sides,
    class: newClass,
    oldClass,
    generated,
    state,
    reason,
  });
  if (link) return result('unread', `it is run through the link ${link}`);
  if (newClass === 'other' && isUnjudgedCode(file, base.tree, head.tree))
    return result('no-source', 'its language has no parser');
  if (newClass === 'other' && oldClass === 'other')
    return result('no-source', generated ? 'it is generated' : 'it is neither production nor test code');
  if (!isSource(file.path) && !isSource(file.oldPath)) return result('no-source', 'it is data for tests');
  if (head.tree.links().has(file.path)) return result('unread', 'it is a link');
  if (!languageEntryOf(file.path) && !languageEntryOf(file.oldPath)) {
    return file.binary
      ? result('unread', 'it is not text')
      : result('plain', 'its language has no parser, so it is compared as text');
  }
  if (hidesEdit(file, base.tree, head.tree)) return result('unread', 'it changes in bytes that are not UTF-8');
  const old = oldClass === 'other' ? undefined : base.facts(file.oldPath);
  const current = file.status === 'deleted' || newClass === 'other' ? undefined : head.facts(file.path);
  const sides = withoutUnchanged({
    path: file.path,
    before: old?.definitions ?? [],
    after: current?.definitions ?? [],
  });
  const problemOf = (whole: string | null | undefined, parts: FileSides['after']): string | undefined =>
    whole ?? parts.map((part) => part.detail().problem).find(Boolean);
  const [was, is] = [problemOf(old?.problem, sides.before), problemOf(current?.problem, sides.after)];
  if (is || (file.binary && file.status !== 'deleted')) return result('unread', is ?? 'it is not text');
  return was ? result('unread', `in the base, ${was}`) : result('parsed', null, sides);
}

/** The product's code, in a language of which only the name is known. No rule judges it, and the report says so. */
export function isUnjudgedCode(file: FileDiff, base: Tree, head: Tree): boolean {
  const { path, binary } = file;
  const isOnlyNamed = !binary && !isSource(path) && languageNameOf(path) !== undefined;
  return isOnlyNamed && isInProduct(path, head) && !isGenerated(file, base, head);
}

/** The links of the head that are code themselves, by the file that they lead to. */
const codeLinksIn = memoizeWeakly((project: Project): ReadonlyMap<string | null, string> => {
  const links = [...project.tree.links()].filter(([link]) => isSource(link) && project.classOf(link) !== 'other');
  return new Map(links.map(([link, target]) => [target, link]));
});

/** Bytes that are not UTF-8 all decode to one character, so an edit among them leaves the text as it was. */
function hidesEdit({ path, oldPath, hunks }: FileDiff, base: Tree, head: Tree): boolean {
  const text = head.text(path);
  if (!text?.includes('\ufffd')) return false;
  const [old, current] = [(base.text(oldPath) ?? '').split('\n'), text.split('\n')];
  return hunks.some((hunk) => {
    const added = current.slice(hunk.newStart - 1, hunk.newStart - 1 + hunk.newCount).join('\n');
    return added.includes('\ufffd') && added === linesRemovedBy(hunk, old).join('\n');
  });
}

import type { FileClass, Project } from '../model/change.js';
import type { FileDiff } from '../model/repository.js';
import { type FileSides, withoutUnchanged } from './behaviour/pairing.js';
import { isSource, looksGenerated, TELLING_LENGTH } from './classify.js';
import { languageEntryOf } from './project.js';

/** A changed file, with the definitions whose text differs. */
export interface ReadFile extends FileDiff, FileSides {
  readonly class: FileClass;
  readonly oldClass: FileClass;
  /** `parsed` on both sides; `plain` for source with no parser; `unread` where parsing failed. */
  readonly state: 'parsed' | 'plain' | 'unread' | 'no-source';
  readonly reason: string | null;
}

export function readFile(file: FileDiff, base: Project, head: Project): ReadFile {
  const oldClass = file.status === 'added' ? 'other' : classOf(file.oldPath, base);
  const newClass = file.status === 'deleted' ? oldClass : classOf(file.path, head);
  const result = (state: ReadFile['state'], reason: string | null, sides: Partial<FileSides> = {}): ReadFile => ({
    ...file,
    before: [],
    after: [],
    ...sides,
    class: newClass,
    oldClass,
    state,
    reason,
  });
  if (newClass === 'other' && oldClass === 'other')
    return result('no-source', 'it is neither production nor test code');
  if (!isSource(file.path) && !isSource(file.oldPath)) return result('no-source', 'it is data for tests');
  const linked = file.status !== 'deleted' && !head.tree.has(file.path);
  if (linked) return result('no-source', 'it is a link');
  if (!languageEntryOf(file.path) && !languageEntryOf(file.oldPath)) {
    return file.binary
      ? result('unread', 'it is not text')
      : result('plain', 'its language has no parser, so it is compared as text');
  }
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

function classOf(path: string, project: Project): FileClass {
  const byPath = project.classOf(path);
  return byPath === 'production' && looksGenerated(project.tree.bytes(path)?.toString('utf8', 0, TELLING_LENGTH) ?? '')
    ? 'other'
    : byPath;
}

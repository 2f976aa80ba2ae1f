import { findRule } from '../config/rules.js';
import type { Change, Project } from '../model/change.js';
import { memoize, once } from '../model/collections.js';
import { addedLines, type FileDiff } from '../model/repository.js';

const MARK = 'ptg-ignore';
const WAIVER = /ptg-ignore\[([^[\]]*)\]\s*(?::(.*?)(?=ptg-ignore\[|$))?/gm;
const COMMENT_START = /#|\/\/|\/\*/;

export interface Waiver {
  /** Empty where none is given. */
  readonly reason: string;
  /** The change adds it, as opposed to moving it or editing its line. */
  readonly isNew: boolean;
}

/** The waiver of a rule at a line of the head. */
export type WaiverLookup = (ruleId: string, path: string, line: number) => Waiver | undefined;

export function waiversIn({ base, head, files }: Change): WaiverLookup {
  const inHead = memoize((path: string) => readWaivers(head, path));
  const added = memoize((path: string) => new Set(files.filter((file) => file.path === path).flatMap(addedLines)));
  const removed = once(() => new Set(files.flatMap((file) => removedWaivers(base, file))));
  return (ruleId, path, line) => {
    const reasonAt = (at: number): string | undefined => inHead(path).get(`${ruleId}:${at}`);
    const at = reasonAt(line) || reasonAt(line - 1) === undefined ? line : line - 1;
    const reason = reasonAt(at);
    if (reason === undefined) return undefined;
    return { reason, isNew: added(path).has(at) && !removed().has(`${ruleId}:${reason}`) };
  };
}

/** As `rule:reason`. */
function removedWaivers(base: Project, { oldPath, hunks }: FileDiff): string[] {
  const removals = hunks.filter(({ oldCount }) => oldCount > 0);
  if (removals.length === 0) return [];
  return [...readWaivers(base, oldPath)].flatMap(([place, reason]) => {
    const [id, line] = place.split(':');
    const isRemoved = removals.some(
      ({ oldStart, oldCount }) => oldStart <= Number(line) && Number(line) < oldStart + oldCount,
    );
    return isRemoved ? [`${id}:${reason}`] : [];
  });
}

/** Reasons by `rule:line`. */
function readWaivers(side: Project, path: string): Map<string, string> {
  const waivers = new Map<string, string>();
  if (!side.tree.text(path)?.includes(MARK)) return waivers;
  for (const { line, text } of commentLines(side, path)) {
    for (const [, names = '', reason = ''] of text.matchAll(WAIVER)) {
      for (const name of names.split(',')) {
        const rule = findRule(name);
        if (rule) waivers.set(`${rule.id}:${line}`, reason.replace(/(\*\/|#|\/\/)\s*$/, '').trim());
      }
    }
  }
  return waivers;
}

// A parser knows a comment from a string that looks like one. Without it, a comment runs from its mark to the line's end.
function commentLines(side: Project, path: string): { line: number; text: string }[] {
  const facts = side.facts(path);
  if (facts && facts.problem === null) {
    return facts.comments().map(({ endLine, text }) => ({ line: endLine, text }));
  }
  return (side.tree.text(path) ?? '').split('\n').flatMap((text, index) => {
    const start = text.search(COMMENT_START);
    return start < 0 ? [] : [{ line: index + 1, text: text.slice(start) }];
  });
}

import { findRule } from '../config/rules.js';
import type { Project } from '../model/change.js';

const MARK = 'ptg-ignore';
const WAIVER = /ptg-ignore\[([^[\]]*)\]\s*(?::(.*?)(?=ptg-ignore\[|$))?/gm;
const COMMENT_START = /#|\/\/|\/\*/;

/** The reason given for waiving a rule at a line of the head: empty where there is none, undefined with no waiver. */
export type WaiverLookup = (ruleId: string, path: string, line: number) => string | undefined;

export function waiversIn(head: Project): WaiverLookup {
  const files = new Map<string, ReadonlyMap<string, string>>();
  return (ruleId, path, line) => {
    const waivers = files.get(path) ?? readWaivers(head, path);
    files.set(path, waivers);
    const own = waivers.get(`${ruleId}:${line}`);
    return own || (waivers.get(`${ruleId}:${line - 1}`) ?? own);
  };
}

/** Reasons by `rule:line`. */
function readWaivers(head: Project, path: string): Map<string, string> {
  const waivers = new Map<string, string>();
  if (!head.tree.text(path)?.includes(MARK)) return waivers;
  for (const { line, text } of commentLines(head, path)) {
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
function commentLines(head: Project, path: string): { line: number; text: string }[] {
  const facts = head.facts(path);
  if (facts && facts.problem === null) {
    return facts.comments().map(({ endLine, text }) => ({ line: endLine, text }));
  }
  return (head.tree.text(path) ?? '').split('\n').flatMap((text, index) => {
    const start = text.search(COMMENT_START);
    return start < 0 ? [] : [{ line: index + 1, text: text.slice(start) }];
  });
}

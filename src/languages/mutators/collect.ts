import { type Mutation, rankOf } from '../../model/mutation.js';
import type { Edit, Offsets, Site } from './edit.js';
import { hintOf } from './hints.js';

/** What a language supplies to have its files mutated. */
export interface Mutators<Node> {
  /** Each gives the edits of one node, not of those below it. */
  readonly mutators: readonly ((site: Site<Node>) => Edit[])[];
  childrenOf(node: Node): readonly Node[];
  offsetsOf(node: Node): Offsets;
  /** Code that no test should be asked to pin down. Nothing in it is edited. */
  isArid(site: Site<Node>): boolean;
  /** Whether this node runs only when something is called, as a function's body does. */
  isDeferred(site: Site<Node>): boolean;
  /** A line break that may follow the edit without changing the meaning, or '' where there is none. */
  lineBreakAfter(edit: Edit, text: string): string;
}

/** The distinct edits on the wanted lines, in source order. */
export function collectMutations<Node>(
  language: Mutators<Node>,
  roots: readonly Node[],
  text: string,
  lines: ReadonlySet<number>,
): Mutation[] {
  const wanted = wantedRanges(text, lines);
  const touches = ({ start, end }: Offsets): boolean => wanted.some((range) => range.start < end && start < range.end);
  const found = new Map<string, Edit & { atLoad: boolean }>();
  const pending = roots.map((node) => ({ site: { node, parent: undefined, text } as Site<Node>, deferred: false }));
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { site } = next;
    if (!touches(language.offsetsOf(site.node)) || language.isArid(site)) continue;
    const deferred = next.deferred || language.isDeferred(site);
    for (const edit of language.mutators.flatMap((mutate) => mutate(site))) {
      const { kind, start, end, replacement, about = { start, end: start + 1 } } = edit;
      if (!touches(about) || replacement === text.slice(start, end)) continue;
      const key = `${start}:${end}:${replacement}`;
      const same = found.get(key);
      if (same && rankOf(same) <= rankOf(edit)) continue;
      found.set(key, { ...edit, atLoad: !deferred && kind !== 'emptied-body' });
    }
    for (const node of language.childrenOf(site.node)) pending.push({ site: { node, parent: site, text }, deferred });
  }

  let [line, counted] = [1, 0];
  return [...found.values()]
    .sort((left, right) => left.start - right.start || rankOf(left) - rankOf(right))
    .map((edit) => {
      const { kind, start, end, atLoad } = edit;
      line += breaksIn(text.slice(counted, start));
      counted = start;
      const replaced = breaksIn(text.slice(start, end));
      const padding = language.lineBreakAfter(edit, text).repeat(Math.max(0, replaced - breaksIn(edit.replacement)));
      const replacement = edit.replacement + padding;
      return { kind, start, end, replacement, line, endLine: line + replaced, atLoad, hint: hintOf(edit, text) };
    });
}

const breaksIn = (text: string): number => text.split('\n').length - 1;

/** One range for each run of wanted lines. */
function wantedRanges(text: string, lines: ReadonlySet<number>): Offsets[] {
  const ranges: { start: number; end: number }[] = [];
  let start = 0;
  for (const [index, content] of text.split('\n').entries()) {
    const end = start + content.length + 1;
    const last = ranges.at(-1);
    if (lines.has(index + 1)) {
      if (last?.end === start) last.end = end;
      else ranges.push({ start, end });
    }
    start = end;
  }
  return ranges;
}

import type { MutationKind } from '../../model/mutation.js';

/** Offsets into the text; `end` is past the last character. */
export interface Offsets {
  readonly start: number;
  readonly end: number;
}

/** A mutation as a mutator proposes it. */
export interface Edit extends Offsets {
  readonly kind: MutationKind;
  readonly replacement: string;
  /** The code that the hint names. By default, the replaced text. */
  readonly subject?: string;
  /** Instead of its kind's hint. */
  readonly hint?: string;
  /** It is offered if any line of this range is wanted. By default, only if its own first line is. */
  readonly about?: Offsets;
}

/** A node, with the way to it from the top of the file. */
export interface Site<Node> {
  readonly node: Node;
  readonly parent: Site<Node> | undefined;
  /** The whole file. */
  readonly text: string;
}

export function edit(kind: MutationKind, { start, end }: Offsets, replacement: string, subject?: string): Edit {
  return { kind, start, end, replacement, ...(subject === undefined ? {} : { subject }) };
}

/** The site itself or the nearest one around it that matches. */
export function closest<Node>(
  from: Site<Node> | undefined,
  matches: (site: Site<Node>) => boolean,
): Site<Node> | undefined {
  let site = from;
  while (site && !matches(site)) site = site.parent;
  return site;
}

const COMMA_AFTER = /(?:\s|(?:#|\/\/).*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*,[ \t]*/y;

/** Removes an item of a bracketed list, with one of its commas. */
export function withoutItem(kind: MutationKind, item: Offsets, text: string, subject?: string): Edit {
  COMMA_AFTER.lastIndex = item.end;
  const after = COMMA_AFTER.exec(text)?.[0].length ?? 0;
  const before = after ? 0 : (/, ?$/.exec(text.slice(Math.max(0, item.start - 2), item.start))?.[0].length ?? 0);
  const range = { start: item.start - before, end: item.end + after };
  return edit(kind, range, '', subject ?? text.slice(item.start, item.end));
}

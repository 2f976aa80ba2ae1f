import type { Rewrite } from './report.js';

/** Source before and after. An empty side had no lines. */
export interface Edit {
  readonly before: string;
  readonly after: string;
}

/** A titled table that the text and Markdown reports both know how to show. All of it is plain text. */
export interface Section {
  readonly title: string;
  /** What it comes to, shown beside the title while the rest is collapsed. Neither holds text from the change. */
  readonly gist?: string;
  /** It is never collapsed. */
  readonly open?: boolean;
  /** Sentences above the table. */
  readonly lead: readonly string[];
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  /** Diffs, below the table. */
  readonly rewrites?: readonly Rewrite[];
  /** A command's output, below the table. */
  readonly output?: string;
}

export type Cell =
  | string
  | { readonly code: string }
  | { readonly file: string; readonly line: number | null }
  /** A name, and where it is defined. */
  | { readonly code: string; readonly file: string; readonly line: number }
  /** `gap` stands out; `unmeasured` recedes. */
  | { readonly text: string; readonly tone: 'good' | 'gap' | 'unmeasured' };

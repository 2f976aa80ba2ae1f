import { diffArrays } from 'diff';
import type { Definition, Statement } from '../../model/facts.js';

/** Past this many edits a definition counts as rewritten, which keeps the comparison linear. */
const MAX_EDITS = 400;
/** Statements in a row that must reappear in another definition to count as moved. */
const MOVED_RUN = 3;

export interface StatementEdit {
  readonly before: Definition | null;
  readonly after: Definition | null;
  readonly removed: readonly Statement[];
  readonly added: readonly Statement[];
}

export function diffStatements(before: Definition | null, after: Definition | null): StatementEdit {
  const old = [...(before?.statements() ?? [])];
  const current = [...(after?.statements() ?? [])];
  const comparator = (left: Statement, right: Statement): boolean =>
    left.depth === right.depth && left.shape === right.shape;
  const parts =
    old.length && current.length ? diffArrays(old, current, { comparator, maxEditLength: MAX_EDITS }) : undefined;
  if (!parts) return { before, after, removed: old, added: current };
  return {
    before,
    after,
    removed: parts.flatMap((part) => (part.removed ? part.value : [])),
    added: parts.flatMap((part) => (part.added ? part.value : [])),
  };
}

/** The added statements that another definition lost, as when a block becomes a function of its own. */
export function movedStatements(edits: readonly StatementEdit[]): Set<Statement> {
  const origins = new Map<string, StatementEdit>();
  for (const edit of edits) for (const run of runsOf(edit.removed)) origins.set(run.key, edit);
  const moved = new Set<Statement>();
  for (const edit of origins.size ? edits : []) {
    for (const { key, statements } of runsOf(edit.added)) {
      if ((origins.get(key) ?? edit) !== edit) for (const statement of statements) moved.add(statement);
    }
  }
  return moved;
}

function runsOf(all: readonly Statement[]): { key: string; statements: Statement[] }[] {
  return all.slice(MOVED_RUN - 1).map((_, index) => {
    const statements = all.slice(index, index + MOVED_RUN);
    return { key: statements.map((statement) => statement.shape).join('\n'), statements };
  });
}

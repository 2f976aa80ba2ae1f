import type { BehaviourChange } from '../../model/change.js';
import type { Span } from '../../model/code.js';
import { append, memoize } from '../../model/collections.js';
import { type Definition, type Statement, symbolOf } from '../../model/facts.js';
import { linesOf } from '../../model/lines.js';
import { addedLines, type FileDiff, lineAfter } from '../../model/repository.js';
import { isDeclarative } from '../classify.js';
import { type FileSides, pairDefinitions } from './pairing.js';
import { reboundNames, type Sides } from './rebinding.js';
import { namelessShapeOf, withoutRenames } from './renames.js';
import { diffStatements, movedStatements, type StatementEdit } from './statements.js';
import { onlyRelabels, onlyRewords } from './wording.js';

export interface Behaviour {
  /** By the head's path. */
  readonly changes: ReadonlyMap<string, readonly BehaviourChange[]>;
  readonly statements: ReadonlyMap<string, readonly Span[]>;
  /** Definitions of the base that have no successor. */
  readonly removed: readonly Definition[];
  /** Public functions of the base that live on under another name. */
  readonly renamed: readonly Definition[];
  readonly edited: readonly (readonly [Definition, Definition])[];
}

/** What changed in the production files that were parsed. */
export function behaviourOf(files: readonly (FileDiff & FileSides)[], sides: Sides): Behaviour {
  const { edited, added, removed } = withoutRenames(pairDefinitions(files), sides.base.project);
  const edits = [
    ...edited.map(([before, after]) => diffStatements(before, after)),
    ...added.map((after) => diffStatements(null, after)),
    ...removed.map((before) => diffStatements(before, null)),
  ];
  const moved = movedStatements(edits);
  const byPath = new Map(files.map((file) => [file.path, file]));
  const byOldPath = new Map(files.map((file) => [file.oldPath, file]));
  const touchedLines = memoize((file: FileDiff) => new Set(addedLines(file)));
  const gone = new Set(removed);
  const changes = new Map<string, BehaviourChange[]>();
  const statements = new Map<string, Span[]>();
  for (const edit of edits) {
    const file = edit.after ? byPath.get(edit.after.path) : byOldPath.get(edit.before?.path ?? '');
    if (!file || file.status === 'deleted' || !isTestable(edit, gone)) continue;
    const fresh = edit.added.filter((statement) => !moved.has(statement));
    for (const statement of fresh) append(statements, file.path, statement);
    const change = describeEdit(edit, changedLinesOf(fresh, touchedLines(file)), file);
    const declares = !isProcedure(edit.after ?? edit.before) && isDeclarative(file.path, sides.head.project.tree);
    append(changes, file.path, declares ? { ...change, incidental: true } : change);
  }
  for (const file of files) {
    if (file.status === 'modified' || file.status === 'renamed') {
      for (const change of reboundNames(file, sides)) append(changes, file.path, change);
    }
    changes.get(file.path)?.sort((left, right) => left.line - right.line);
  }
  const successors = new Set(added.map(namelessShapeOf));
  const renamed = removed.filter((old) => old.kind === 'function' && successors.has(namelessShapeOf(old)));
  return { changes, statements, removed: removed.filter((old) => !renamed.includes(old)), renamed, edited };
}

/** A function with a name in capitals is a setting that is computed. */
function isProcedure(definition: Definition | null): boolean {
  return definition?.kind === 'function' && definition.name !== definition.name.toUpperCase();
}

/** Removing a whole function, class or constant is no change that a test could show. */
function isTestable({ before, after, added, removed }: StatementEdit, gone: ReadonlySet<Definition>): boolean {
  if (after || !before) return added.length + removed.length > 0;
  if (before.owner && gone.has(before.owner)) return false;
  if (before.kind === 'variable') return before.owner !== null;
  // A statement that names a removed definition goes with it:  register(old_handler)
  return (
    before.kind === 'code' &&
    ![...gone].some((other) => other.name && other.path === before.path && before.text.includes(other.name))
  );
}

function changedLinesOf(statements: readonly Statement[], touched: ReadonlySet<number>): number[] {
  const lines = statements.flatMap((statement) => {
    const own = linesOf(statement).filter((line) => touched.has(line));
    return own.length ? own : [statement.line];
  });
  return [...new Set(lines)].sort((left, right) => left - right);
}

function describeEdit(
  { before, after, added, removed }: StatementEdit,
  lines: number[],
  file: FileDiff,
): BehaviourChange {
  const all = [...added, ...removed];
  const named = after ?? before;
  const nearRemoval = before?.path === file.oldPath ? lineAfter(file.hunks, removed[0]?.line ?? 1) : 1;
  return {
    definition: after,
    before,
    label: (named && symbolOf(named)) || `the top level of ${file.path}`,
    lines,
    line: lines[0] ?? (after ? Math.min(Math.max(nearRemoval, after.nameLine), after.endLine) : nearRemoval),
    size: Math.max(added.length, removed.length),
    kinds: [...new Set(all.flatMap((statement) => statement.kinds))].sort(),
    incidental:
      all.every((statement) => statement.incidental) ||
      onlyRelabels(removed, added) ||
      (!!before && !!after && onlyRewords(before, after)),
  };
}

import { bodyOf } from '../../evidence/coverage/statements.js';
import { isProse } from '../../languages/mutators/arid.js';
import type { Change, ChangeUnit } from '../../model/change.js';
import { takePairs } from '../../model/collections.js';
import { type Definition, type Statement, symbolOf } from '../../model/facts.js';
import type { Hunk } from '../../model/repository.js';
import { boundNames, visitSteps } from '../../model/walk.js';
import { firstFew, wordPattern } from '../../model/words.js';
import { byteOffset, differingLines, type PlannedFamily, type Probe, type Subject } from './probe.js';

/** Each changed function whose base version its callers can still call: as a whole, and by hunk where it has several. */
export function planRollbacks(change: Change, units: readonly ChangeUnit[]): PlannedFamily {
  const subjects: Subject[] = [];
  const incompatible: string[] = [];
  for (const unit of units) {
    const { before } = unit;
    if (!before) continue;
    if (canStandIn(change, before, unit.definition)) {
      const whole = wholeRollback(change, unit, before);
      const hunks = hunksOf(change, unit, before).flatMap((hunk) => hunkRollback(change, whole, before, hunk) ?? []);
      const numbered = hunks.map((probe, place) => [{ ...probe, key: `${unit.id}:${place + 1}` }]);
      subjects.push({ whole, lines: hunks.length > 1 ? numbered : [] });
    } else incompatible.push(unit.symbol);
  }
  const note = `PTG009 did not roll back ${firstFew(incompatible, 3)}: the signature or place changed.`;
  return { subjects, notes: incompatible.length > 0 ? [note] : [] };
}

function canStandIn(change: Change, before: Definition, after: Definition): boolean {
  const [old, now] = [before.detail(), after.detail()];
  const column = (text: string | undefined, { start }: Definition): number =>
    start - (text?.lastIndexOf('\n', start - 1) ?? 0);
  return (
    before.kind === 'function' &&
    symbolOf(before) === symbolOf(after) &&
    // A body that is indented otherwise would not parse in every language.
    column(change.base.tree.text(before.path), before) === column(change.head.tree.text(after.path), after) &&
    (['async', 'property'] as const).every((trait) => old.traits.has(trait) === now.traits.has(trait)) &&
    old.parameters.length === now.parameters.length &&
    old.parameters.every(({ name, position, rest, fallback }, index) => {
      const other = now.parameters[index];
      return (
        name === other?.name && position === other.position && !rest === !other.rest && (fallback || !other.fallback)
      );
    })
  );
}

function wholeRollback(change: Change, unit: ChangeUnit, before: Definition): Probe {
  const { definition, path } = unit;
  const differing = differingStatements(change, definition, before);
  return {
    path,
    line: unit.line,
    span: bodyOf(definition),
    kind: 'rollback',
    ...(differing ?? differingLines(definition.text, before.text)),
    hint: '',
    definition,
    unit,
    label: unit.label,
    key: unit.id,
    edit: { start: definition.start, end: definition.end, bytes: baseBytes(change, before.path, before) },
    // Decorators and defaults take effect where the function is defined.
    atLoad: unit.line < bodyOf(definition).line,
    whole: true,
  };
}

/** The hunks that lie within the function's body on both sides. */
function hunksOf({ files }: Change, { path, definition }: ChangeUnit, before: Definition): Hunk[] {
  const file = files.find((each) => each.path === path && each.oldPath === before.path);
  const isInside = ({ nameLine, endLine }: Definition, start: number, count: number): boolean =>
    firstLine(start, count) > nameLine && firstLine(start, count) + count <= endLine + 1;
  return (file?.hunks ?? []).filter(
    (hunk) => isInside(definition, hunk.newStart, hunk.newCount) && isInside(before, hunk.oldStart, hunk.oldCount),
  );
}

/** Null for a hunk that changes no statement, or cannot stand alone. */
function hunkRollback(change: Change, whole: Probe, before: Definition, hunk: Hunk): Probe | null {
  const [line, oldLine] = [firstLine(hunk.newStart, hunk.newCount), firstLine(hunk.oldStart, hunk.oldCount)];
  const touches = (first: number, count: number) => (statement: Statement) =>
    statement.line < first + count && statement.endLine >= first;
  const differing = differingStatements(change, whole.definition, before, [
    touches(line, hunk.newCount),
    touches(oldLine, hunk.oldCount),
  ]);
  if (!differing || withoutProse(differing.original) === withoutProse(differing.replacement)) return null;
  const { definition } = whole;
  if (sharesLocal(before, definition, oldLine, hunk.oldCount) || sharesLocal(definition, before, line, hunk.newCount))
    return null;
  const old = offsetsOf(change.base.tree.text(before.path) ?? '', oldLine, hunk.oldCount);
  return {
    ...whole,
    ...differing,
    line: Math.min(line, whole.definition.endLine),
    edit: {
      ...offsetsOf(change.head.tree.text(whole.path) ?? '', line, hunk.newCount),
      bytes: baseBytes(change, before.path, old),
    },
    atLoad: line < whole.span.line,
    whole: false,
  };
}

/**
 * Whether these lines and others share a variable that only this version of the function has. Put back by itself,
 * `rest = text[1:]` does nothing, and `while rest:` names what is not there.
 */
function sharesLocal(own: Definition, other: Definition, first: number, count: number): boolean {
  const locals = new Set<string>();
  visitSteps(own.detail().body, {
    step(step): void {
      if (step.kind === 'assign') for (const name of step.targets.flatMap(boundNames)) locals.add(name);
    },
  });
  const outside = own.text.split('\n');
  const inside = outside.splice(first - own.line, count);
  const names = (lines: readonly string[], name: string): boolean => wordPattern(name).test(lines.join('\n'));
  return [...locals].some((name) => names(inside, name) && names(outside, name) && !names([other.text], name));
}

/** A hunk that only rewords a text for people is as arid as that text:  .description('Add a comment') */
function withoutProse(source: string): string {
  return source.replace(/(["'])((?:\\.|(?!\1)[^\\\n])*)\1/g, (literal, _, content: string) =>
    isProse(content) ? '""' : literal,
  );
}

type Within = (statement: Statement) => boolean;

/** The source of the statements that only one side has, and so without comments, docstrings or logging. */
function differingStatements(
  { head, base }: Change,
  after: Definition,
  before: Definition,
  [inHead, inBase]: readonly [Within, Within] = [() => true, () => true],
): Pick<Probe, 'original' | 'replacement'> | null {
  const telling = (definition: Definition, within: Within): Set<Statement> =>
    new Set(definition.statements().filter((statement) => !statement.incidental && within(statement)));
  const [now, old] = [telling(after, inHead), telling(before, inBase)];
  takePairs(now, old, ({ shape, plainShape }) => plainShape ?? shape);
  if (now.size + old.size === 0) return null;
  const sourceOf = (statements: ReadonlySet<Statement>, text = ''): string =>
    text
      .split(/\r?\n/)
      .filter((_, index) => [...statements].some(({ line, endLine }) => line <= index + 1 && index < endLine))
      .join('\n')
      .trim();
  return {
    original: sourceOf(now, head.tree.text(after.path)),
    replacement: sourceOf(old, base.tree.text(before.path)),
  };
}

/** A hunk with no lines on one side names the line before the gap. */
function firstLine(start: number, count: number): number {
  return count === 0 ? start + 1 : start;
}

function offsetsOf(text: string, line: number, count: number): { start: number; end: number } {
  const lines = text.split(/(?<=\n)/);
  const lengthOf = (first: number): number => lines.slice(0, first).join('').length;
  return { start: lengthOf(line - 1), end: lengthOf(line - 1 + count) };
}

function baseBytes({ base }: Change, path: string, { start, end }: { start: number; end: number }): Buffer {
  const source = base.tree.bytes(path) ?? Buffer.alloc(0);
  return source.subarray(byteOffset(source, start), byteOffset(source, end));
}

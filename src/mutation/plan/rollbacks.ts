import type { Change, ChangeUnit } from '../../model/change.js';
import type { Coverage } from '../../model/coverage.js';
import { type Definition, symbolOf } from '../../model/facts.js';
import { firstFew } from '../../model/words.js';
import { byteOffset, differingLines, type PlannedFamily, type Probe, splice } from './probe.js';

/** One probe for each changed function that a test reaches, and whose base version its callers can still call. */
export function planRollbacks(
  change: Change,
  units: readonly ChangeUnit[],
  coverage: Coverage | null,
  limit: number,
): PlannedFamily {
  const fitting: { unit: ChangeUnit; before: Definition }[] = [];
  const incompatible: string[] = [];
  const unreached: string[] = [];
  for (const unit of units) {
    const { before } = unit;
    if (!before) continue;
    const reached = coverage?.ofUnit(unit.id)?.ran ?? change.evidenceFor(unit).reach.state === 'reached';
    if (!canStandIn(change, before, unit.definition)) incompatible.push(unit.symbol);
    else if (reached) fitting.push({ unit, before });
    else unreached.push(unit.symbol);
  }
  const notes = [
    fitting.length > limit && `PTG009 rolled back ${limit} of ${fitting.length} functions; max-probes sets how many.`,
    incompatible.length > 0 && `PTG009 did not roll back ${firstFew(incompatible, 3)}: the signature or place changed.`,
    unreached.length > 0 && `PTG009 did not roll back ${firstFew(unreached, 3)}: no test is known to reach there.`,
  ];
  return {
    probes: fitting.slice(0, limit).map(({ unit, before }) => toProbe(change, unit, before)),
    notes: notes.filter((note) => note !== false),
  };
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

function toProbe(change: Change, unit: ChangeUnit, before: Definition): Probe {
  const source = change.base.tree.bytes(before.path) ?? Buffer.alloc(0);
  const old = source.subarray(byteOffset(source, before.start), byteOffset(source, before.end));
  return {
    path: unit.path,
    line: unit.line,
    kind: 'rollback',
    ...differingLines(unit.definition.text, before.text),
    unit,
    label: unit.label,
    key: unit.id,
    content: splice(change.head.tree.bytes(unit.path) ?? Buffer.alloc(0), unit.definition, old),
    uncovered: false,
  };
}

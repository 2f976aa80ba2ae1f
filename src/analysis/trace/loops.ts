import type { Expr, StepOf } from '../../model/code.js';
import type { CaseTable } from '../../model/facts.js';
import { boundNames, childrenOf } from '../../model/walk.js';
import { wordPattern } from '../../model/words.js';
import { isOperation } from '../expressions.js';
import { localsOf } from '../symbols/locals.js';
import { definitionsIn } from '../symbols/modules.js';
import { vocabularyOf } from '../vocabulary.js';
import { CallSet } from './call-set.js';
import { readValue } from './expressions.js';
import { type Place, within } from './place.js';
import { readBlock } from './steps.js';

export function readLoop(step: StepOf<'loop'>, place: Place): void {
  const source = readValue(step.source, place);
  for (const name of step.targets.flatMap(boundNames)) {
    const item: Expr = { kind: 'name', name, line: step.line };
    place.variables.assign(item, { ...source, expr: item, size: 1 }, true);
  }
  const table = tableOf(step, entriesOf(literalBehind(source.expr, place) ?? source.expr, place));
  const firstCheck = place.record.checks.length;
  const empty = step.source.kind === 'list' && step.source.items.length === 0;
  const loops = table ? [...place.loops, table] : place.loops;
  readBlock(
    step.body,
    within(
      {
        ...place,
        repeats: true,
        control: CallSet.union([place.control, source.results]),
        loops,
        eachOf: place.eachOf ?? source.expr,
      },
      empty ? 'never' : 'maybe',
    ),
  );
  const checks = place.record.checks.slice(firstCheck).some(({ presumed }) => !presumed);
  if (table && checks && !place.site) place.record.loops.push(table);
}

/** The literal list or map that a variable of the test, its file or its suite holds, where nothing adds to it. */
function literalBehind(source: Expr, { record, scope }: Place): Expr | undefined {
  if (source.kind !== 'name') return undefined;
  const [variable, ...others] = definitionsIn(record.resolver.resolve(source, scope));
  const isOwn = variable?.kind === 'variable' && variable.path === scope.path && !others.length;
  const [value, another] = localsOf(isOwn ? variable : scope).values.get(source.name) ?? [];
  if (another !== undefined || (value?.kind !== 'list' && value?.kind !== 'map') || childrenOf(value).length === 0)
    return undefined;
  const text = record.resolver.project.facts(scope.path)?.text ?? '';
  return new RegExp(`${wordPattern(source.name).source}(${vocabularyOf(scope).growsList.source})`).test(text)
    ? undefined
    : value;
}

/** The entries of a literal map, as the pairs that a loop gets. */
function entriesOf(source: Expr, place: Place): Expr {
  if (
    source.kind !== 'call' ||
    source.callee.kind !== 'member' ||
    !vocabularyOf(place.scope).mapEntries.test(source.callee.name)
  )
    return source;
  const written = source.args[0]?.value ?? source.callee.object;
  const map = literalBehind(written, place) ?? written;
  if (map.kind !== 'map' || map.entries.some(({ key }) => !key)) return source;
  return {
    kind: 'list',
    line: map.line,
    items: map.entries.map(({ key, value }) => ({ kind: 'list', line: value.line, items: [key ?? value, value] })),
  };
}

/** A loop over literal values is a table of cases written by hand. Those behind a name that cannot be read are unknown. */
function tableOf(step: StepOf<'loop'>, source: Expr): CaseTable | null {
  const [target] = step.targets;
  if (!target) return null;
  const table = { line: step.line, endLine: step.line, names: boundNames(target), source };
  if (source.kind === 'name') return { ...table, rows: null };
  if (source.kind !== 'list' || source.items.some((item) => isOperation(item, 'spread'))) return null;
  const rows = source.items.map((item) => ({
    line: item.line,
    endLine: item.line,
    markers: [],
    values: target.kind === 'list' && item.kind === 'list' ? item.items : [item],
  }));
  return { ...table, rows };
}

/** A callback that is run for each item of a literal list, as the loop that it is. */
export function loopOverList(step: StepOf<'evaluate'>, place: Place): StepOf<'loop'> | null {
  const { value: call, line, endLine } = step;
  if (
    call.kind !== 'call' ||
    call.callee.kind !== 'member' ||
    !vocabularyOf(place.scope).eachItem.test(call.callee.name)
  )
    return null;
  const [source, callback] = [call.callee.object, call.args[0]?.value];
  const list = source.kind === 'name' ? (place.variables.get(source)?.expr ?? literalBehind(source, place)) : source;
  if (list?.kind !== 'list' || callback?.kind !== 'function') return null;
  const items = callback.parameters.flatMap(({ name, position }): Expr[] =>
    position ? [] : [{ kind: 'name', name, line }],
  );
  const targets: Expr[] = items.length > 1 ? [{ kind: 'list', items, line }] : items;
  return { kind: 'loop', targets, source, body: callback.body, line, endLine };
}

import type { Project } from '../../model/change.js';
import { takePairs } from '../../model/collections.js';
import { type Definition, symbolOf } from '../../model/facts.js';
import { visitSteps } from '../../model/walk.js';
import { localsOf } from '../symbols/locals.js';
import { has } from '../symbols/outline.js';
import { vocabularyOf } from '../vocabulary.js';
import { type DefinitionPairs, shapeOf } from './pairing.js';

const WORD = /[\p{L}_$][\p{L}\d_$]*/gu;

/** Drops the edits that only give another name to a private definition or a local variable. */
export function withoutRenames(pairs: DefinitionPairs, base: Project): DefinitionPairs {
  const removed = new Set(pairs.removed);
  const added = new Set(pairs.added);
  const nameless = (definition: Definition): string | null =>
    definition.kind === 'function' || definition.kind === 'variable' ? namelessShapeOf(definition) : null;
  const bareName = (definition: Definition): string | null =>
    symbolOf(definition).replace(/(^|\.)[_#]+/g, '$1') || null;
  const renamed = [
    ...takePairs(removed, added, (old) => (isPrivate(old, base) ? nameless(old) : null), nameless),
    // A helper that moves to its only user often becomes private there.
    ...takePairs(removed, added, bareName),
  ];
  const names = new Map(renamed.map(([old, current]) => [old.name, current.name]));
  const edited = [...pairs.edited, ...renamed].filter(
    ([old, current]) => rename(rename(shapeOf(old), names), renamedLocals(old, current)) !== shapeOf(current),
  );
  return { edited, added: [...added], removed: [...removed] };
}

export function namelessShapeOf(definition: Definition): string {
  return rename(shapeOf(definition), new Map([[definition.name, '']]));
}

function isPrivate(definition: Definition, project: Project): boolean {
  if (vocabularyOf(definition).privateNames.test(definition.name) || has(definition, 'private')) return true;
  const exports = project.facts(definition.path)?.exports();
  return (
    !definition.owner && exports?.every((entry) => entry.kind !== 'local' || entry.local !== definition.name) === true
  );
}

function renamedLocals(old: Definition, current: Definition): Map<string, string> {
  if (old.kind !== 'function' || old.statements().length !== current.statements().length) return new Map();
  const [before, after] = [localsOf(old), localsOf(current)];
  const gone = [...before.values.keys()].filter((name) => !after.values.has(name) && !before.parameters.has(name));
  // A name that the old code already used would merge two variables into one.
  const used = new Set(shapeOf(old).match(WORD));
  const come = [...after.values.keys()].filter((name) => !used.has(name));
  const safe = gone.length > 0 && gone.length === come.length && !isAlsoData(old, gone);
  return new Map(safe ? gone.map((name, index) => [name, come[index] ?? name]) : []);
}

/** A name that is also a key, a member or text may be part of the result:  return { total } */
function isAlsoData(definition: Definition, names: readonly string[]): boolean {
  let found = false;
  visitSteps(definition.detail().body, {
    expr: (expr) => {
      if (expr.kind === 'literal') found ||= (expr.value.match(WORD) ?? []).some((word) => names.includes(word));
      if (expr.kind === 'call') found ||= expr.args.some(({ name }) => name !== null && names.includes(name));
      if (expr.kind === 'member') found ||= names.includes(expr.name);
    },
  });
  return found;
}

function rename(shape: string, names: ReadonlyMap<string, string>): string {
  return names.size ? shape.replace(WORD, (word) => names.get(word) ?? word) : shape;
}

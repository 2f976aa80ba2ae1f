import { memoizeWeakly, takePairs } from '../../model/collections.js';
import { type Definition, symbolOf } from '../../model/facts.js';

/** The definitions of one changed file. */
export interface FileSides {
  readonly path: string;
  readonly before: readonly Definition[];
  readonly after: readonly Definition[];
}

export interface DefinitionPairs {
  /** The same definition on both sides, with other statements. */
  readonly edited: readonly (readonly [Definition, Definition])[];
  readonly added: readonly Definition[];
  readonly removed: readonly Definition[];
}

export const shapeOf = memoizeWeakly((definition: Definition): string =>
  definition
    .statements()
    .map(({ depth, shape }) => `${depth} ${shape}`)
    .join('\n'),
);

/** Whether a definition has fewer statements than it had or, for a list or map, a part of its entries. */
export function isCutFrom(current: Definition, old: Definition): boolean {
  if (current.statements().length < old.statements().length) return true;
  const [step] = current.kind === 'variable' ? current.detail().body : [];
  if (step?.kind !== 'assign' || (step.value.kind !== 'list' && step.value.kind !== 'map')) return false;
  const words = shapeOf(current).split(' ');
  const found = shapeOf(old)
    .split(' ')
    .reduce((count, word) => count + Number(word === words[count]), 0);
  return found === words.length;
}

/** Drops, without parsing them, the definitions whose name and text are the same on both sides. */
export function withoutUnchanged({ path, before, after }: FileSides): FileSides {
  const old = new Set(before);
  const current = new Set(after);
  takePairs(old, current, (definition) => `${symbolOf(definition)}\0${definition.text}`);
  return { path, before: [...old], after: [...current] };
}

/** Pairs definitions within each file and then across files, so that code which only moved drops out. */
export function pairDefinitions(files: readonly FileSides[]): DefinitionPairs {
  const edited: [Definition, Definition][] = [];
  const removed = new Set<Definition>();
  const added = new Set<Definition>();
  const hasBehaviour = (definition: Definition): boolean => definition.statements().length > 0;
  const named = (definition: Definition): string | null => (definition.kind === 'code' ? null : symbolOf(definition));
  const asOverload = (definition: Definition): string | null =>
    definition.signature === undefined ? null : symbolOf(definition) + definition.signature;
  const identical = (definition: Definition): string => `${symbolOf(definition)}\0${shapeOf(definition)}`;
  const leftovers = files.map((file) => {
    const old = new Set(file.before.filter(hasBehaviour));
    const current = new Set(file.after.filter(hasBehaviour));
    takePairs(old, current, identical);
    for (const key of [asOverload, named]) for (const pair of takePairs(old, current, key)) edited.push(pair);
    for (const definition of old) removed.add(definition);
    for (const definition of current) added.add(definition);
    return { old, current };
  });
  takePairs(removed, added, identical);
  // A method that moves to another class keeps its name and its statements.
  takePairs(removed, added, (definition) =>
    definition.kind === 'class' ? null : `${definition.name}\0${shapeOf(definition)}`,
  );
  for (const pair of takePairs(removed, added, named)) edited.push(pair);
  for (const { old, current } of leftovers) {
    const code = (side: Set<Definition>, left: Set<Definition>): Set<Definition> =>
      new Set([...side].filter((definition) => definition.kind === 'code' && left.has(definition)));
    for (const pair of takePairs(code(old, removed), code(current, added), (definition) =>
      definition.text.slice(0, 12),
    )) {
      removed.delete(pair[0]);
      added.delete(pair[1]);
      edited.push(pair);
    }
  }
  return { edited, added: [...added], removed: [...removed] };
}

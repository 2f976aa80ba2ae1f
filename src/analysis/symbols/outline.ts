import { groupBy, memoizeWeakly } from '../../model/collections.js';
import type { Definition, FileFacts, Trait } from '../../model/facts.js';

const byOwner = memoizeWeakly((facts: FileFacts) => groupBy(facts.definitions, (definition) => definition.owner));
const byName = memoizeWeakly((facts: FileFacts) => groupBy(facts.definitions, (definition) => definition.name));

/** The direct members of a class or suite; with no owner, the top level of the file. */
export function membersOf(facts: FileFacts | undefined, owner: Definition | null): readonly Definition[] {
  return (facts && byOwner(facts).get(owner)) ?? [];
}

/** The members that code can refer to by this name. */
export function membersNamed(facts: FileFacts | undefined, owner: Definition | null, name: string): Definition[] {
  return definitionsNamed(facts, name).filter(
    (member) => member.owner === owner && !member.extension && member.kind !== 'suite' && member.kind !== 'test',
  );
}

export function definitionsNamed(facts: FileFacts | undefined, name: string): readonly Definition[] {
  return (facts && byName(facts).get(name)) ?? [];
}

/** From the nearest owner outwards. */
export function ownersOf(definition: Definition): Definition[] {
  return definition.owner ? [definition.owner, ...ownersOf(definition.owner)] : [];
}

export function enclosingClass(definition: Definition): Definition | undefined {
  return ownersOf(definition).find((owner) => owner.kind === 'class');
}

export function has(definition: Definition, trait: Trait): boolean {
  return definition.detail().traits.has(trait);
}

/** The innermost definitions that hold an offset: several where one statement binds several names. */
export function definitionsAt(facts: FileFacts, offset: number): Definition[] {
  const { definitions } = facts;
  let low = 0;
  let high = definitions.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((definitions[middle]?.start ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  let found = definitions[low - 1] ?? null;
  while (found && found.end <= offset) found = found.owner;
  if (!found) return [];
  const twins = [found];
  for (let index = low - 2; definitions[index]?.start === found.start; index--) {
    const twin = definitions[index];
    if (twin && twin !== found && twin.end === found.end) twins.push(twin);
  }
  return twins;
}

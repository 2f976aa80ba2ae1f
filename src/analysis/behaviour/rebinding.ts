import type { BehaviourChange } from '../../model/change.js';
import { groupBy } from '../../model/collections.js';
import { type Definition, type Import, symbolOf } from '../../model/facts.js';
import type { FileDiff } from '../../model/repository.js';
import { referencesTo } from '../reach/references.js';
import type { Target } from '../symbols/modules.js';
import type { Resolver } from '../symbols/resolver.js';
import { vocabularyOf } from '../vocabulary.js';
import { shapeOf } from './pairing.js';

export interface Sides {
  readonly base: Resolver;
  readonly head: Resolver;
  /** The head's path of a file of the base. */
  readonly pathAfter: (oldPath: string) => string;
}

/** Imports that now bind a name, which the file's code uses, to other code. */
export function reboundNames(file: FileDiff, sides: Sides): BehaviourChange[] {
  const before = sides.base.project.facts(file.oldPath);
  const after = sides.head.project.facts(file.path);
  if (!before || !after) return [];
  const spelling = (entry: Import): string => `${entry.local}\0${entry.module}\0${entry.name}`;
  const unchanged = new Set(before.imports().map(spelling));
  const fresh = after.imports().filter((entry) => !unchanged.has(spelling(entry)));
  return [...groupBy(fresh, (entry) => entry.local)].flatMap(([name, [entry]]): BehaviourChange[] => {
    if (!entry || name === null || name === '*') return [];
    const old = sides.base.modules.inFile(file.oldPath, name);
    const current = sides.head.modules.inFile(file.path, name);
    if (!old.length || old.some((left) => current.some((right) => mayBeSame(left, right, file, sides)))) return [];
    const usesIt = (user: Definition): boolean =>
      sides.head.project.roleOf(user) !== 'test' && user.text.includes(name) && referencesTo(user, name).length > 0;
    if (!after.definitions.some(usesIt)) return [];
    const { line } = entry;
    return [
      {
        definition: null,
        before: null,
        label: `the import of ${name}`,
        lines: [line],
        line,
        size: 1,
        kinds: ['call'],
        incidental: false,
      },
    ];
  });
}

function mayBeSame(old: Target, current: Target, file: FileDiff, sides: Sides): boolean {
  if (old.kind === 'unknown' || current.kind === 'unknown') return true;
  if (old.kind === 'definition' && current.kind === 'definition')
    return isSuccessor(old.definition, current.definition, sides);
  if (old.kind === 'module' && current.kind === 'module') {
    return sides.pathAfter(old.path) === current.path || !sides.head.project.tree.has(old.path);
  }
  if (old.kind !== 'external' || current.kind !== 'external') return false;
  // A library that moves a name between its own modules keeps the code behind it.
  const ends = (name: string): string => {
    const parts = name.split(vocabularyOf(file).libraryAliases).join('').split(/[./]/);
    return `${parts[0]} ${parts.at(-1)}`;
  };
  return ends(old.name) === ends(current.name);
}

/** Code that moved is judged where it now stands. */
function isSuccessor(old: Definition, current: Definition, sides: Sides): boolean {
  if (shapeOf(old) === shapeOf(current)) return true;
  if (symbolOf(old) !== symbolOf(current)) return false;
  const path = sides.pathAfter(old.path);
  const wasThere = sides.base.project.facts(current.path)?.definitions.some((found) => found.name === current.name);
  const remains = sides.head.project.facts(path)?.definitions.some((found) => found.name === old.name);
  return path === current.path || (!remains && !wasThere);
}

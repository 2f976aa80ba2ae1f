import type { Change, ChangeUnit } from '../../model/change.js';
import { once } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import type { Graph } from '../reach/graph.js';
import { referencesTo } from '../reach/references.js';
import { enclosingClass, has } from '../symbols/outline.js';
import { testCodeOf } from '../symbols/test-code.js';

/**
 * Returns the method of a hand-written fake that the changed tests use in the place of a changed method:
 *   class FakeStore:
 *       def delete(self, key): ...          and no changed test file has both Store and delete
 */
export function fakesIn(change: Change, graph: Graph): (unit: ChangeUnit) => Definition | undefined {
  const code = once(() => [...new Set([...graph.touchedTests].flatMap((test) => testCodeOf(test, graph.resolver)))]);
  return (unit) => {
    const { definition } = unit;
    const real = enclosingClass(definition);
    if (!real || has(definition, 'constructor') || has(definition, 'special')) return undefined;
    const arity = definition.detail().parameters.length;
    const fake = code().find(
      (found) =>
        found.kind === 'function' &&
        found.name === definition.name &&
        found.owner?.kind === 'class' &&
        found.detail().parameters.length === arity,
    );
    if (!fake?.owner) return undefined;
    const mayRunReal =
      graph.resolver.lineage(fake.owner).classes.includes(real) ||
      code().some(
        (user) => referencesTo(user, real.name).length > 0 && graph.corpus.mentions(user.path, definition.name),
      ) ||
      change.evidenceFor(unit).related.some(({ reasons }) => reasons.includes('direct_call'));
    return mayRunReal ? undefined : fake;
  };
}

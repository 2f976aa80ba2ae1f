import type { Change } from '../../model/change.js';
import { type Definition, symbolOf } from '../../model/facts.js';
import { applying } from '../../model/rule.js';
import { unlessUnread } from '../../model/unread.js';
import type { TriageCheck } from '../outcome.js';

const MEANT_TO_BE_EMPTY = /no_?op/i;

export const emptyFunctionBodies: TriageCheck = ({ change, pullRequest }) => {
  const stubs = change.units.filter(({ before, definition }) => !before && isStub(definition));
  const overridden = stubs.length ? overriddenMethods(change) : new Set();
  const candidates = stubs.map(({ definition }) => ({
    file: definition.path,
    line: definition.nameLine,
    message: `The new function ${symbolOf(definition)} is a stub: its body does nothing.`,
    help: 'Implement it, declare it abstract, or leave it out until it is needed.',
    evidence: { symbol: symbolOf(definition) },
    key: symbolOf(definition),
    mitigations: applying({
      'named-intent': MEANT_TO_BE_EMPTY.test(definition.name),
      overridden: overridden.has(`${definition.owner?.name}.${definition.name}`),
      draft: pullRequest?.draft,
    }),
  }));
  return { candidates, ...unlessUnread(change, 'production') };
};

function isStub({ detail }: Definition): boolean {
  const { traits } = detail();
  return traits.has('stub') && !traits.has('declaration') && !traits.has('constructor');
}

/** `Base.method` for each method that a subclass in a changed file implements. The base's is abstract in effect. */
function overriddenMethods({ files, head }: Change): Set<string> {
  const members = files
    .filter((file) => file.class === 'production')
    .flatMap(({ path }) => head.facts(path)?.definitions ?? [])
    .filter((definition) => definition.kind === 'function' && definition.owner);
  return new Set(
    members.flatMap((member) =>
      (member.owner?.detail().bases ?? []).flatMap((base) => {
        const named = base.kind === 'index' ? base.object : base;
        return 'name' in named && !isStub(member) ? `${named.name}.${member.name}` : [];
      }),
    ),
  );
}

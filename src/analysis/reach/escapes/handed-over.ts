import type { Escape } from '../../../model/escapes.js';
import type { Definition } from '../../../model/facts.js';
import { wordPattern } from '../../../model/words.js';
import { stemOf } from '../corpus.js';
import type { Graph } from '../graph.js';
import { referencesTo } from '../references.js';
import { usersOf } from '../users.js';

const MAX_SUBCLASS_DEPTH = 2;

/** A library may call the methods of an object that it is given:  server.use(AuditLog()) */
export function classHandedOver(type: Definition, graph: Graph, depth = 0): Escape | null {
  const { resolver } = graph;
  for (const step of [...usersOf(type, 'test', graph), ...usersOf(type, 'code', graph)]) {
    if (step.kind === 'doubt') return { kind: 'named-in-text', reason: step.reason };
    if (step.kind !== 'use') continue;
    const { user, references } = step;
    const isSubclass = user.kind === 'class' && user !== type && resolver.lineage(user).classes.includes(type);
    const base = isSubclass && resolver.lineage(user).outsideBase;
    if (base)
      return {
        kind: 'called-from-outside',
        reason: `its subclass ${user.name} extends ${base}, which is outside the repository`,
      };
    const bySubclass = isSubclass && depth < MAX_SUBCLASS_DEPTH && classHandedOver(user, graph, depth + 1);
    if (bySubclass) return bySubclass;
    const leaves = references.some(({ passedTo, role }) =>
      passedTo?.kind === 'call'
        ? !resolver.callees(passedTo, user).length
        : role === 'value' && user.kind !== 'class' && user.kind !== 'test',
    );
    if (leaves) return { kind: 'handed-over', reason: `${user.path} hands ${type.name} to code that was not followed` };
  }
  return null;
}

/** A module that is handed on whole gives access to all that it defines:  register(handlers) */
export function moduleHandedOver(path: string, { corpus, project, resolver }: Graph): Escape | null {
  const { modules } = resolver;
  const stem = stemOf(path);
  for (const file of [...corpus.mentioning(stem, path, 'test'), ...corpus.mentioning(stem, path, 'code')]) {
    for (const entry of project.facts(file)?.imports() ?? []) {
      const { local } = entry;
      if (!local || !`${entry.module}.${entry.name}`.includes(stem) || (entry.name !== null && entry.name !== stem))
        continue;
      if (!modules.imported(entry, file).some((target) => modules.includes(target, path))) continue;
      const isValue = corpus
        .definitionsMatching(file, new RegExp(`${wordPattern(local).source}(?!\\.)`))
        .some((user) => referencesTo(user, local).some(({ role }) => role === 'value' || role === 'argument'));
      if (isValue) return { kind: 'handed-over', reason: `${file} hands on the whole of ${path}` };
    }
  }
  return null;
}

import { DEFAULT_EXPORT } from '../../model/facts.js';
import { evaluator } from './evaluate.js';
import type { Side } from './side.js';
import { COMPUTED, parseJson } from './values.js';

/** The value that a configuration module exports, as far as its syntax shows. It is never executed. */
export function exportedSettings(text: string, path: string, side: Side): unknown {
  if (path.endsWith('.json')) return parseJson(text);
  const facts = side.project.facts(path);
  if (!facts || facts.problem) throw new SyntaxError(path);
  const evaluate = evaluator(facts);
  // `module.exports = { ... }` exports each of its keys.
  const exported = Object.fromEntries(
    (facts.exports() ?? []).map((each) => [
      each.exported === '*' ? COMPUTED : each.exported,
      each.kind === 'local' ? evaluate({ kind: 'name', name: each.local, line: 1 }) : COMPUTED,
    ]),
  );
  return exported[DEFAULT_EXPORT] ?? (Object.keys(exported).length > 0 ? exported : COMPUTED);
}

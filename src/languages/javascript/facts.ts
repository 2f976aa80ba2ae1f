import { once } from '../../model/collections.js';
import type { Export, FileFacts } from '../../model/facts.js';
import type { ParseOptions } from '../../model/language.js';
import { unparsed } from '../empty-facts.js';
import { markupDefinitions } from './outline/markup.js';
import type { Place } from './outline/place.js';
import { outlineStatements } from './outline/statements.js';
import { componentOf } from './syntax/components.js';
import { spanOf } from './syntax/nodes.js';
import { describeProblem, parseFile } from './syntax/parse.js';
import { moduleScope, type Source } from './syntax/scope.js';

export function readFacts(path: string, text: string, options: ParseOptions): FileFacts {
  const component = componentOf(path, text);
  const file = parseFile(path, text, component);
  if (typeof file === 'string') return unparsed(path, text, file);
  const scope = moduleScope(path, text, file, options);
  const place: Place = { scope, owner: null, surroundings: [], definitions: [], markers: [] };
  try {
    outlineStatements(place, file.program.body);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return unparsed(path, text, describeProblem(error));
  }
  if (component) place.definitions.push(...markupDefinitions(path, text, component));
  return {
    path,
    text,
    problem: null,
    definitions: place.definitions.sort((a, b) => a.start - b.start),
    imports: scope.source.imports,
    exports: once(() => exportsOf(scope.source)),
    markers: () => place.markers,
    comments: once(() => (file.comments ?? []).map((comment) => ({ text: comment.value, ...spanOf(comment) }))),
  };
}

/** Null for a plain script, and for a CommonJS module that exports in a way that is not understood. */
function exportsOf({ file, exports }: Source): readonly Export[] | null {
  const isModule = file.program.body.some(({ type }) => /^(Import|Export)\w*Declaration$/.test(type));
  return isModule || exports.length > 0 ? exports : null;
}

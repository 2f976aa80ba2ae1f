import { posix } from 'node:path';
import { DEFAULT_EXPORT, type Export, type FileFacts } from '../../model/facts.js';
import type { ParseOptions } from '../../model/language.js';
import type { Place } from './outline/place.js';
import { outlineStatements } from './outline/statements.js';
import { spanOf } from './syntax/nodes.js';
import { describeProblem, parseFile } from './syntax/parse.js';
import { moduleScope, once, type Source } from './syntax/scope.js';

export function parse(path: string, text: string, options: ParseOptions): FileFacts {
  const file = parseFile(path, text);
  if (typeof file === 'string') return unparsed(path, text, file);
  const scope = moduleScope(path, text, file, options);
  const place: Place = { scope, owner: null, surroundings: [], definitions: [], markers: [] };
  try {
    outlineStatements(place, file.program.body);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return unparsed(path, text, describeProblem(error));
  }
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

function unparsed(path: string, text: string, problem: string): FileFacts {
  return {
    path,
    text,
    problem,
    definitions: [],
    imports: () => [],
    exports: () => [],
    markers: () => [],
    comments: () => [],
  };
}

function exportsOf({ path, file, exports }: Source): readonly Export[] | null {
  if (file.program.body.some(({ type }) => /^(Import|Export)\w*Declaration$/.test(type))) return exports;
  // A plain script, or a module that exports in a way that is not understood.
  if (exports.length === 0) return null;
  if (exports.some(({ exported }) => exported === DEFAULT_EXPORT)) return exports;
  // The default import of a CommonJS module is the module itself.
  return [...exports, { kind: 'from', exported: DEFAULT_EXPORT, module: `./${posix.basename(path)}`, name: null }];
}

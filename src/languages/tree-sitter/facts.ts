import type { Marker } from '../../model/code.js';
import { once } from '../../model/collections.js';
import type { Definition, Export, FileFacts, Import } from '../../model/facts.js';
import type { Grammar } from './grammar.js';
import type { Node } from './node.js';
import { type Range, Source } from './source.js';

/** A definition as a language finds it. `detail` and `statements` are called at most once, and only when needed. */
export interface Part
  extends Pick<
    Definition,
    'kind' | 'name' | 'testCode' | 'extension' | 'opensScope' | 'signature' | 'detail' | 'statements'
  > {
  readonly owner: Part | null;
  /** Annotations and members included. */
  readonly range: Range;
  /** Where its name is written. By default, at its start. */
  readonly nameStart?: number;
  /** Where the header of a class or suite ends. */
  readonly ownEnd?: number;
}

export interface Outline {
  /** In source order, each after its owner. */
  readonly parts: readonly Part[];
  imports(): readonly Import[];
  exports?(): readonly Export[] | null;
  markers?(): readonly Marker[];
}

/** The facts of a file that is parsed as a whole. One with a syntax error has a `problem`, and is not outlined. */
export function readFile(
  grammar: Grammar,
  path: string,
  text: string,
  outlineOf: (topLevel: readonly Node[], source: Source, comments: readonly Range[]) => Outline,
): FileFacts {
  const source = new Source(text);
  const { statements, comments = [], problem = null } = grammar.outline(source);
  const outline: Outline = problem ? { parts: [], imports: () => [] } : outlineOf(statements, source, comments);
  const definitions = new Map<Part | null, Definition>();
  for (const part of outline.parts) {
    const { owner, range, nameStart = range.start, ownEnd = range.end, detail, statements, ...named } = part;
    definitions.set(part, {
      ...named,
      path,
      owner: definitions.get(owner) ?? null,
      ...source.span(range),
      nameLine: source.lineAt(nameStart),
      start: range.start,
      end: range.end,
      text: text.slice(range.start, ownEnd),
      detail: once(detail),
      statements: once(statements),
    });
  }
  return {
    path,
    text,
    problem,
    definitions: [...definitions.values()],
    imports: once(() => outline.imports()),
    exports: once(() => outline.exports?.() ?? null),
    markers: once(() => outline.markers?.() ?? []),
    comments: once(() =>
      (grammar.parse(source).comments ?? []).map((range) => ({
        text: source.slice(range).replace(COMMENT_MARKS, ''),
        ...source.span(range),
      })),
    ),
  };
}

const COMMENT_MARKS = /^\/[/*]+!?|\*\/$|\r?\n?$/g;

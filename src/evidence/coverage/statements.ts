import type { Span } from '../../model/code.js';
import { memoize } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { linesOf } from '../../model/lines.js';
import type { Lines } from './listing.js';

/** Finds the line under which a report lists a line: itself, or else the first listed line of its statement. */
export function listedLineFinder(statements: readonly Span[], lines: Lines): (line: number) => number | undefined {
  const innermost = new Map<number, Span>();
  const length = ({ line, endLine }: Span): number => endLine - line;
  for (const statement of statements.toSorted((first, second) => length(second) - length(first))) {
    for (let line = statement.line; line <= statement.endLine; line++) innermost.set(line, statement);
  }
  const firstListed = memoize((statement: Span | undefined): number | undefined => {
    if (!statement) return undefined;
    if (lines.has(statement.line)) return statement.line;
    return linesOf(statement).find((line) => lines.has(line) && innermost.get(line) === statement);
  });
  return (line) => (lines.has(line) ? line : firstListed(innermost.get(line)));
}

/** The lines that run only when a function is called; its header runs when it is defined. All, if they share one. */
export function bodyOf(definition: Definition): Span {
  const first = definition.statements().find((statement) => statement.depth > 0);
  const line = Math.min(Math.max(first?.line ?? 0, definition.nameLine + 1), definition.endLine);
  return { line, endLine: definition.endLine };
}

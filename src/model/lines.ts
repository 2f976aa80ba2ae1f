import type { Span } from './code.js';

export function linesOf({ line, endLine }: Span): number[] {
  return Array.from({ length: endLine - line + 1 }, (_, offset) => line + offset);
}

export function holdsLine(span: Span, line: number): boolean {
  return span.line <= line && line <= span.endLine;
}

/** The line of a text on which an offset falls. It reads all before the offset, so it is not for loops. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

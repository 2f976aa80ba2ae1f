import { type Range, SyntaxProblem } from './source.js';
import { stringEnd } from './strings.js';

/** One statement or header, however many lines it takes, without the comment that follows it. */
export interface LogicalLine extends Range {
  readonly indent: number;
}

export interface Scan {
  readonly lines: LogicalLine[];
  readonly comments: Range[];
  /** The offsets of line ends inside brackets. */
  readonly folds: number[];
}

const BLANK = /\s*/y;
const REST_OF_LINE = /[^\r\n]*/y;
// One step passes over names, operators and brackets with nothing of note in them.
const UNREMARKABLE = /(?:[^'"#\\()[\]{}\n;]+|\([^'"#\\()[\]{}\n]*\)|\[[^'"#\\()[\]{}\n]*\]){0,200}/y;
const COMPOUND = /(?:async|def|class|if|elif|else|for|while|try|except|finally|with|case)\b/y;
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };
const TAB_STOP = 8;

/** Splits a file into logical lines without parsing it. Throws a `SyntaxProblem`. */
export function scan(text: string): Scan {
  const found: Scan = { lines: [], comments: [], folds: [] };
  let indent = 0;
  let afterSemicolon = false;
  for (let at = skip(BLANK, text, 0); at < text.length; at = skip(BLANK, text, at)) {
    if (text[at] === '#') {
      at = skipComment(text, at, found);
      continue;
    }
    if (!afterSemicolon) indent = indentBefore(text, at);
    const stop = statementEnd(text, at, found);
    let end = stop;
    while (end > at && text.charCodeAt(end - 1) <= 32) end--;
    if (end > at) found.lines.push({ start: at, end, indent });
    at = text[stop] === ';' ? stop + 1 : stop;
    afterSemicolon = at > stop && !/[\n#]/.test(text.slice(at, skip(BLANK, text, at) + 1));
  }
  return found;
}

function statementEnd(text: string, start: number, found: Scan): number {
  const open: number[] = [];
  for (let at = skip(UNREMARKABLE, text, start); at < text.length; at = skip(UNREMARKABLE, text, at)) {
    const character = text[at];
    switch (character) {
      case '\n':
        if (open.length === 0) return at;
        found.folds.push(at++);
        break;
      case '#':
        if (open.length === 0) return at;
        at = skipComment(text, at, found);
        break;
      case '"':
      case "'":
        at = stringEnd(text, at);
        break;
      case '(':
      case '[':
      case '{':
        open.push(at++);
        break;
      case ')':
      case ']':
      case '}':
        if (CLOSERS[text.charAt(open.pop() ?? -1)] !== character) {
          throw new SyntaxProblem(`"${character}" closes nothing`, at);
        }
        at++;
        break;
      case '\\':
        at += text[at + 1] === '\r' ? 3 : 2;
        break;
      case ';':
        COMPOUND.lastIndex = start;
        if (open.length === 0 && !COMPOUND.test(text)) return at;
        at++;
        break;
    }
  }
  const unclosed = open.pop();
  if (unclosed !== undefined) throw new SyntaxProblem(`"${text[unclosed]}" is never closed`, unclosed);
  return text.length;
}

function skip(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : text.length;
}

function skipComment(text: string, start: number, found: Scan): number {
  const end = skip(REST_OF_LINE, text, start);
  found.comments.push({ start, end });
  return end;
}

function indentBefore(text: string, offset: number): number {
  let width = 0;
  for (let at = text.lastIndexOf('\n', offset) + 1; at < offset; at++) {
    const character = text[at];
    if (character === '\t') width += TAB_STOP - (width % TAB_STOP);
    else width = character === '\f' ? 0 : width + 1;
  }
  return width;
}

/** The index of the first line after the block that the line at `index` opens. */
export function blockEnd(lines: readonly LogicalLine[], index: number): number {
  const { indent } = lines[index] as LogicalLine;
  let end = index + 1;
  while (end < lines.length && (lines[end] as LogicalLine).indent > indent) end++;
  return end;
}

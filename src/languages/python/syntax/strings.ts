import { SyntaxProblem } from './source.js';

const MAX_NESTING = 150;
const INTERPOLATED_PREFIX = /(?:^|\W)(?:r?[ft]|[ft]r)$/i;
const PLAIN_STOP = /\\(?:\r\n|[\s\S])|['"\n]/g;
const TRIPLE_STOP = /\\[\s\S]|'''|"""/g;
const INTERPOLATED_STOP = /\\(?:\r\n|[^{])|\{\{?|['"\n]/g;
const FIELD_STOP = /#.*|['":()[\]{}]/g;
const FORMAT_STOP = /[{}]/g;

/** The offset after the string whose opening quote is at `start`. */
export function stringEnd(text: string, start: number, nesting = 0): number {
  const mark = text.charAt(start);
  const quote = text[start + 1] === mark && text[start + 2] === mark ? mark.repeat(3) : mark;
  const interpolated = INTERPOLATED_PREFIX.test(text.slice(Math.max(0, start - 3), start));
  const stop = interpolated ? INTERPOLATED_STOP : quote === mark ? PLAIN_STOP : TRIPLE_STOP;
  for (let at = start + quote.length; ; ) {
    const found = next(stop, text, at, start);
    if (text.startsWith(quote, found.index)) return found.index + quote.length;
    if (found[0] === '\n' && quote === mark) throw unclosed(start);
    at = found.index + found[0].length;
    if (found[0] === '{') at = fieldEnd(text, at, nesting + 1);
  }
}

/** A replacement field holds code, which may hold strings with any quotes. */
function fieldEnd(text: string, start: number, nesting: number): number {
  if (nesting > MAX_NESTING) throw new SyntaxProblem('strings are nested too deeply', start);
  let brackets = 0;
  for (let at = start; ; ) {
    const { 0: token, index } = next(FIELD_STOP, text, at, start);
    at = index + token.length;
    if (token === '"' || token === "'") at = stringEnd(text, index, nesting);
    else if ('([{'.includes(token)) brackets++;
    else if (brackets === 0 && token === '}') return at;
    else if (brackets === 0 && token === ':') return formatEnd(text, at, nesting);
    else if (')]}'.includes(token)) brackets--;
  }
}

function formatEnd(text: string, start: number, nesting: number): number {
  for (let at = start; ; ) {
    const found = next(FORMAT_STOP, text, at, start);
    if (found[0] === '}') return found.index + 1;
    at = fieldEnd(text, found.index + 1, nesting + 1);
  }
}

function next(stop: RegExp, text: string, at: number, opened: number): RegExpExecArray {
  stop.lastIndex = at;
  const found = stop.exec(text);
  if (!found) throw unclosed(opened);
  return found;
}

function unclosed(offset: number): SyntaxProblem {
  return new SyntaxProblem('a string is never closed', offset);
}

import type { Node } from './nodes.js';

/** Text, or a replacement field of an interpolated string. */
export type StringPiece = string | Node;

const ESCAPE = /\\(?:\r?\n|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[0-7]{1,3}|[\\'"abfnrtv])/g;
const CONTROLS: Readonly<Record<string, string>> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** The value of a string or of several adjacent ones, whatever their quotes, escapes and line ends. */
export function stringPieces(node: Node): StringPiece[] {
  const pieces: StringPiece[] = [];
  let text = '';
  for (const string of node.type === 'string' ? [node] : node.parts) {
    const [opening = '', prefix = '', quote = ''] = /^(\w*)('''|"""|.)/.exec(string.text) ?? [];
    let start = string.start + opening.length;
    for (const field of string.parts) {
      pieces.push(text + decode(string.source.slice({ start, end: field.start }), prefix), field);
      text = '';
      start = field.end;
    }
    text += decode(string.source.slice({ start, end: string.end - quote.length }), prefix);
  }
  return [...pieces, text];
}

function decode(written: string, prefix: string): string {
  const text = (/[ft]/i.test(prefix) ? written.replace(/([{}])\1/g, '$1') : written).replaceAll('\r\n', '\n');
  return /r/i.test(prefix) ? text : text.replace(ESCAPE, escaped);
}

function escaped(sequence: string): string {
  const letter = sequence.charAt(1);
  if (letter === '\n') return '';
  if (/\d/.test(letter)) return String.fromCodePoint(Number.parseInt(sequence.slice(1), 8));
  if (sequence.length > 2) return String.fromCodePoint(Number.parseInt(sequence.slice(2), 16));
  return CONTROLS[letter] ?? letter;
}

/** In decimal, without separators. */
export function numberValue(node: Node): string {
  const text = node.text.toLowerCase().replace(/_|l$/g, '');
  if (text.endsWith('j')) return `${Number(text.slice(0, -1))}j`;
  return node.type === 'integer' ? BigInt(text).toString() : String(Number(text));
}

import type { File } from '@babel/types';

/** JavaScript ends a line, and so a comment, at these. Git does not. */
const OTHER_LINE_END = /[\u2028\u2029]|\r(?!\n)/;

/** Gives every node and comment the lines that git counts. */
export function withGitLines(file: File, text: string): File {
  if (!OTHER_LINE_END.test(text)) return file;
  const lineAt = new Uint32Array(text.length + 1).fill(1);
  for (let at = 0, line = 1; at < text.length; at++) lineAt[at + 1] = text[at] === '\n' ? ++line : line;
  const reached = new Set<object>([file]);
  for (const part of reached) {
    if ('line' in part && 'index' in part) part.line = lineAt[Number(part.index)];
    for (const child of Object.values(part)) if (child && typeof child === 'object') reached.add(child);
  }
  return file;
}

// Ways round the gaps in the grammar. They change only the parser's copy of the text, and never its length.

import { scan } from './scanner.js';
import { SyntaxProblem } from './source.js';

/** The grammar reads `type(x).a = 1` as an alias, and some calls of `print` and `exec` as Python 2. */
export function disguiseKeywords(text: string): string {
  return text.replace(/(?<![\w\\{!])(?:type|print|exec)(?= ?[(.])/g, (keyword) => keyword.toUpperCase());
}

/** Joins the lines within brackets, and blanks lazy imports and type parameters, which may have defaults. */
export function repair(text: string): string {
  const characters = text.split('');
  try {
    const { comments, folds } = scan(text);
    for (const { start, end } of comments) characters.fill(' ', start, end);
    for (const fold of folds) characters.fill(' ', text[fold - 1] === '\r' ? fold - 1 : fold, fold + 1);
  } catch (error) {
    if (!(error instanceof SyntaxProblem)) throw error;
  }
  const joined = characters.join('');
  return joined
    .replace(/\blazy (import|from)\b/g, '$1     ')
    .replace(/(?<=\b(?:def|class|type) \w+)\[(?:[^[\]]|\[(?:[^[\]]|\[[^[\]]*\])*\])*\]/g, (list) =>
      ' '.repeat(list.length),
    )
    .replace(/(?<=\*\w+: ?)\*/g, ' ');
}

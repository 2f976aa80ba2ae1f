import { MAX_TABLE_ROWS } from '../model/limits.js';

/** Brackets and commas, and the strings and comment lines in which they mean nothing. */
const TOKEN =
  /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|`[^`]*`|^[ \t]*(?:#|\/\/).*|[()[\]{},]/gm;
const ROW_SIGN = /,|\$\{/g;
const TEMPLATE_ROW = /^[ \t]*\$\{/gm;

/** Told from the text alone, since a table's syntax tree takes a hundred times the memory. */
export function holdsLongTable(text: string): boolean {
  if (text.length < 2 * MAX_TABLE_ROWS || (text.match(ROW_SIGN)?.length ?? 0) <= MAX_TABLE_ROWS) return false;
  const commasByBracket: number[] = [];
  for (const [token] of text.matchAll(TOKEN)) {
    if ('([{'.includes(token)) commasByBracket.push(0);
    else if (')]}'.includes(token)) commasByBracket.pop();
    else if (token === ',' && commasByBracket.length > 0) commasByBracket.push((commasByBracket.pop() ?? 0) + 1);
    const rows = token.startsWith('`') ? token.match(TEMPLATE_ROW)?.length : commasByBracket.at(-1);
    if ((rows ?? 0) > MAX_TABLE_ROWS) return true;
  }
  return false;
}

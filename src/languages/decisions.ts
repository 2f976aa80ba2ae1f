// Decisions as the text of most languages shows them, for files with no parser and for the lines of a coverage report.

const TEXT = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|(?:\/\/|#\s).*/g;
const DECISION =
  /(?<![.#\w])(if|elif|elsif|elseif|unless|guard|switch|case|when|catch|rescue|throw|raise)\b|(?<!\S)\?(?!\S)/g;
const CLAUSE = /(?<!\S)(&&|\|\||\?\?|\?:|and|or)=?(?!\S)/g;

/** `if (a && b) throw e` has two decisions and one further clause. */
export function decisionsInText(code: string): { readonly decisions: number; readonly clauses: number } {
  const bare = code.replace(TEXT, '""');
  return { decisions: bare.match(DECISION)?.length ?? 0, clauses: bare.match(CLAUSE)?.length ?? 0 };
}

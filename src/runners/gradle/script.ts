// A build script is a program in Groovy or Kotlin. Only its blocks and literal statements are read.
import type { Cited } from '../settings/model.js';

export interface Statement extends Cited {
  /** The headers of the blocks around it, outermost first. */
  readonly blocks: readonly string[];
}

const TOKEN =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[{};\n]|[^{};\n"'/]+|./g;
const CONDITIONAL = /^(if|else|when|switch|case|for|while|try|catch|do(First|Last))\b|->$/;

/** The statements that hold on every run. Quotes are made single, and a header counts as a statement of its own. */
export function statementsOf(script: string, path: string): Statement[] {
  const statements: Statement[] = [];
  const blocks: string[] = [];
  let [pending, line, start] = ['', 1, 1];
  for (const [token] of script.matchAll(TOKEN)) {
    const goesOn = token === '\n' && /[,([=]\s*$/.test(pending);
    if (/^[{};\n]$/.test(token) && !goesOn) {
      const text = pending.replace(/\s+/g, ' ').replaceAll('"', "'").trim();
      if (text && ![...blocks, text].some((header) => CONDITIONAL.test(header)))
        statements.push({ path, line: start, text, blocks: [...blocks] });
      if (token === '{') blocks.push(text);
      if (token === '}' && blocks.pop() === undefined) throw new SyntaxError('a block is closed twice');
      pending = '';
    } else if (!/^\/[/*]/.test(token)) {
      if (pending.trim() === '') start = line;
      pending += token;
    }
    line += token.split('\n').length - 1;
  }
  return statements;
}

/** The strings that a call such as `exclude 'a', 'b'` is given; null where any argument is computed. */
export function literalArguments({ text }: Statement, method: string): string[] | null {
  const list = new RegExp(`^(?:\\w+\\.)*(?:${method})[ (]+((?:'[^'$]*'[, ]*)+)\\)?$`).exec(text)?.[1];
  return list ? [...list.matchAll(/'([^']*)'/g)].map(([, value = '']) => value) : null;
}

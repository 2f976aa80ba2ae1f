import { isScalar, Lexer, LineCounter, type Node, Parser, parseDocument, visit } from 'yaml';

const MAX_ALIASES = 100;
const QUOTE_IT = 'quote a pattern that starts with * or !';

/** Throws an error that names the line. */
export function parseYaml(source: string, maxDepth: number): unknown {
  const text = source.replace(/\r\n?/g, '\n');
  refuseIfDeep(text, maxDepth);
  const lineCounter = new LineCounter();
  const fail = (message: string, offset = 0): never => {
    throw new Error(`line ${lineCounter.linePos(offset).line}: ${message}`);
  };
  // The library's own search for repeated keys takes quadratic time.
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false });
  for (const { code, message, pos } of [...document.errors, ...document.warnings]) {
    if (code === 'MULTIPLE_DOCS') fail('a second document starts here', pos[0]);
    fail(/[*!]/.test(text.charAt(pos[0])) ? `${message}; ${QUOTE_IT}` : message, pos[0]);
  }

  const anchors = new Set<string | undefined>();
  let aliases = 0;
  visit(document, {
    Value: (_, node) => void anchors.add(node.anchor),
    Alias(_, alias): void {
      if (!anchors.has(alias.source)) fail(`*${alias.source} is no alias; ${QUOTE_IT}`, alias.range?.[0]);
      if (++aliases > MAX_ALIASES) fail(`more than ${MAX_ALIASES} aliases`, alias.range?.[0]);
    },
    Map(_, map): void {
      anchors.add(map.anchor);
      const keys = new Set<unknown>();
      for (const { key } of map.items) {
        const name = isScalar(key) ? key.value : fail('a key must be plain text', (key as Node | null)?.range?.[0]);
        if (keys.has(name)) fail(`"${name}" is set twice`, (key as Node).range?.[0]);
        keys.add(name);
      }
    },
  });
  return document.toJS({ maxAliasCount: MAX_ALIASES * MAX_ALIASES });
}

// Stops at the first level too many, before the whole of a hostile file is built.
function refuseIfDeep(text: string, maxDepth: number): void {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > maxDepth + 2) throw new Error(`it nests more than ${maxDepth} levels deep`);
  }
}

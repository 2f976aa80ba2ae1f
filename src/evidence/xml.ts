import { Parser } from 'htmlparser2';
import { UserError } from '../model/errors.js';
import { malformed } from './report-files.js';

export type Attributes = Readonly<Record<string, string | undefined>>;

/** `parents` holds the names of the enclosing elements, outermost first. */
export interface XmlVisitor {
  open(tag: string, attributes: Attributes, parents: readonly string[]): void;
  close(tag: string): void;
  /** An element's text may come in several pieces. */
  text(piece: string): void;
}

const MAX_DEPTH = 200;

/** The parser forgives the control characters that test runners write; whether the document is whole is checked here. */
export function visitXml(chunks: Iterable<string>, name: string, visitor: XmlVisitor): void {
  const parents: string[] = [];
  let lastOpenEnd = -1;
  const parser: Parser = new Parser(
    {
      onopentag(tag, attributes) {
        if (parents.length === MAX_DEPTH) throw malformed(name, `elements nest more than ${MAX_DEPTH} deep`);
        visitor.open(tag, attributes, parents);
        parents.push(tag);
        lastOpenEnd = parser.endIndex;
      },
      onclosetag(tag, implied) {
        const closesItself = parser.endIndex === lastOpenEnd;
        if (implied && !closesItself) throw malformed(name, `<${tag}> is never closed`);
        parents.pop();
        visitor.close(tag);
      },
      ontext: (piece) => visitor.text(piece),
      onprocessinginstruction(_target, declaration) {
        if (!declaration.includes('!ENTITY')) return;
        throw new UserError(
          `${name} declares XML entities, which are never expanded.`,
          'Pass the report as its tool wrote it, with no entity declarations.',
        );
      },
    },
    { xmlMode: true },
  );
  for (const chunk of chunks) parser.write(chunk);
  if (parents.length > 0) throw malformed(name, `it ends inside <${parents.at(-1)}>`);
}

import { XMLParser } from 'fast-xml-parser';
import { messageOf, UserError } from '../model/errors.js';
import { malformed } from './report-files.js';

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface XmlVisitor {
  /** Throws for a document of another kind, before the rest of it is parsed. */
  checkRoot(tag: string): void;
  /** Elements that hold most of a report's bytes. Their content is parsed only where `wantsContent` says so. */
  readonly bulky: readonly string[];
  /** Asked of a bulky element, right after it opens. */
  wantsContent(): boolean;
  /** `parents` holds the names of the enclosing elements, outermost first. */
  open(tag: string, attributes: Attributes, parents: readonly string[]): void;
  close(tag: string): void;
  /** An element's text may come in several pieces. */
  text(piece: string): void;
}

/** As the parser gives it: the children under the element's name and the attributes beside them, or else text. */
type XmlNode = { readonly [tag: string]: readonly XmlNode[] } & { '#text'?: string; ':@'?: Attributes };

const OPTIONS = {
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  ignorePiTags: true,
  ignoreDeclaration: true,
  parseTagValue: false,
  trimValues: false,
  // Without this, numeric references such as `&#10;` stay as they are written.
  htmlEntities: true,
  maxNestedTags: 200,
  jPath: false,
};

/**
 * The parser accepts a document that breaks off. This element is put after it, and comes out at the top level only if
 * all before it is closed. `XMLValidator` would read the text twice, and refuse a runner's stray `&`.
 */
const END = 'end-of-report';

/** Visits nothing where the text holds no element. */
export function visitXml(text: string, name: string, visitor: XmlVisitor): void {
  refuseEntities(text, name);
  const contentParser = new XMLParser(OPTIONS);
  const parents: string[] = [];

  const visit = (nodes: readonly XmlNode[], bulky: readonly string[]): void => {
    for (const node of nodes) {
      const [tag = ''] = Object.keys(node);
      if (tag === '#text') {
        visitor.text(node[tag] ?? '');
        continue;
      }
      const children = node[tag] ?? [];
      visitor.open(tag, node[':@'] ?? {}, parents);
      parents.push(tag);
      if (!bulky.includes(tag)) visit(children, bulky);
      else if (visitor.wantsContent()) visit(parseWhole(contentParser, children[0]?.['#text'] ?? '', name), []);
      parents.pop();
      visitor.close(tag);
    }
  };
  visit(parseDocument(text, name, visitor), visitor.bulky);
}

function parseDocument(text: string, name: string, visitor: XmlVisitor): XmlNode[] {
  let hasRoot = false;
  const parser = new XMLParser({
    ...OPTIONS,
    stopNodes: visitor.bulky.map((tag) => `..${tag}`),
    updateTag(tag) {
      if (hasRoot || tag.includes(END)) return tag;
      hasRoot = true;
      visitor.checkRoot(tag);
      return tag;
    },
  });
  try {
    return parseWhole(parser, text, name);
  } catch (error) {
    if (hasRoot) throw error;
    return [];
  }
}

function parseWhole(parser: XMLParser, text: string, name: string): XmlNode[] {
  let nodes: XmlNode[];
  try {
    nodes = parser.parse(`${text}<${END}/>`);
  } catch (error) {
    if (error instanceof UserError) throw error;
    const problem = messageOf(error).replace(/\.$/, '');
    throw malformed(name, problem.includes('readTagExp') ? 'it ends inside a tag' : problem);
  }
  if (!nodes.pop()?.[END]) throw malformed(name, 'an element is never closed');
  return nodes;
}

function refuseEntities(text: string, name: string): void {
  const prolog = text.slice(0, text.search(/<[^?!]/));
  if (!prolog.includes('<!ENTITY')) return;
  throw new UserError(
    `${name} declares XML entities, which are never expanded.`,
    'Pass the report as its tool wrote it, with no entity declarations.',
  );
}

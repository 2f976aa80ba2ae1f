import type { Expr } from '../../../model/code.js';
import { words } from '../../patterns.js';
import { lastName } from '../dotted-names.js';
import type { Node } from '../syntax/nodes.js';
import { member, nameExpr } from './build.js';

/** One alternative of an annotation, such as `dict[str, int]`. */
interface TypeName {
  readonly name: string;
  readonly parameters: readonly Union[];
}

type Union = readonly TypeName[];

const MAX_DEPTH = 30;
const TRANSPARENT = words('Annotated ClassVar Final Required NotRequired Awaitable InitVar Type type');
const OLD_SPELLINGS = words('List Dict Set FrozenSet Tuple Type');

/** Read from the text, since an annotation may be wholly or partly in quotes. */
function readAnnotation(node: Node): Union {
  const tokens = node.text
    .replace(/(^|\s)#.*|['"()\s\\]/g, '')
    .split(/([[\],|])/)
    .filter(Boolean);
  let at = 0;
  const take = (token: string): boolean => tokens[at] === token && ++at > 0;

  function union(depth: number): Union {
    const alternatives: TypeName[] = [];
    do {
      const name = /^[[\],|]?$/.test(tokens[at] ?? '') ? '' : (tokens[at++] as string);
      const parameters: Union[] = [];
      if (depth < MAX_DEPTH && take('[')) {
        do if (tokens[at] !== ']') parameters.push(union(depth + 1));
        while (take(','));
        take(']');
      }
      const last = lastName(name);
      if (last === 'Optional' || last === 'Union') alternatives.push(...parameters.flat());
      else alternatives.push({ name, parameters });
      if (last === 'Optional') alternatives.push({ name: 'None', parameters: [] });
    } while (take('|'));
    return alternatives;
  }
  return union(0);
}

export function namedTypes(node: Node | undefined): Expr[] {
  if (!node) return [];
  const names = (union: Union): string[] =>
    union.flatMap(({ name, parameters: [inner] }) => {
      if (TRANSPARENT.has(lastName(name))) return inner ? names(inner) : [];
      return /^[\w.\u0080-\uffff]+$/.test(name) && !/^(None|\.+)$/.test(name) ? [name] : [];
    });
  return names(readAnnotation(node)).map((name) => {
    const [head = '', ...members] = name.split('.');
    return members.reduce((object, part) => member(object, part), nameExpr(head, node.line));
  });
}

/** The same for every spelling of one type, such as `Optional[List[int]]` and `list[int] | None`. */
export function typeShape(node: Node): string {
  const print = (union: Union): string =>
    union
      .map(({ name, parameters }) => {
        const short = name.replace(/^(t|typing|typing_extensions|collections\.abc)\./, '');
        return `${OLD_SPELLINGS.has(short) ? short.toLowerCase() : short}[${parameters.map(print).join()}]`;
      })
      .sort()
      .join('|');
  return print(readAnnotation(node));
}

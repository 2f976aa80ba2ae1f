import { stringValue } from '../../tree-sitter/expression-rules.js';
import type { Node } from '../../tree-sitter/node.js';

export const isString = (node: Node): boolean => node.type.endsWith('_string_literal');

export const textValue = ({ text }: Node): string =>
  text.startsWith('`') ? text.slice(1, -1).replaceAll('\r', '') : stringValue(text);

/** The type behind any pointer and type arguments. */
export function plainType(type: Node): Node {
  const { bare } = type;
  return /^(pointer|generic)_type$/.test(bare.type) ? plainType(bare.parts[0] as Node) : bare;
}

/** The specs of a `var`, `const`, `type` or `import`, whether or not they stand in brackets. */
export function specsOf(declaration: Node): Node[] {
  return declaration.parts.flatMap((part) => (part.type.endsWith('_spec_list') ? part.parts : [part]));
}

export interface Field {
  readonly name: string;
  readonly type: Node;
  readonly declaration: Node;
}

/** One for each name in a list of parameters or a struct. What has no name is known by its type's. */
export function fieldsOf(list: Node | undefined): Field[] {
  const declarations = (list?.ofType('field_declaration_list') ?? list)?.parts ?? [];
  return declarations.flatMap((declaration) => {
    const type = declaration.child('type');
    if (!type) return [];
    const unnamed =
      declaration.type === 'field_declaration' ? (plainType(type).child('name') ?? plainType(type)).text : '_';
    const written = declaration.all('name').map(({ text }) => text);
    return (written.length > 0 ? written : [unnamed]).map((name) => ({ name, type, declaration }));
  });
}

/** What a call, or a statement that is one, calls, with the arguments on its way left out: `a.b.c` for `a.b(x).c(y)`. */
export function calledPath(node: Node): string {
  let path = '';
  let at = (node.type === 'expression_statement' ? (node.parts[0] as Node) : node).bare;
  if (at.type !== 'call_expression') return '';
  while (at.type === 'call_expression' || at.type === 'selector_expression') {
    if (at.type === 'selector_expression') path = `.${at.get('field').text}${path}`;
    at = (at.parts[0] as Node).bare;
  }
  return (at.type === 'identifier' ? at.text : '') + path;
}

/** Whether a function is handed the state of a test. */
export const takesTest = (definition: Node): boolean =>
  /\btesting\.(T|TB)\b/.test(definition.child('parameters')?.text ?? '');

import { Node } from '../../tree-sitter/node.js';

export { Node };

/** The text of a name or a chain of attributes, and otherwise the empty string. */
export function dottedText(node: Node): string {
  let suffix = '';
  let at = node.bare;
  for (; at.type === 'attribute'; at = at.get('object').bare) suffix = `.${at.get('attribute').text}${suffix}`;
  return at.type === 'identifier' ? at.text + suffix : '';
}

/** The function or class itself, under any decorators. */
export function undecorated(node: Node): Node {
  return node.type === 'decorated_definition' ? node.get('definition') : node;
}

export function decoratorsOf(node: Node): Node[] {
  return node.children.filter((child) => child.type === 'decorator').flatMap((decorator) => decorator.parts);
}

/** The statements of a clause or definition. */
export function blockOf(node: Node | undefined): Node[] {
  return node?.ofType('block')?.parts ?? [];
}

/** The grammar may take the bracketed managers of a `with` for one tuple. */
export function withItems(item: Node): Node[] {
  const value = item.get('value').bare;
  return value.type === 'tuple' ? value.parts : [value];
}

/** A statement, then the clauses that continue it. */
export function clausesOf(node: Node): Node[] {
  return [node, ...node.children.filter((child) => /^(elif|else|except|finally)_clause$/.test(child.type))];
}

/** A docstring, `pass` or `...`. */
export function isFiller(statement: Node): boolean {
  if (statement.type !== 'expression_statement') return statement.type === 'pass_statement';
  const [value, ...others] = statement.children;
  if (!value || others.length > 0) return false;
  return /^(string|concatenated_string|ellipsis)$/.test(value.bare.type) && value.find('interpolation').length === 0;
}

/** Joins the lines of a piece of code as a formatter would, without its comments. */
export function oneLine(text: string): string {
  if (!text.includes('\n')) return text;
  return text
    .split(/\\?\r?\n/)
    .map((line) => line.replace(/(^|\s)#[^'"]*$/, '').trim())
    .filter(Boolean)
    .join('\n')
    .replace(/(?<=[([{])\n|,?\n(?=[)\]}])/g, '')
    .replaceAll('\n', ' ');
}

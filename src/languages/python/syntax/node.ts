import type { Span } from '../../../model/code.js';
import type { Range, Source } from './source.js';

/** A syntax node copied out of the parser. Comments, brackets and dots are left out. */
export class Node implements Range {
  readonly type: string;
  /** Its role in its parent, in the grammar's words. */
  readonly field: string | null;
  /** False for keywords and signs, whose type is their text. */
  readonly named: boolean;
  readonly start: number;
  end: number;
  readonly source: Source;
  readonly children: Node[] = [];

  constructor(type: string, field: string | null, named: boolean, start: number, end: number, source: Source) {
    this.type = type;
    this.field = field;
    this.named = named;
    this.start = start;
    this.end = end;
    this.source = source;
  }

  get text(): string {
    return this.source.slice(this);
  }

  get line(): number {
    return this.source.lineAt(this.start);
  }

  get span(): Span {
    return this.source.span(this);
  }

  /** The named children. */
  get parts(): Node[] {
    return this.children.filter((child) => child.named);
  }

  /** The node itself, or what it holds if it is only a pair of brackets. */
  get bare(): Node {
    let node: Node = this;
    while (node.isBrackets) node = node.children[0] as Node;
    return node;
  }

  private get isBrackets(): boolean {
    return this.children.length === 1 && /^(parenthesized_expression|tuple_pattern|type)$/.test(this.type);
  }

  child(field: string): Node | undefined {
    return this.children.find((child) => child.field === field);
  }

  /** For a field that the grammar requires. */
  get(field: string): Node {
    return this.child(field) as Node;
  }

  all(field: string): Node[] {
    return this.children.filter((child) => child.field === field);
  }

  ofType(type: string): Node | undefined {
    return this.children.find((child) => child.type === type);
  }

  /** Visits it and all below it in source order, but not below a node for which `visit` returns false. */
  walk(visit: (node: Node) => boolean): void {
    const pending: Node[] = [this];
    for (let node = pending.pop(); node; node = pending.pop()) {
      if (!visit(node)) continue;
      for (let index = node.children.length - 1; index >= 0; index--) pending.push(node.children[index] as Node);
    }
  }

  /** The outermost nodes of a type, at or below this one. */
  find(type: string): Node[] {
    const found: Node[] = [];
    this.walk((node) => {
      if (node.type === type) found.push(node);
      return node.type !== type;
    });
    return found;
  }
}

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

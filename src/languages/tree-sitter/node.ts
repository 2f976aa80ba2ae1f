import type { Span } from '../../model/code.js';
import type { Range, Source } from './source.js';

/** A syntax node copied out of the parser. What its grammar leaves out, such as comments, is not there. */
export class Node implements Range {
  readonly type: string;
  /** Its role in its parent, in the grammar's words. */
  readonly field: string | null;
  /** False for keywords and signs, whose type is their text. */
  readonly named: boolean;
  readonly start: number;
  end: number;
  readonly source: Source;
  /** It only puts brackets around its child, where it has just one. */
  wraps = false;
  private content: Node[] | (() => Node[]) = [];

  constructor(type: string, field: string | null, named: boolean, start: number, end: number, source: Source) {
    this.type = type;
    this.field = field;
    this.named = named;
    this.start = start;
    this.end = end;
    this.source = source;
  }

  get children(): Node[] {
    if (typeof this.content === 'function') this.content = this.content();
    return this.content;
  }

  /** Its children are read when they are first asked for. */
  defer(read: () => Node[]): void {
    this.content = read;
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
    while (node.wraps && node.children.length === 1) node = node.children[0] as Node;
    return node;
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

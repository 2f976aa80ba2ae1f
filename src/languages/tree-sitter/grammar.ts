import type * as TreeSitter from 'web-tree-sitter';
import { memoize, memoizeWeakly } from '../../model/collections.js';
import { Node } from './node.js';
import { loadParser } from './runtime.js';
import type { Range, Source } from './source.js';

/** How one grammar's trees are copied into plain nodes. */
export interface GrammarOptions {
  /** Its package, which holds a wasm file of the same name. */
  readonly name: string;
  /** The types of node that are not copied. */
  readonly leftOut: ReadonlySet<string>;
  /** The types of node that `Node.bare` looks through. */
  readonly brackets: ReadonlySet<string>;
  /** The types of node that are not copied either, and are listed as `Parsed.comments`. */
  readonly comments?: ReadonlySet<string>;
  /** Whether nothing inside a node is needed. */
  isLeaf?(node: Node): boolean;
  /** Adjusts a node once its children are copied. */
  finish?(node: Node): void;
  /** Rewrites what the grammar would misread, keeping every offset. */
  prepare?(text: string): string;
  /** Likewise, for a second try after a syntax error. */
  repair?(text: string): string;
  readonly bodies?: Bodies;
}

/** Most functions of a file are never looked into, and to copy a body costs as much as to parse it again. */
export interface Bodies {
  /** Whether the `body` field of this declaration is a block that an outline does without. */
  canWait(body: Node, declaration: Node): boolean;
  /** They make a whole file of such a block. */
  readonly prefix: string;
  readonly suffix: string;
}

export interface Parsed {
  readonly statements: readonly Node[];
  readonly comments?: readonly Range[];
  readonly problem?: string;
}

export interface Grammar {
  /** Parses a file or a part of it, between a `prefix` and a `suffix` that make that whole. Nodes have the file's offsets. */
  parse(source: Source, range?: Range, prefix?: string, suffix?: string): Parsed;
  /** The same nodes for a whole file, with each of its `bodies` read on first use. Their comments are not listed. */
  outline(source: Source): Parsed;
}

export async function loadGrammar(options: GrammarOptions, bytes: number): Promise<Grammar> {
  const parser = await loadParser(options.name, bytes);
  const read = (source: Source, range: Range, prefix: string, suffix: string, defer?: Defer): Parsed => {
    const written = `${prefix}${source.slice(range)}${suffix}\n`;
    const text = options.prepare?.(written) ?? written;
    const shift = range.start - prefix.length;
    let tree = parser.parse(text) as TreeSitter.Tree;
    const repaired = tree.rootNode.hasError ? options.repair?.(text) : undefined;
    if (repaired !== undefined) {
      tree.delete();
      tree = parser.parse(repaired) as TreeSitter.Tree;
    }
    try {
      // A body may not get the same repair on its own.
      if (!tree.rootNode.hasError) return copy(tree, source, shift, options, repaired ? undefined : defer);
      const line = source.lineAt(Math.min(shift + errorOffset(tree.rootNode), range.end));
      return { statements: [], problem: `syntax error on line ${line}` };
    } finally {
      tree.delete();
    }
  };
  const deferBody: Defer = (node, parent) => {
    const { bodies } = options;
    if (node.field !== 'body' || !bodies?.canWait(node, parent)) return false;
    node.defer(() => bodyIn(read(node.source, node, bodies.prefix, bodies.suffix).statements, node).children);
    return true;
  };
  return {
    parse: (source, range = wholeOf(source), prefix = '', suffix = '') => read(source, range, prefix, suffix),
    outline: (source) => read(source, wholeOf(source), '', '', deferBody),
  };
}

/** Whether it has left a node's children for later. */
type Defer = (node: Node, parent: Node) => boolean;

const wholeOf = ({ text }: Source): Range => ({ start: 0, end: text.length });

/** The node that starts where the body does, inside the function that was written around it. */
function bodyIn(statements: readonly Node[], { start }: Range): Node {
  let node = statements[0] as Node;
  while (node.start < start) node = node.children.at(-1) as Node;
  return node;
}

function errorOffset(root: TreeSitter.Node): number {
  let node = root;
  for (let inner: TreeSitter.Node | undefined = root; inner; inner = node.children.find((child) => child.hasError)) {
    node = inner;
  }
  return node.startIndex;
}

/** One pass of a cursor, which asks the parser for as little as it can. */
function copy(tree: TreeSitter.Tree, source: Source, shift: number, options: GrammarOptions, defer?: Defer): Parsed {
  const isNamed = isNamedIn(tree.language);
  const { types, fields } = tree.language;
  const comma = new Node(',', null, false, 0, 0, source);
  const comments: Range[] = [];
  const cursor = tree.walk();
  const root = new Node('module', null, true, shift, shift, source);
  const parents = cursor.gotoFirstChild() ? [root] : [];
  for (let parent = parents.at(-1); parent; parent = parents.at(-1)) {
    const id = cursor.nodeTypeId;
    const type = types[id] ?? '';
    if (type === ',') parent.children.push(comma);
    else if (options.comments?.has(type))
      comments.push({ start: cursor.startIndex + shift, end: cursor.endIndex + shift });
    else if (!options.leftOut.has(type)) {
      const field = fields[cursor.currentFieldId] ?? null;
      const named = isNamed(id);
      const node = new Node(type, field, named, cursor.startIndex + shift, cursor.endIndex + shift, source);
      node.wraps = options.brackets.has(type);
      parent.children.push(node);
      if (named && !options.isLeaf?.(node) && !defer?.(node, parent) && cursor.gotoFirstChild()) {
        parents.push(node);
        continue;
      }
    }
    while (parents.length > 0 && !cursor.gotoNextSibling()) {
      cursor.gotoParent();
      const finished = parents.pop() as Node;
      options.finish?.(finished);
    }
  }
  cursor.delete();
  return { statements: root.parts, comments };
}

const isNamedIn = memoizeWeakly((language: TreeSitter.Language) =>
  memoize((id: number) => language.nodeTypeIsNamed(id)),
);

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
}

export interface Parsed {
  readonly statements: readonly Node[];
  readonly comments?: readonly Range[];
  readonly problem?: string;
}

export interface Grammar {
  /** Parses a file or a part of it, between a `prefix` and a `suffix` that make that whole. Nodes have the file's offsets. */
  parse(source: Source, range?: Range, prefix?: string, suffix?: string): Parsed;
}

export async function loadGrammar(options: GrammarOptions, bytes: number): Promise<Grammar> {
  const parser = await loadParser(options.name, bytes);
  return {
    parse: (source, range = { start: 0, end: source.text.length }, prefix = '', suffix = '') => {
      const written = `${prefix}${source.slice(range)}${suffix}\n`;
      const text = options.prepare?.(written) ?? written;
      const shift = range.start - prefix.length;
      let tree = parser.parse(text) as TreeSitter.Tree;
      if (tree.rootNode.hasError && options.repair) {
        tree.delete();
        tree = parser.parse(options.repair(text)) as TreeSitter.Tree;
      }
      try {
        if (!tree.rootNode.hasError) return copy(tree, source, shift, options);
        const line = source.lineAt(Math.min(shift + errorOffset(tree.rootNode), range.end));
        return { statements: [], problem: `syntax error on line ${line}` };
      } finally {
        tree.delete();
      }
    },
  };
}

function errorOffset(root: TreeSitter.Node): number {
  let node = root;
  for (let inner: TreeSitter.Node | undefined = root; inner; inner = node.children.find((child) => child.hasError)) {
    node = inner;
  }
  return node.startIndex;
}

/** One pass of a cursor, which asks the parser for as little as it can. */
function copy(tree: TreeSitter.Tree, source: Source, shift: number, options: GrammarOptions): Parsed {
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
      if (named && !options.isLeaf?.(node) && cursor.gotoFirstChild()) {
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

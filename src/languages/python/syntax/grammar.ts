import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import type * as TreeSitter from 'web-tree-sitter';
import { words } from '../words.js';
import { Node } from './node.js';
import { disguiseKeywords, repair } from './repair.js';
import type { Range, Source } from './source.js';

export interface Parsed {
  readonly statements: readonly Node[];
  readonly problem?: string;
}

export interface Grammar {
  /** Parses a part of a file, after a `prefix` that makes it whole. Nodes have the file's offsets. */
  parse(source: Source, range: Range, prefix?: string): Parsed;
}

/** Below this, optimising the parser costs more time than it saves. */
const WORTH_OPTIMISING_BYTES = 1_000_000;
const LEFT_OUT = words('( ) [ ] { } . ; comment line_continuation string_start string_end string_content');
const LEAVES = words('identifier integer float true false none import_statement import_from_statement');

let loading: Promise<Grammar> | undefined;

export function loadGrammar(bytes: number): Promise<Grammar> {
  loading ??= load(bytes);
  return loading;
}

async function load(bytes: number): Promise<Grammar> {
  if (bytes < WORTH_OPTIMISING_BYTES) {
    setFlagsFromString('--no-wasm-tier-up');
    setFlagsFromString('--no-wasm-dynamic-tiering');
  }
  const runtime: typeof TreeSitter = createRequire(import.meta.url)(asset('web-tree-sitter', 'cjs'));
  await runtime.Parser.init({ wasmBinary: readFileSync(asset('web-tree-sitter', 'wasm')) });
  const language = await runtime.Language.load(readFileSync(asset('tree-sitter-python', 'wasm')));
  const parser = new runtime.Parser().setLanguage(language);
  return { parse: (source, range, prefix = '') => parse(parser, source, range, prefix) };
}

// The paths are joined from lists so that the bundler, which would corrupt these files, cannot trace them.
function asset(name: string, extension: string): string {
  const here = dirname(fileURLToPath(import.meta.url));
  const file = [name, extension].join('.');
  const bundled = [here, 'grammars', file].join(sep);
  return existsSync(bundled) ? bundled : [here, '..', '..', '..', '..', 'node_modules', name, file].join(sep);
}

function parse(parser: TreeSitter.Parser, source: Source, range: Range, prefix: string): Parsed {
  const text = disguiseKeywords(`${prefix}${source.slice(range)}\n`);
  const shift = range.start - prefix.length;
  let tree = parser.parse(text) as TreeSitter.Tree;
  if (tree.rootNode.hasError) {
    tree.delete();
    tree = parser.parse(repair(text)) as TreeSitter.Tree;
  }
  try {
    if (!tree.rootNode.hasError) return { statements: copy(tree, source, shift).parts };
    const line = source.lineAt(Math.min(shift + errorOffset(tree.rootNode), range.end));
    return { statements: [], problem: `syntax error on line ${line}` };
  } finally {
    tree.delete();
  }
}

function errorOffset(root: TreeSitter.Node): number {
  let node = root;
  for (let inner: TreeSitter.Node | undefined = root; inner; inner = node.children.find((child) => child.hasError)) {
    node = inner;
  }
  return node.startIndex;
}

/** One pass of a cursor, which asks the parser for as little as it can. */
function copy(tree: TreeSitter.Tree, source: Source, shift: number): Node {
  const { types, fields } = tree.language;
  const comma = new Node(',', null, false, 0, 0, source);
  const cursor = tree.walk();
  const root = new Node('module', null, true, shift, shift, source);
  const parents = cursor.gotoFirstChild() ? [root] : [];
  for (let parent = parents.at(-1); parent; parent = parents.at(-1)) {
    const id = cursor.nodeTypeId;
    const type = types[id] ?? '';
    if (type === ',') parent.children.push(comma);
    else if (!LEFT_OUT.has(type)) {
      const field = fields[cursor.currentFieldId] ?? null;
      const named = isNamed(tree.language, id);
      const node = new Node(type, field, named, cursor.startIndex + shift, cursor.endIndex + shift, source);
      parent.children.push(node);
      if (named && hasContents(node) && cursor.gotoFirstChild()) {
        parents.push(node);
        continue;
      }
    }
    while (parents.length > 0 && !cursor.gotoNextSibling()) {
      cursor.gotoParent();
      trimComments(parents.pop() as Node);
    }
  }
  cursor.delete();
  return root;
}

const namedTypes: boolean[] = [];

function isNamed(language: TreeSitter.Language, id: number): boolean {
  namedTypes[id] ??= language.nodeTypeIsNamed(id);
  return namedTypes[id];
}

function hasContents(node: Node): boolean {
  return node.type === 'string' ? /^r?[ft]/i.test(node.text) : !LEAVES.has(node.type);
}

/** The grammar gives the comments after a block to that block. */
function trimComments(node: Node): void {
  const last = node.children.at(-1);
  if (last?.named && (node.type === 'block' || node.ofType('block') || last.ofType('block'))) node.end = last.end;
}

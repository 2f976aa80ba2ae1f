import type { Node } from '../../tree-sitter/node.js';

export interface Attribute {
  /** The last part of its path, such as `test` for `#[tokio::test]`; `case` for `#[case::small(1)]`. */
  readonly name: string;
  /** Its arguments, with their brackets. */
  readonly tokens: Node | undefined;
  readonly node: Node;
}

const attributes = new WeakMap<Node, Attribute[]>();

export function attributeOf(node: Node): Attribute {
  const inner = node.ofType('attribute');
  const path = inner?.parts[0]?.text.split('::') ?? [];
  return { name: (path[0] === 'case' ? path[0] : path.at(-1)) ?? '', tokens: inner?.child('arguments'), node };
}

/** The grammar has attributes as siblings of what they describe. This takes them out of the tree. */
export function attachAttributes(parent: Node): void {
  if (!parent.ofType('attribute_item')) return;
  let pending: Attribute[] = [];
  for (const child of parent.children.splice(0)) {
    if (child.type === 'attribute_item') {
      pending.push(attributeOf(child));
      continue;
    }
    parent.children.push(child);
    if (pending.length > 0)
      attributes.set(/^(match_arm|\w*field_initializer)$/.test(parent.type) ? parent : child, pending);
    pending = [];
  }
}

export function attributesOf(node: Node): readonly Attribute[] {
  return attributes.get(node) ?? [];
}

/** They speak to the compiler or the documentation, and change nothing that a test could see. */
const INERT =
  /^(allow|warn|deny|forbid|expect|doc|inline|cold|must_use|deprecated|non_exhaustive|track_caller|skip|macro_export|macro_use|automock|async_trait|instrument|no_panic|coverage)$/;

export function isInert({ name, tokens }: Attribute): boolean {
  const applied =
    name === 'cfg_attr' ? /,\s*(?:\w+::)*(\w+)\s*(?:[(=].*)?,?\s*\)$/s.exec(tokens?.text ?? '')?.[1] : name;
  return INERT.test(applied ?? '');
}

import type { BehaviourKind, Statement } from '../../model/facts.js';
import type { Node } from './node.js';

/** How a grammar with braces spells behaviour. */
export interface BehaviourTable {
  /** The types of node whose named children are statements. */
  readonly blocks: ReadonlySet<string>;
  /** The types of node, or the signs, that show each kind of behaviour. */
  readonly kinds: Readonly<Record<BehaviourKind, ReadonlySet<string>>>;
  /** A part of a statement that counts as a statement of its own, such as an `else if`, a `case` or a `catch`. */
  isClause(node: Node): boolean;
  /** Imports, version numbers and what concerns types alone. */
  hasNoBehaviour(statement: Node): boolean;
  /** Logging, metrics or timing alone. */
  isIncidental(statement: Node): boolean;
  /** What stands for a node in a shape: a canonical text, or other nodes, or none. Undefined keeps it as written. */
  respell?(node: Node): string | readonly Node[] | undefined;
}

/** The header of a definition or statement, at depth 0, and then all that its blocks hold. */
export function statementsOf(root: Node, table: BehaviourTable): Statement[] {
  const found: Statement[] = [];
  const pending = [{ node: root, depth: 0 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node, depth } = next;
    if (table.hasNoBehaviour(node)) continue;
    const isBlock = table.blocks.has(node.type);
    const { shape, kinds, nested } = isBlock ? { shape: '{}', kinds: [], nested: [node] } : headerOf(node, table);
    const end = nested[0] ? Math.max(nested[0].start, node.start + 1) : node.end;
    const span = node.source.span({ start: node.start, end });
    found.push({ ...span, depth, shape, kinds, incidental: table.isIncidental(node) });
    // A later block, such as an `else`, has a header too, so that moving a statement into it is a change.
    const inner = nested.flatMap((part, index) =>
      index === 0 && table.blocks.has(part.type)
        ? part.parts.map((statement) => ({ node: statement, depth: depth + 1 }))
        : [{ node: part, depth: index === 0 ? depth + 1 : depth }],
    );
    for (const item of inner.reverse()) pending.push(item);
  }
  return found;
}

/** The header alone, for a class whose members are definitions of their own. */
export function headerStatement(node: Node, table: BehaviourTable): Statement[] {
  return statementsOf(node, { ...table, hasNoBehaviour: (inner) => inner !== node || table.hasNoBehaviour(inner) });
}

/** It loops, so any depth will do. */
function headerOf(root: Node, table: BehaviourTable): Pick<Statement, 'shape' | 'kinds'> & { nested: Node[] } {
  const shape: string[] = [];
  const types = new Set<string>();
  const nested: Node[] = [];
  const pending: (Node | string)[] = [root];
  for (let token = pending.pop(); token !== undefined; token = pending.pop()) {
    if (typeof token === 'string') {
      shape.push(token);
      continue;
    }
    const node = token.bare;
    if (node.type === ',' || node.type === 'else') continue;
    if (token !== root && (table.blocks.has(node.type) || table.isClause(node))) {
      nested.push(node);
      continue;
    }
    types.add(node.type);
    const tokens = table.respell?.(node) ?? tokensOf(node);
    if (typeof tokens === 'string') shape.push(tokens);
    else for (const inner of tokens.toReversed()) pending.push(inner);
  }
  const kinds = (Object.keys(table.kinds) as BehaviourKind[]).filter((kind) =>
    [...types].some((type) => table.kinds[kind].has(type)),
  );
  return { shape: shape.join(' '), kinds, nested };
}

/** A node's type stands in for the brackets that are left out. The sign keeps it apart from the code's own names. */
function tokensOf(node: Node): string | (Node | string)[] {
  if (!node.named) return node.type;
  const isEmptyBrackets = node.children.length === 0 && /^[([{]/.test(node.text);
  return node.children.length > 0 || isEmptyBrackets ? [`(${signOf(node.type)}`, ...node.children, ')'] : node.text;
}

/** Letters become box-drawing signs, which no search for a name can match. */
function signOf(type: string): string {
  return type.replace(/[a-z_]/g, (letter) => String.fromCharCode(0x2500 + letter.charCodeAt(0) - 0x5f));
}

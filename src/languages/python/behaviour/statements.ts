import type { BehaviourKind, Statement } from '../../../model/facts.js';
import { isImportAssignment, TYPE_CHECKING } from '../outline/imports.js';
import type { Module } from '../outline/module.js';
import { isOverload, isProtocol, isStub } from '../outline/traits.js';
import { blockOf, clausesOf, isFiller, type Node, undecorated } from '../syntax/nodes.js';
import type { Part } from '../syntax/outline.js';
import { isIncidental } from './incidental.js';
import { headerOf, shapeOf } from './shape.js';
import { hasFields, isAlias, isTypedDict, readsSignature } from './types.js';

const NO_BEHAVIOUR = /^(import_statement|import_from_statement|future_import_statement|type_alias_statement)$/;
const VERSION =
  /^(__version\w*__\b|(_*version(_info|_tuple)?)\b[^=]*=\s*(['"]v?\d+\.\d[\w.+-]*['"]|\(\s*\d+\s*,[^()]*\))$)/i;
const CONSTANT = /^(none|true|false|integer|float)$/;
const KINDS: readonly (readonly [BehaviourKind, RegExp])[] = [
  ['branch', /^(if|for|while|match|break|continue)_statement$|^(elif|else|case)_clause$|^conditional_expression$/],
  ['condition', /^(if|while)_statement$|^(elif|if|case)_clause$|^(boolean|comparison|not)_operator$/],
  ['return', /^(return_statement|yield)$/],
  ['exception', /^(raise|try|assert)_statement$|^(except|finally)_clause$/],
  ['call', /^(call|with_statement|decorator)$/],
  ['state', /assignment$|^(delete|global|nonlocal)_statement$|^named_expression$/],
];
const kindsByType = new Map<string, BehaviourKind[]>();

export function statementsOf(part: Part, module: Module): Statement[] {
  if (part.form === 'inert') return [];
  const { source } = module;
  const { statements, problem } = module.syntax(part);
  const own = { start: part.start, end: part.ownEnd };
  // What cannot be parsed has changed whenever more than its white space has.
  if (problem)
    return [
      { ...source.span(own), depth: 0, shape: source.slice(own).replace(/\s+/g, ''), kinds: [], incidental: false },
    ];
  const [first] = statements;
  if (!first || declaresOnly(part, first, module)) return [];
  const isField = part.form === 'variable' && part.owner !== null && definesField(part.owner, first, module);
  const found: Statement[] = [];
  const pending = statements
    .flatMap(clausesOf)
    .map((node) => ({ node, depth: guardsOf(part) }))
    .reverse();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node, depth } = next;
    if (hasNoBehaviour(node, module, isField)) continue;
    const keepsTypes = isField || readsSignature(node, module);
    const shapes = (keepsTypes ? null : constantAssignments(node, part, module)) ?? [shapeOf(node, module, keepsTypes)];
    for (const shape of shapes)
      found.push({
        ...source.span(headerRange(node)),
        depth,
        shape,
        ...(node.type === 'decorated_definition' && { plainShape: shapeOf(node, module, keepsTypes, true) }),
        kinds: kindsOf(node),
        incidental: isIncidental(node, (name) => module.qualify(name)),
      });
    for (const inner of blockOf(undecorated(node)).flatMap(clausesOf).reverse())
      pending.push({ node: inner, depth: depth + 1 });
  }
  return found;
}

/** `a = b = None` is `a = None` and `b = None`. A variable of a module or class has only its own. */
function constantAssignments(statement: Node, part: Part, module: Module): string[] | null {
  const targets: Node[] = [];
  let value = statement.type === 'expression_statement' ? statement.parts[0] : undefined;
  for (; value?.type === 'assignment'; value = value.child('right') ?? undefined) targets.push(value.get('left'));
  if (!value || !CONSTANT.test(value.type)) return null;
  const own = part.form === 'variable' ? targets.filter(({ text }) => text === part.name) : targets;
  const constant = shapeOf(value, module, false);
  return own.length ? own.map((target) => `${shapeOf(target, module, false)} = ${constant}`) : null;
}

/** Moving a statement of a module or class under an `if` changes it, though it has no header of its own. */
function guardsOf({ form, guard }: Part): number {
  return guard && form !== 'function' && form !== 'class' ? 1 + guardsOf(guard) : 0;
}

function headerRange(node: Node): { start: number; end: number } {
  const definition = undecorated(node);
  return { start: node.start, end: definition.ofType('block') ? (headerOf(definition).at(-1) as Node).end : node.end };
}

function declaresOnly(part: Part, node: Node, module: Module): boolean {
  if (part.form === 'class') return isTypedDict(part, module) || isProtocol(part, module);
  if (part.form === 'function')
    return isOverload(part, module) || (isStub(undecorated(node)) && isProtocol(part.owner, module));
  const text = module.source.slice(part);
  return (
    /^__(all|author|copyright|credits|email|licen[sc]e|maintainer)__\b/.test(text) ||
    (part.owner === null && VERSION.test(text))
  );
}

function definesField(owner: Part, statement: Node, module: Module): boolean {
  const type = statement.parts[0]?.child('type')?.text;
  if (type === undefined || /\bClassVar\b/.test(type)) return false;
  return /\bMapped\[/.test(type) || hasFields(owner, module);
}

function hasNoBehaviour(node: Node, module: Module, isField: boolean): boolean {
  if (NO_BEHAVIOUR.test(node.type) || isFiller(node)) return true;
  if (node.child('condition')) return TYPE_CHECKING.test(node.text);
  if (node.type === 'decorated_definition') return /^@(\w+\.)?overload\b/.test(node.text);
  const [value] = node.parts;
  if (node.type !== 'expression_statement' || value?.type !== 'assignment' || isField) return false;
  const isDeclaration = !value.child('right') && value.find('call').length === 0;
  return isDeclaration || isAlias(value, module) || (isImportAssignment(node.text) && !node.text.includes('skip'));
}

function kindsOf(statement: Node): BehaviourKind[] {
  const kinds = new Set<BehaviourKind>();
  const later = new Set(clausesOf(statement).slice(1));
  statement.walk((node) => {
    if (!node.named || node.type === 'block' || node.type === 'type' || later.has(node)) return false;
    if (!kindsByType.has(node.type)) {
      kindsByType.set(
        node.type,
        KINDS.filter(([, types]) => types.test(node.type)).map(([kind]) => kind),
      );
    }
    for (const kind of kindsByType.get(node.type) ?? []) kinds.add(kind);
    return true;
  });
  return KINDS.map(([kind]) => kind).filter((kind) => kinds.has(kind));
}

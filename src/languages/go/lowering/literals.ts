// Composite literals. A list of structs becomes a list of maps, which a loop turns into a table of cases.
import type { Entry, Expr } from '../../../model/code.js';
import { list, literal, operation } from '../../expressions.js';
import type { Node } from '../../tree-sitter/node.js';
import { fieldsOf, plainType } from '../syntax/nodes.js';
import type { Scope } from './scope.js';

const MAX_NESTING = 30;

/** `Cart{Prices: prices}` is a construction with named arguments. */
export function compositeLiteral(node: Node, scope: Scope): Expr {
  const type = plainType(node.get('type'));
  const content = contentOf(node.get('body'), type, scope, 0);
  if (!/^(type_identifier|qualified_type)$/.test(type.type)) return content;
  const named = content.kind === 'map' && content.entries.every(({ key }) => key?.kind === 'literal');
  const args = named
    ? content.entries.map(({ key, value }) => ({ name: key?.kind === 'literal' ? key.value : null, value }))
    : [{ name: null, value: content }];
  const isEmpty = node.get('body').parts.length === 0;
  return { kind: 'call', callee: scope.expr(type), args: isEmpty ? [] : args, line: node.line };
}

/** Inside a literal the types may be left out, so they are handed down. */
function contentOf(body: Node, written: Node | undefined, scope: Scope, depth: number): Expr {
  if (body.type !== 'literal_value') return scope.expr(body);
  if (depth > MAX_NESTING) return scope.opaque(body);
  const name = written?.type === 'type_identifier' ? written.text : '';
  const type = scope.types.get(name) ?? scope.module.types().get(name) ?? written;
  const element = type?.child('element') ?? type?.child('value');
  const inner = (node: Node): Expr => contentOf(node.bare, element && plainType(element), scope, depth + 1);
  const fields = type?.type === 'struct_type' ? fieldsOf(type) : [];
  const { parts, line } = body;
  if (fields.length === 0 && !parts.some((part) => part.type === 'keyed_element')) return list(parts.map(inner), line);
  const entries = parts.map((part, index): Entry => {
    if (part.type !== 'keyed_element') {
      const field = fields[index]?.name;
      return {
        key: field ? literal('string', field, part.line) : operation('position', [], part.line),
        value: inner(part),
      };
    }
    const [key, value] = part.parts.map(({ bare }) => bare) as [Node, Node];
    const isField = !element && key.type === 'identifier';
    return { key: isField ? literal('string', key.text, key.line) : inner(key), value: inner(value) };
  });
  return { kind: 'map', entries, line };
}

import type { Statement } from '../../../model/facts.js';
import { printExpr } from '../../../model/print.js';
import { words } from '../../patterns.js';
import { numberValue } from '../../tree-sitter/expression-rules.js';
import { Node } from '../../tree-sitter/node.js';
import { type BehaviourTable, statementsOf as sharedStatements } from '../../tree-sitter/statements.js';
import { textOfLiteral } from '../lowering/expressions.js';
import { takesFormat } from '../lowering/macros.js';
import { isModuleName } from '../lowering/paths.js';
import { Scope, tailsOf } from '../lowering/scope.js';
import type { Place } from '../outline/place.js';
import { attributesOf, isInert } from '../syntax/attributes.js';
import { inside, macroName, macroTokens, tokensIn } from '../syntax/macros.js';

export const LOGS =
  /^((log|tracing)::)?(trace|debug|info|warn|error|event|dbg|eprintln|counter|gauge|histogram|\w*span)!|^debug_assert/;

/** What concerns types or the compiler alone. */
const TYPE_FIELDS = words('return_type type_parameters');
const TYPE_NODES = words('visibility_modifier where_clause function_modifiers mutable_specifier lifetime');
const TYPED = words('parameter let_declaration const_item static_item');
const NO_BEHAVIOUR = words(`
  use_declaration extern_crate_declaration inner_attribute_item type_item struct_item enum_item union_item function_signature_item label
`);

const KINDS = {
  branch: words('if_expression match_expression match_arm for_expression while_expression loop_expression'),
  condition: words('== != < <= > >= && || let_condition'),
  return: words('return_expression'),
  exception: words('try_expression'),
  call: words('call_expression macro_invocation'),
  state: words('assignment_expression compound_assignment_expr let_declaration const_item static_item'),
};

/** What a command line's help shows:  #[arg(long, help = "Be quiet")] */
const HELP = /( ,)? (\w*help\w*|\w*about|value_names?|hide\w*)( = (true|false|"(?:[^"\\]|\\[\s\S])*"))?(?= [,)])/g;

/** Layout, comments and trailing commas are left out. */
function wordsOfTokens(node: Node, range: Pick<Node, 'start' | 'end'> = node): string {
  return tokensIn(node.source, range)
    .map(({ text }) => text.replaceAll('\r\n', '\n'))
    .join(' ')
    .replace(/ ,(?= [)\]}]|$)/g, '');
}

const tellingAttributes = (node: Node): Node[] =>
  attributesOf(node)
    .filter((attribute) => !isInert(attribute) && attribute.name !== 'derive')
    .map((attribute) => attribute.node);

const sign = (text: string, { source }: Node): Node => new Node(text, null, false, 0, 0, source);

function respell(node: Node, tails: ReadonlySet<Node>, place: Place): string | readonly Node[] | undefined {
  const { type, text, children } = node;
  if (/^(raw_)?string_literal$/.test(type)) return JSON.stringify(textOfLiteral(text));
  if (type === 'integer_literal') return numberValue(text);
  if (text === 'Self' && place.owner) return place.owner.name;
  if (/^(token_tree|token_tree_pattern|attribute_item|self_parameter)$/.test(type)) return wordsOfTokens(node);
  if (type === 'macro_invocation') {
    const [name, tokens] = [macroName(node), macroTokens(node)];
    // An argument may move into the format string:  format!("{}", name)   format!("{name}")
    return takesFormat(name)
      ? `${name} ${printExpr(new Scope(place).expr(node))}`
      : `${name} ( ${wordsOfTokens(tokens, inside(tokens))} )`;
  }
  // How much of a path is written depends on the imports:  mem::swap   std::mem::swap
  if (type.startsWith('scoped_') && isModuleName(node.child('path')?.text ?? '')) return [node.get('name')];
  if (type === 'return_expression' && tails.has(node)) return node.parts;
  if (type === 'field_initializer' && node.get('field').text === node.get('value').text) return node.get('field').text;
  if (type === 'compound_assignment_expr') return children;
  // total = total + fee   is   total += fee
  const sum = type === 'assignment_expression' ? node.get('right').bare : undefined;
  if (sum?.type === 'binary_expression' && sum.get('left').text === node.get('left').text)
    return [node.get('left'), sign(`${sum.get('operator').type}=`, node), sum.get('right')];
  if (type === 'shorthand_field_initializer') return node.parts;
  if (type === 'array_expression' && node.child('length')) return [sign(';', node), ...children];
  const attributes = tellingAttributes(node);
  if (type === 'expression_statement') return [...attributes, ...children];
  const kept = children.filter(
    (child) =>
      !TYPE_NODES.has(child.type) &&
      !TYPE_FIELDS.has(child.field ?? '') &&
      child.type !== '->' &&
      !(TYPED.has(type) && (child.field === 'type' || child.type === ':')),
  );
  return attributes.length > 0 || kept.length < children.length || TYPED.has(type) || type === 'function_item'
    ? [...attributes, ...kept]
    : undefined;
}

/** A type has behaviour only in what its attributes and discriminants say:  #[serde(rename = "id")]   Paid = 2 */
function typeStatements(type: Node): Statement[] {
  const found: Statement[] = [];
  type.walk((node) => {
    const settings = [
      ...tellingAttributes(node).filter(({ text }) => !text.startsWith('#[cfg(')),
      ...(node.type === 'enum_variant' ? node.all('value') : []),
    ];
    for (const setting of settings) {
      const shape = `${node.child('name')?.text} ${wordsOfTokens(setting).replace(HELP, '')}`;
      found.push({ ...setting.span, depth: 0, shape, kinds: ['state'], incidental: /^#\[error\(/.test(setting.text) });
    }
    return node.type !== 'declaration_list';
  });
  return found;
}

export function statementsOf(item: Node, place: Place): Statement[] {
  if (/^(struct|enum|union|trait|impl|mod)_item$/.test(item.type)) return typeStatements(item);
  const body = item.child('return_type') && item.child('body');
  const last = body?.parts.at(-1);
  const values = body ? tailsOf(body) : [];
  const tails = new Set([...values, ...(last?.parts ?? [])]);
  const table: BehaviourTable = {
    blocks: words('block match_block'),
    kinds: KINDS,
    isClause: ({ type }) => type === 'else_clause',
    hasNoBehaviour: (node) =>
      NO_BEHAVIOUR.has(node.type) || (node === item && /^(\w+_)?VERSION$/.test(node.child('name')?.text ?? '')),
    isIncidental: ({ text }) => LOGS.test(text),
    respell: (node) => respell(node, tails, place),
  };
  const returning = new Set(values.map(({ line }) => line));
  return sharedStatements(item, table).map((statement) =>
    statement.depth > 0 && returning.has(statement.line) && !statement.kinds.includes('return')
      ? { ...statement, kinds: [...statement.kinds, 'return'] }
      : statement,
  );
}

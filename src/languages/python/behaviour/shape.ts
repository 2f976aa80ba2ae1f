import { typeShape } from '../lowering/annotations.js';
import type { Module } from '../outline/module.js';
import { numberValue, stringPieces } from '../syntax/literals.js';
import { dottedText, type Node, withItems } from '../syntax/nodes.js';
import { isForTypes } from './types.js';

type Token = Node | string;

/** Decorators that only describe a view in the documentation of an API. */
const DOCUMENTS = /^@(extend_schema\w*|swagger_auto_schema)\(/;

/** Signs in place of the brackets that nodes leave out. Words would be mistaken for the code's own names. */
const SIGNS: Readonly<Record<string, string>> = {
  tuple: ',',
  tuple_pattern: ',',
  expression_list: ',',
  pattern_list: ',',
  list: '[',
  list_pattern: '[',
  list_comprehension: '[',
  set: '{',
  set_comprehension: '{',
  dictionary: '{:',
  dictionary_comprehension: '{:',
  dict_pattern: '{:',
  attribute: '.',
  dotted_name: '.',
  call: '!',
  class_pattern: '!',
  subscript: '?',
};

/**
 * The header of a compound statement, or the whole of a simple one; if `plain`, less what only documents it.
 * It loops, so any depth will do.
 */
export function shapeOf(root: Node, module: Module, keepsTypes: boolean, plain = false): string {
  const shape: string[] = [];
  const pending: Token[] = [root];
  for (let token = pending.pop(); token !== undefined; token = pending.pop()) {
    const tokens = typeof token === 'string' ? token : tokensOf(token.bare, module, keepsTypes, plain);
    if (typeof tokens === 'string') shape.push(tokens);
    else for (let index = tokens.length - 1; index >= 0; index--) pending.push(tokens[index] as Token);
  }
  return shape.join(' ');
}

function group(sign: string, tokens: readonly Token[]): Token[] {
  return [`(${sign}`, ...tokens, ')'];
}

function tokensOf(node: Node, module: Module, keepsTypes: boolean, plain: boolean): string | Token[] {
  if (!node.named) return node.type;
  switch (node.type) {
    case 'integer':
      return numberValue(node);
    case 'float':
      return `${numberValue(node)}.`;
    case 'string':
    case 'concatenated_string':
      return stringTokens(node);
    case 'format_specifier':
      return node.text.replace(/['"]/g, '"');
    case 'expression_statement':
      return node.children.length > 1 ? group(',', node.parts) : node.parts;
    case 'subscript':
      return group('?', [
        node.get('value'),
        ...(node.ofType(',') ? group(',', node.all('subscript')) : node.all('subscript')),
      ]);
    case 'call': {
      const args = node.get('arguments');
      const given = args.type === 'argument_list' ? args.parts : [args];
      const [, value] = given;
      if (value && module.qualify(dottedText(node.get('function'))) === 'typing.cast') return [value];
      return group('!', [node.get('function'), ...given]);
    }
    // From Python 3.14, several types need no brackets.
    case 'except_clause':
      return group(
        '',
        headerOf(node).flatMap((part) => (part.bare.type === 'tuple' ? part.bare.parts : [part])),
      );
    case 'with_item':
      return withItems(node);
    case 'argument_list':
      return node.parts.flatMap((base) => baseTokens(base, module));
    case 'decorator':
      return isForTypes(node.parts[0] as Node, module) || (plain && DOCUMENTS.test(node.text))
        ? []
        : group('@', node.parts);
    case 'decorated_definition':
      return node.parts;
    case 'typed_parameter':
      return [node.parts[0] as Node, ...annotation(node.child('type'), keepsTypes)];
    case 'typed_default_parameter':
    case 'default_parameter':
      return group('=', [node.get('name'), ...annotation(node.child('type'), keepsTypes), node.get('value')]);
    case 'assignment':
      return group('=', [node.get('left'), ...annotation(node.child('type'), keepsTypes), ...node.all('right')]);
    case 'function_definition': {
      const header = [node.ofType('async') ?? [], 'def', node.get('name'), node.get('parameters')].flat();
      return [...header, ...annotation(node.child('return_type'), keepsTypes)];
    }
    case 'class_definition':
      return ['class', node.get('name'), ...node.all('superclasses')];
    case 'parameters':
      return group('', node.parts);
    default:
      return node.children.length === 0 && !SIGNS[node.type]
        ? node.text
        : group(SIGNS[node.type] ?? '', headerOf(node));
  }
}

/** A node's children up to its block, without commas. */
export function headerOf(node: Node): Node[] {
  const block = node.children.findIndex((child) => child.type === 'block');
  return (block < 0 ? node.children : node.children.slice(0, block)).filter((child) => child.type !== ',');
}

function baseTokens(base: Node, module: Module): Token[] {
  const plain = base.type === 'subscript' ? base.get('value') : base;
  return /^(object|typing\.Generic)$/.test(module.qualify(dottedText(plain))) ? [] : [plain];
}

/** An annotation that calls something is code, wherever it stands. */
function annotation(type: Node | undefined, keepsTypes: boolean): Token[] {
  if (!type) return [];
  const calls = type.find('call');
  if (calls.length > 0) return [':', ...(keepsTypes ? [type] : calls)];
  return keepsTypes ? [':', typeShape(type)] : [];
}

function stringTokens(node: Node): Token[] {
  const kind = /^r?([bt])/i.exec(node.text)?.[1]?.toLowerCase() ?? '';
  const pieces = stringPieces(node).map((piece) => (typeof piece === 'string' ? JSON.stringify(piece) : piece));
  return kind || pieces.length > 1 ? group(kind === 'b' ? '%' : kind ? '&' : '"', pieces) : pieces;
}

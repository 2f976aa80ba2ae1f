// The expressions that languages with braces have in common. A string argument names a field of the grammar.
import type { Expr, LiteralType } from '../../model/code.js';
import { list, literal, member, operation } from '../expressions.js';
import type { ExprRule } from './lowering.js';
import type { Node } from './node.js';

const OPERATORS: Readonly<Record<string, string>> = { '&&': 'and', '||': 'or' };
const FLATTENED = /^(&&|\|\||\+|\|)$/;
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r', '"': '"', "'": "'", '\\': '\\' };

export const identifier: ExprRule = (node, scope) => scope.name(node.text, node.line);

export const constant =
  (type: LiteralType, value?: string): ExprRule =>
  (node) =>
    literal(type, value ?? node.text, node.line);

/** In decimal, without separators or the suffix of a type: `1_000L` and `0x3e8` give `1000`. */
export function numberValue(written: string): string {
  const digits = written
    .replaceAll('_', '')
    .replace(/^0x/i.test(written) ? /([iu](\d+|size)|L)$/i : /([iuf](\d+|size)|[LFD])$/i, '');
  if (/^(\d+|0[xob][\da-f]+)$/i.test(digits) && !Number.isNaN(Number(digits))) return BigInt(digits).toString();
  return Number.isNaN(Number(digits)) ? digits : String(Number(digits));
}

export const number: ExprRule = (node) => literal('number', numberValue(node.text), node.line);

/** What a literal in one pair of quotes holds. Rare escapes stay as they are written. */
export function stringValue(written: string): string {
  return written.slice(1, -1).replace(/\\(.)/g, (sequence, sign: string) => ESCAPES[sign] ?? sequence);
}

export const string: ExprRule = (node) => literal('string', stringValue(node.text), node.line);

/** For `left`, `operator` and `right`. A chain of one operator becomes one operation. */
export const binary: ExprRule = (node, scope) => {
  const sign = node.get('operator').type;
  const operands: Node[] = [];
  let left = node;
  do {
    operands.push(left.get('right'));
    left = left.get('left').bare;
  } while (FLATTENED.test(sign) && left.type === node.type && left.get('operator').type === sign);
  return operation(OPERATORS[sign] ?? sign, scope.exprs([left, ...operands.reverse()]), node.line);
};

/** A sign before its operand. Taking an address and following one leave no trace. */
export const unary: ExprRule = (node, scope) => {
  const sign = node.children[0]?.type ?? '';
  const value = scope.expr(node.parts.at(-1) as Node);
  if (/^[&*+]$/.test(sign)) return value;
  if (sign === '-' && value.kind === 'literal') return literal(value.type, `-${value.value}`, node.line);
  return operation(sign === '!' ? 'not' : sign, [value], node.line);
};

export const memberOf =
  (object: string, name: string): ExprRule =>
  (node, scope) =>
    member(scope.expr(node.get(object)), node.get(name).text, node.get(name).line);

/** For a node whose two parts are the object and the key. */
export const index: ExprRule = (node, scope) => {
  const [object, key] = scope.exprs(node.parts) as [Expr, Expr];
  return { kind: 'index', object, key, line: node.line };
};

/** A cast, an `await` or the like: the field, or else the first part. */
export const through =
  (field?: string): ExprRule =>
  (node, scope) =>
    scope.expr(field ? node.get(field) : (node.parts[0] as Node));

export const listOfParts: ExprRule = (node, scope) => list(scope.exprs(node.parts), node.line);

export const operationOf =
  (operator: string, ...fields: string[]): ExprRule =>
  (node, scope) =>
    operation(operator, scope.exprs(fields.flatMap((field) => node.all(field))), node.line);

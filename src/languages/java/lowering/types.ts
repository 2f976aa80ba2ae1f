import type { Expr, Parameter } from '../../../model/code.js';
import { lastName } from '../../../model/walk.js';
import { member, nameExpr } from '../../expressions.js';
import type { Node } from '../../tree-sitter/node.js';
import { isAnnotation, parameterName, parametersOf, parameterType } from '../syntax/nodes.js';

/** Without its type arguments. An array keeps its brackets in its name, and so is no type of the repository. */
export function typeExpr(type: Node): Expr {
  const [outer, inner] = type.parts.filter((part) => !isAnnotation(part));
  if (type.type === 'array_type') return nameExpr(`${lastName(typeExpr(type.get('element')))}[]`, type.line);
  if (type.type === 'scoped_type_identifier' && outer && inner) return member(typeExpr(outer), inner.text);
  return outer ? typeExpr(outer) : nameExpr(type.text, type.line);
}

export function lowerParameters(method: Node): Parameter[] {
  return parametersOf(method).map((parameter, position) => {
    const type = parameterType(parameter);
    const rest = parameter.type === 'spread_parameter';
    return { name: parameterName(parameter), position, types: type ? [typeExpr(type)] : [], ...(rest && { rest }) };
  });
}

export function signatureOf(method: Node): string {
  const types = lowerParameters(method).map(({ types = [], rest }) => types.map(lastName) + (rest ? '...' : ''));
  return `(${types.join(', ')})`;
}

/** The literals that each of these types takes. Of other types nothing is known. */
const LITERALS: readonly (readonly [type: RegExp, literal: RegExp])[] = [
  [/^(byte|short|int|long|float|double)$/, /number/],
  [/^(Byte|Short|Integer|Long|Float|Double|Number)$/, /number|null/],
  [/^boolean$/, /boolean/],
  [/^Boolean$/, /boolean|null/],
  [/^(String|CharSequence)$/, /string|null/],
  [/\[\]$|^(List|Set|Map|Collection|Iterable|File|Path|Reader|InputStream|Class)$/, /null/],
];

export function accepts({ types: [type] = [], rest }: Parameter, argument: Expr): boolean {
  const takes = type && !rest && LITERALS.find(([name]) => name.test(lastName(type)))?.[1];
  if (!takes) return true;
  if (argument.kind !== 'literal') return argument.kind !== 'function';
  // A character is lowered as a string, and widens to a number.
  return takes.test(argument.type) || (argument.value.length === 1 && takes.test('number'));
}

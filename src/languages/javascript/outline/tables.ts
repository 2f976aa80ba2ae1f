import type * as t from '@babel/types';
import type { Expr } from '../../../model/code.js';
import type { CaseRow, CaseTable } from '../../../model/facts.js';
import { type Context, listExpr, literal, memberExpr, undefinedExpr } from '../lowering/context.js';
import { lower, lowerAll } from '../lowering/expressions.js';
import { boundNames, keyOf, lineOf, type Node, spanOf } from '../syntax/nodes.js';
import { declaredValue } from '../syntax/scope.js';

/** One case: what the callback or loop is given, and where that is written. */
export interface Row {
  readonly node: Node;
  readonly args: readonly Expr[];
}

export function tableOf(at: Node, parameters: readonly Node[], source: Expr, rows: readonly Row[] | null): CaseTable {
  const names = parameters.flatMap(boundNames).map(({ name }) => name);
  const caseRow = ({ node, args }: Row): CaseRow => ({
    values: parameters.flatMap((parameter, index) => picked(parameter, args[index] ?? undefinedExpr(node))),
    markers: [],
    ...spanOf(node),
  });
  return { names, rows: rows?.map(caseRow) ?? null, source, ...spanOf(at) };
}

/** The cases in a list or a tagged template. With `spreads`, a case that is a list holds several arguments. */
export function listedTable(cases: Node, parameters: readonly Node[], spreads: boolean, context: Context): CaseTable {
  const value = declaredValue(cases, context.scope);
  if (value.type === 'TemplateLiteral') {
    const rows = templateRows(value, context);
    return tableOf(
      cases,
      parameters,
      listExpr(
        cases,
        rows.flatMap(({ args }) => args),
      ),
      rows,
    );
  }
  const items = value.type === 'ArrayExpression' ? value.elements : undefined;
  const isPlain = items?.every((item) => item !== null && item.type !== 'SpreadElement');
  const rows = (isPlain ? items : undefined)?.flatMap((node): Row[] => {
    const [item] = lowerAll([node], context);
    return node && item ? [{ node, args: spreads && item.kind === 'list' ? item.items : [item] }] : [];
  });
  return tableOf(cases, parameters, lower(cases, context), rows ?? null);
}

function templateRows(template: t.TemplateLiteral, context: Context): Row[] {
  const headings = (template.quasis[0]?.value.raw ?? '').split('|').map((heading) => heading.trim());
  return template.expressions.flatMap((node, index): Row[] => {
    if (index % headings.length !== 0) return [];
    const cells = lowerAll(template.expressions.slice(index, index + headings.length), context);
    const entries = cells.map((value, column) => ({ key: literal(node, 'string', headings[column] ?? ''), value }));
    return [{ node, args: [{ kind: 'map', entries, line: lineOf(node) }] }];
  });
}

/** The value that each name of a pattern takes from `value`. */
function picked(pattern: Node | null, value: Expr): Expr[] {
  switch (pattern?.type) {
    case 'AssignmentPattern':
      return picked(pattern.left, value);
    case 'ArrayPattern':
      return pattern.elements.flatMap((item, index) => {
        const key = literal(pattern, 'number', String(index));
        const part: Expr =
          value.kind === 'list'
            ? (value.items[index] ?? undefinedExpr(pattern))
            : { kind: 'index', object: value, key, line: value.line };
        return picked(item, part);
      });
    case 'ObjectPattern':
      return pattern.properties.flatMap((property) =>
        property.type === 'ObjectProperty'
          ? picked(property.value, entryOf(value, keyOf(property) ?? '', pattern))
          : picked(property, value),
      );
    default:
      return boundNames(pattern).map(() => value);
  }
}

function entryOf(value: Expr, name: string, at: Node): Expr {
  if (value.kind !== 'map' || value.entries.some(({ key }) => key?.kind !== 'literal')) return memberExpr(value, name);
  return value.entries.find(({ key }) => key?.kind === 'literal' && key.value === name)?.value ?? undefinedExpr(at);
}

import type * as t from '@babel/types';
import { type Expr, RECEIVER, type Step, type Steps } from '../../../model/code.js';
import { bodyOf, boundNames, decoratorsOf, isFunction, keyOf, lineOf, parametersOf } from '../syntax/nodes.js';
import { functionScope } from '../syntax/scope.js';
import { assignStep, awaited, type Context, callExpr, evaluateStep, memberExpr, nameExpr } from './context.js';
import { lower } from './expressions.js';
import { lowerParameters } from './patterns.js';
import { lowerBlock } from './steps.js';

export function lowerFunction(fn: t.Function, outer: Context, testContext?: string): Expr & { kind: 'function' } {
  const context = { ...outer, scope: functionScope(outer.scope, fn, testContext), out: [] };
  const parameters = lowerParameters(parametersOf(fn), context);
  const fields = fn.params
    .flatMap((parameter) => (parameter.type === 'TSParameterProperty' ? boundNames(parameter) : []))
    .map((id) => assignStep(id, memberExpr(nameExpr(id, RECEIVER), id.name), nameExpr(id, id.name)));
  const body = [...context.out, ...fields, ...lowerBlock(bodyOf(fn), context)];
  return { kind: 'function', parameters, body, line: lineOf(fn), ...(fn.async && { async: true }) };
}

export function lowerClass(node: t.Class, outer: Context): Expr {
  const context = { ...outer, out: [] as Step[] };
  if (node.superClass) context.out.push(evaluateStep(node.superClass, lower(node.superClass, context)));
  for (const member of node.body.body) {
    if (member.type === 'StaticBlock') context.out.push(...lowerBlock(member.body, context));
    const value = isFunction(member) ? member : 'value' in member && member.value;
    if (!value) continue;
    const target = nameExpr(member, keyOf(member) ?? '[computed]');
    context.out.push(assignStep(member, target, decorated(member, lower(value, context), context)));
  }
  return decorated(node, { kind: 'function', parameters: [], body: context.out, line: lineOf(node) }, outer);
}

function decorated(node: t.Node, value: Expr, context: Context): Expr {
  return decoratorsOf(node).reduceRight(
    (inner, { expression }) => callExpr(lower(expression, context), [inner]),
    value,
  );
}

/** A function's steps for use in place: what it returns goes to `target`, or nowhere. */
export function inlined(steps: Steps, target: Expr | null): Step[] {
  return steps.flatMap((step): Step[] => {
    if (step.kind === 'branch') {
      return [{ ...step, body: inlined(step.body, target), otherwise: inlined(step.otherwise, target) }];
    }
    if (step.kind !== 'return') return [step];
    const { value, line, endLine } = step;
    if (!value) return [];
    awaited(value);
    return [
      target ? { kind: 'assign', targets: [target], value, line, endLine } : { kind: 'evaluate', value, line, endLine },
    ];
  });
}

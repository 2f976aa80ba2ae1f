import type { Comment } from '@babel/types';
import type { Expr, Step } from '../../../../model/code.js';
import { memoizeWeakly } from '../../../../model/collections.js';
import { linesOf } from '../../../../model/lines.js';
import { assertedType } from '../../behaviour/types.js';
import { type Context, listExpr } from '../../lowering/context.js';
import { lower } from '../../lowering/expressions.js';
import { bare, lineOf, type Node, spanOf } from '../../syntax/nodes.js';
import type { Source } from '../../syntax/scope.js';
import { type Claim, checkStep } from './site.js';
import { typeExpr } from './types.js';

/** Writes the check that a whole statement is, if it is one. */
export function checkStatement(node: Node, context: Context): boolean {
  const claim = statementClaim(node, context);
  if (claim) context.out.push(checkStep(node, context, claim));
  return claim !== undefined;
}

function statementClaim(node: Node, context: Context): Claim | undefined {
  const asserted = assertedType(node);
  if (asserted) return { kind: 'type', subject: typeExpr(asserted, context), compiled: true };
  if (node.type !== 'ExpressionStatement') return undefined;
  const { expression } = node;
  if (expression.type === 'TSSatisfiesExpression') {
    return {
      kind: 'type',
      subject: lower(expression, context),
      expected: typeExpr(expression.typeAnnotation, context),
      compiled: true,
    };
  }
  const value = bare(expression);
  const compares = value.type === 'BinaryExpression' && /^([=!]==?|[<>]=?|instanceof)$/.test(value.operator);
  // Under `@ts-expect-error`, the comparison is there for the type checker.
  if (!compares || expectedErrorLines(context.scope.source).has(lineOf(node))) return undefined;
  return { kind: 'truthy', subject: lower(value, context), defect: 'bare-comparison' };
}

const standsAlone = ({ type, start }: Comment, text: string): boolean =>
  type === 'CommentLine' && text.slice(text.lastIndexOf('\n', start) + 1, start).trim() === '';

const expectedErrorLines = memoizeWeakly(({ file, text }: Source): ReadonlySet<number> => {
  const comments = file.comments ?? [];
  const lines = new Set<number>();
  for (const comment of comments) {
    const { line, endLine } = spanOf(comment);
    // The compiler looks past further comment lines.
    if (/^[\s*/]*@ts-expect-error/.test(comment.value) || (lines.has(line) && standsAlone(comment, text)))
      lines.add(endLine + 1);
  }
  return lines;
});

/** Adds the type check that `@ts-expect-error` makes of a statement, whose steps start at `first`. */
export function checkExpectedTypeError(node: Node, first: number, context: Context): void {
  const lines = expectedErrorLines(context.scope.source);
  if (!/^(ExpressionStatement|VariableDeclaration|TSTypeAliasDeclaration)$/.test(node.type)) return;
  if (lines.size === 0 || !linesOf(spanOf(node)).some((line) => lines.has(line))) return;
  const steps = context.out.slice(first);
  // Above a check or a mock, the comment only silences the compiler.
  if (steps.some((step) => step.kind === 'check' || step.kind === 'mock')) return;
  const values = steps.flatMap(valuesIn);
  const subject = values.length === 1 && values[0] ? values[0] : listExpr(node, values);
  const step = checkStep(node, context, { kind: 'type', subject, negated: true, compiled: true });
  context.out.push(step);
}

function valuesIn(step: Step): Expr[] {
  if (step.kind === 'assign') return [...step.targets];
  return step.kind === 'evaluate' ? [step.value] : [];
}

import type { Expr, Step } from '../../../../model/code.js';
import { type Context, listExpr } from '../../lower/context.js';
import { lower, lowerAll } from '../../lower/expressions.js';
import { bare, lineOf, type Node, spanOf } from '../../syntax/nodes.js';
import type { Source } from '../../syntax/scope.js';
import { assertedType } from '../../syntax/types.js';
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
  if (asserted) return { kind: 'type', subject: typeExpr(asserted, context) };
  if (node.type !== 'ExpressionStatement') return undefined;
  const { expression } = node;
  if (expression.type === 'TSSatisfiesExpression') {
    return {
      kind: 'type',
      subject: lower(expression, context),
      expected: typeExpr(expression.typeAnnotation, context),
    };
  }
  const value = bare(expression);
  const compares = value.type === 'BinaryExpression' && /^([=!]==?|[<>]=?|instanceof)$/.test(value.operator);
  // Under `@ts-expect-error`, the comparison is there for the type checker.
  if (!compares || expectedErrorLines(context.scope.source).has(lineOf(node))) return undefined;
  return { kind: 'truthy', subject: lowerAll([value], context)[0] ?? null, defect: 'bare-comparison' };
}

const expectedErrors = new WeakMap<Source, ReadonlySet<number>>();

function expectedErrorLines(source: Source): ReadonlySet<number> {
  const lines =
    expectedErrors.get(source) ??
    new Set(
      (source.file.comments ?? [])
        .filter(({ value }) => /^[\s*/]*@ts-expect-error/.test(value))
        .map((each) => spanOf(each).endLine + 1),
    );
  expectedErrors.set(source, lines);
  return lines;
}

/** Adds the type check that `@ts-expect-error` makes of a statement, whose steps start at `first`. */
export function checkExpectedTypeError(node: Node, first: number, context: Context): void {
  const lines = expectedErrorLines(context.scope.source);
  if (
    lines.size === 0 ||
    (node.type !== 'ExpressionStatement' &&
      node.type !== 'VariableDeclaration' &&
      node.type !== 'TSTypeAliasDeclaration')
  )
    return;
  const { line, endLine } = spanOf(node);
  const steps = context.out.slice(first);
  if (![...lines].some((marked) => marked >= line && marked <= endLine)) return;
  // Above a check or a mock, the comment only silences the compiler.
  if (steps.some((step) => step.kind === 'check' || step.kind === 'mock')) return;
  const values = steps.flatMap(valuesIn);
  const subject = values.length === 1 && values[0] ? values[0] : listExpr(node, values);
  const step = checkStep(node, context, { kind: 'type', subject, negated: true });
  context.out.push(step);
}

function valuesIn(step: Step): Expr[] {
  if (step.kind === 'assign') return [...step.targets];
  return step.kind === 'evaluate' ? [step.value] : [];
}

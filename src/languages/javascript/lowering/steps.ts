import type * as t from '@babel/types';
import type { Handler, Step } from '../../../model/code.js';
import { declaredImports } from '../outline/imports.js';
import { bare, concernsTypesAlone, lineOf, type Node, spanOf, statementsIn, withoutCasts } from '../syntax/nodes.js';
import { blockScope } from '../syntax/scope.js';
import { checkExpectedTypeError, checkStatement } from '../testing/checks/statements.js';
import { isSpent } from '../testing/index.js';
import { contextFor, isNeverRead } from '../testing/stray-checks.js';
import { assignStep, type Context, evaluateStep, literal, nameExpr, operation, undefinedExpr } from './context.js';
import { lower, lowerAll } from './expressions.js';
import { lowerBinding, lowerTarget } from './patterns.js';

export function lowerBlock(nodes: readonly Node[], outer: Context): Step[] {
  const context = { ...outer, out: [] };
  // Function declarations take effect before the block's first statement.
  const isHoisted = (node: Node): boolean => node.type === 'FunctionDeclaration';
  for (const node of [...nodes.filter(isHoisted), ...nodes.filter((each) => !isHoisted(each))]) {
    if (context.scope.source.options.testCode) lowerTestStatement(node, context);
    else lowerStatement(node, context);
  }
  return context.out;
}

function lowerTestStatement(node: Node, context: Context): void {
  if (checkStatement(node, context)) return;
  const first = context.out.length;
  lowerStatement(node, contextFor(node, context));
  checkExpectedTypeError(node, first, context);
}

function nested(node: Node | null | undefined, context: Context): Step[] {
  const nodes = statementsIn(node);
  return lowerBlock(nodes, { ...context, scope: blockScope(context.scope, nodes) });
}

function lowerStatement(node: Node, context: Context): void {
  const step = concernsTypesAlone(node) ? undefined : stepOf(node, context);
  if (step) context.out.push(step);
}

function stepOf(node: Node, context: Context): Step | undefined {
  const span = spanOf(node);
  switch (node.type) {
    case 'ExpressionStatement':
      return lowerEffect(node, node.expression, context);
    case 'VariableDeclaration':
      for (const declarator of node.declarations) lowerDeclarator(declarator, context);
      return undefined;
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
    case 'TSEnumDeclaration':
      return assignStep(node, nameExpr(node, node.id?.name ?? ''), lower(node, context));
    case 'ReturnStatement': {
      const value = node.argument ? lower(node.argument, context) : null;
      return { kind: 'return', value: value && isSpent(value) ? null : value, ...span };
    }
    case 'ThrowStatement':
      return { kind: 'throw', value: lower(node.argument, context), ...span };
    case 'BreakStatement':
    case 'ContinueStatement':
      return { kind: 'jump', ...span };
    case 'IfStatement': {
      const condition = lower(node.test, context);
      const [body, otherwise] = [nested(node.consequent, context), nested(node.alternate, context)];
      return { kind: 'branch', condition, body, otherwise, ...span };
    }
    case 'SwitchStatement':
      context.out.push(...lowerSwitch(node, context));
      return undefined;
    case 'ForOfStatement':
    case 'ForInStatement': {
      const source = lower(node.right, context);
      return {
        kind: 'loop',
        targets: [lowerTarget(node.left, context)],
        source,
        body: nested(node.body, context),
        ...span,
      };
    }
    case 'ForStatement':
    case 'WhileStatement':
    case 'DoWhileStatement':
      return lowerConditionLoop(node, context);
    case 'TryStatement': {
      const handlers = node.handler ? [lowerHandler(node.handler, context)] : [];
      const [body, last] = [nested(node.block, context), nested(node.finalizer, context)];
      return { kind: 'try', body, handlers, otherwise: [], last, ...span };
    }
    case 'BlockStatement':
    case 'LabeledStatement':
    case 'WithStatement':
      for (const step of nested(node.type === 'BlockStatement' ? node : node.body, context)) context.out.push(step);
      return undefined;
    default:
      return undefined;
  }
}

function lowerDeclarator(node: t.VariableDeclarator, context: Context): void {
  if (declaredImports(node)) return;
  if (node.init) lowerBinding(node, node.id, node.init, context, isNeverRead(node, context));
  else context.out.push(assignStep(node, lowerTarget(node.id, context), undefinedExpr(node)));
}

/** An expression whose value nothing uses. */
function lowerEffect(at: Node, wrapped: Node, context: Context): Step | undefined {
  const node = bare(wrapped);
  const arm = (value: Node): Step[] => {
    const inner = { ...context, out: [] as Step[], depth: context.depth + 1 };
    const step = lowerEffect(value, value, inner);
    return step ? [...inner.out, step] : inner.out;
  };
  if (node.type === 'ConditionalExpression' && node === wrapped && context.depth < 50) {
    const condition = lower(node.test, context);
    return { kind: 'branch', condition, body: arm(node.consequent), otherwise: arm(node.alternate), ...spanOf(at) };
  }
  if (node.type === 'LogicalExpression' && node === wrapped) {
    const left = lower(node.left, context);
    const condition = node.operator === '&&' ? left : operation(node, 'not', [left]);
    return { kind: 'branch', condition, body: arm(node.right), otherwise: [], ...spanOf(at) };
  }
  const value = lower(wrapped, context, { alone: true, dropped: withoutCasts(wrapped) === node });
  const written = node.type === 'AssignmentExpression' || node.type === 'UpdateExpression';
  return written || isSpent(value) ? undefined : evaluateStep(at, value);
}

function lowerConditionLoop(node: t.ForStatement | t.WhileStatement | t.DoWhileStatement, context: Context): Step {
  const asStatements = (part: Node | null | undefined): Node[] => {
    if (!part || part.type === 'VariableDeclaration') return part ? [part] : [];
    return [{ type: 'ExpressionStatement', expression: part as t.Expression, loc: part.loc }];
  };
  const counted = node.type === 'ForStatement' ? node : undefined;
  context.out.push(...lowerBlock(asStatements(counted?.init), context));
  const source = node.test ? lower(node.test, context) : literal(node, 'boolean', 'true');
  const body = [...nested(node.body, context), ...lowerBlock(asStatements(counted?.update), context)];
  return { kind: 'loop', targets: [], source, body, ...spanOf(node) };
}

function lowerHandler(node: t.CatchClause, context: Context): Handler {
  const targets = node.param ? [lowerTarget(node.param, context)] : [];
  const body = nested(node.body, { ...context, handling: true });
  return { catchesFailures: true, types: [], targets, body, ...spanOf(node) };
}

function lowerSwitch(node: t.SwitchStatement, context: Context): Step[] {
  const subject = lower(node.discriminant, context);
  const arms: { at: Node; tests: (Node | null)[]; body: Step[] }[] = [];
  let tests: (Node | null)[] = [];
  for (const arm of node.cases) {
    tests.push(arm.test ?? null);
    if (arm.consequent.length === 0 && arm !== node.cases.at(-1)) continue;
    const body = lowerBlock(arm.consequent, context);
    arms.push({ at: arm, tests, body: body.at(-1)?.kind === 'jump' ? body.slice(0, -1) : body });
    tests = [];
  }
  const fallback = arms.find((arm) => arm.tests.includes(null));
  const named = arms.filter((arm) => arm !== fallback);
  if (named.length === 0) return [evaluateStep(node.discriminant, subject), ...(fallback?.body ?? [])];
  return named.reduceRight((otherwise, { at, tests: values, body }): Step[] => {
    const matches = lowerAll(values, context).map((value) => operation(at, '==', [subject, value]));
    const condition = matches.length === 1 && matches[0] ? matches[0] : operation(at, 'or', matches);
    return [{ kind: 'branch', condition, body, otherwise, line: lineOf(at), endLine: spanOf(node).endLine }];
  }, fallback?.body ?? []);
}

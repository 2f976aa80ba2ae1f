import type { Expr, Step } from '../../../model/code.js';
import { call, dotted, list, member, operation } from '../../expressions.js';
import type { StepRule } from '../../tree-sitter/lowering.js';
import type { Node } from '../../tree-sitter/node.js';
import * as shared from '../../tree-sitter/step-rules.js';
import { specsOf } from '../syntax/nodes.js';
import { withErrorChecks } from '../testing/errors.js';
import { outcomeOnceChecked } from '../testing/index.js';
import { assignment, declaration } from './assignments.js';
import type { Scope } from './scope.js';

const specs: StepRule<Scope> = (node, scope) => scope.block(specsOf(node));
const expression: StepRule<Scope> = (node, scope) => scope.evaluate(scope.expr(node.parts[0] as Node), node);

/** What follows a deferred `recover` is guarded by it, and runs before it. A failed check is no panic. */
const block: StepRule<Scope> = (node, scope) => {
  const { parts } = node;
  const at = parts.findIndex(({ type, text }) => type === 'defer_statement' && text.includes('recover()'));
  const recovery = parts[at];
  if (!recovery) return scope.block(parts);
  const [before, body] = [scope.block(parts.slice(0, at)), scope.block(parts.slice(at + 1))];
  const handlers = [{ catchesFailures: false, types: [], targets: [], body: [], ...recovery.span }];
  const span = { line: recovery.line, endLine: node.span.endLine };
  return [...before, { kind: 'try', body, handlers, otherwise: [], last: scope.steps(recovery), ...span }];
};

const ifElse: StepRule<Scope> = (node, scope) => {
  const before = scope.steps(node.child('initializer'));
  const condition = scope.expr(node.get('condition'));
  // A check in the condition runs after the initializer.
  before.push(...scope.hoisted.splice(0));
  const [body, otherwise] = [scope.steps(node.get('consequence')), scope.steps(node.child('alternative'))];
  const outcome = outcomeOnceChecked(condition);
  if (outcome !== undefined) return [...before, ...(outcome ? body : otherwise)];
  const branch = { kind: 'branch', condition, body, otherwise, ...node.span } as const;
  return [...before, ...withErrorChecks(branch, node, scope)];
};

const countingLoop = shared.countingLoop('initializer', (node) => node.ofType('for_clause') as Node);

const loop: StepRule<Scope> = (node, scope) => {
  if (node.ofType('for_clause')) return countingLoop(node, scope);
  const range = node.ofType('range_clause');
  const header = range?.get('right') ?? node.parts.find(({ field }) => field !== 'body');
  if (!header) return shared.whileLoop(node, scope);
  const source = scope.expr(header);
  const names = scope.exprs(range?.child('left')?.parts ?? []);
  for (const name of names) if (name.kind === 'name') scope.locals.set(name.name, name);
  const over =
    scope.follow(source).kind === 'map' || node.source.text.includes(`\nvar ${dotted(source)} = map[`)
      ? { targets: [list(names, node.line)], source: call(member(source, 'range'), []) }
      : { targets: names.toReversed(), source };
  return [{ kind: 'loop', ...over, body: scope.steps(node.get('body')), ...node.span }];
};

/** A `switch` on values or on types, or a `select`. */
const cases: StepRule<Scope> = (node, scope) => {
  const before = scope.steps(node.child('initializer'));
  const [subject] = scope.exprs(node.all('value'));
  const [alias] = scope.exprs(node.all('alias'));
  if (subject && alias) before.push(...scope.assign(alias, subject, node.get('value')));
  const conditionOf = (arm: Node): Expr => {
    const communication = arm.child('communication');
    if (communication) {
      before.push(...scope.steps(communication));
      return scope.opaque(communication);
    }
    const operator = arm.type === 'type_case' ? 'instanceof' : '==';
    const tests = scope
      .exprs(arm.child('value')?.parts ?? arm.all('type'))
      .map((value) => (subject ? operation(operator, [subject, value]) : value));
    return tests.length === 1 ? (tests[0] as Expr) : operation('or', tests, arm.line);
  };
  // A `break` only ends its arm.
  const bodyOf = (arm: Node | undefined): Step[] =>
    scope.block(arm?.ofType('statement_list')?.parts.filter(({ text }) => text !== 'break') ?? []);
  const arms = node.parts
    .filter(({ type }) => type.endsWith('_case') && type !== 'default_case')
    .map((arm) => ({ line: arm.line, condition: conditionOf(arm), body: bodyOf(arm) }));
  return [...before, ...shared.branches(arms, bodyOf(node.ofType('default_case')), node)];
};

export const STEPS: Readonly<Record<string, StepRule<Scope>>> = {
  block,
  expression_statement: expression,
  go_statement: expression,
  defer_statement: (node, scope) =>
    expression(node, scope).map((step) =>
      step.kind === 'return' || step.kind === 'throw'
        ? { kind: 'evaluate', value: step.value as Expr, ...node.span }
        : step,
    ),
  short_var_declaration: assignment,
  assignment_statement: assignment,
  receive_statement: assignment,
  send_statement: (node, scope) => {
    const [channel, value] = scope.exprs(node.parts) as [Expr, Expr];
    return scope.evaluate(call(member(channel, 'send'), [value]), node);
  },
  inc_statement: shared.increment,
  dec_statement: shared.increment,
  var_declaration: specs,
  const_declaration: specs,
  type_declaration: specs,
  var_spec: declaration,
  const_spec: declaration,
  type_alias: declaration,
  type_spec: (node, scope) => {
    scope.types.set(node.get('name').text, node.get('type'));
    return [];
  },
  return_statement: shared.leaving('return'),
  break_statement: shared.jump,
  continue_statement: shared.jump,
  goto_statement: shared.nothing,
  fallthrough_statement: shared.nothing,
  labeled_statement: (node, scope) => scope.block(node.parts.slice(1)),
  if_statement: ifElse,
  for_statement: loop,
  expression_switch_statement: cases,
  type_switch_statement: cases,
  select_statement: cases,
};

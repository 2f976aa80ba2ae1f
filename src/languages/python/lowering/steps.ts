import type { Expr, Handler, Step, StepOf } from '../../../model/code.js';
import { ownSteps } from '../../../model/walk.js';
import { type Arm, branches } from '../../tree-sitter/step-rules.js';
import { checkStep } from '../../written-claim.js';
import { TYPE_CHECKING } from '../outline/imports.js';
import { blockOf, clausesOf, decoratorsOf, type Node, undecorated, withItems } from '../syntax/nodes.js';
import { guardOf } from '../testing/exceptions.js';
import { mockOf } from '../testing/mocks.js';
import { callOf, dotted, list, literal, nameExpr, operandsOf, operation, positional } from './build.js';
import { lower, lowerAll, lowerArgument, lowerParameters, opaque } from './expressions.js';
import { type Scope, spanOf, textOf } from './scope.js';
import { simpleSteps } from './simple.js';

const MAX_DECORATORS = 20;
const CATCHES_FAILURES = /(^|\.)(Exception|BaseException|AssertionError|failureException|Failed)$/;

export function lowerBlock(statements: readonly Node[], scope: Scope): Step[] {
  const outer = scope.hoisted.splice(0);
  const steps = statements.flatMap((node) => {
    const own = scope.descend(
      () => stepsOf(node, scope),
      (): Step[] => [{ kind: 'evaluate', value: opaque(node, scope), ...node.span }],
    );
    return [...scope.hoisted.splice(0), ...own];
  });
  scope.hoisted.push(...outer);
  return steps;
}

function bodyOf(node: Node | undefined, scope: Scope): Step[] {
  return lowerBlock(blockOf(node), scope);
}

function stepsOf(node: Node, scope: Scope): Step[] {
  switch (node.type) {
    case 'if_statement':
    case 'elif_clause':
      return ifSteps(node, scope);
    case 'else_clause':
    case 'finally_clause':
      return bodyOf(node, scope);
    case 'match_statement':
      return matchSteps(node, scope);
    case 'for_statement':
    case 'while_statement': {
      const source = casesOf(lower(node.child('right') ?? node.get('condition'), scope), scope);
      const targets = lowerAll(node.all('left'), scope);
      const loop: StepOf<'loop'> = { kind: 'loop', targets, source, body: bodyOf(node, scope), ...node.span };
      return [loop, ...unlessBroken(loop, bodyOf(node.child('alternative'), scope))];
    }
    case 'try_statement':
    case 'except_clause':
      return [tryStep(node, scope)];
    case 'with_statement':
      return withSteps(node, (node.ofType('with_clause') as Node).parts.flatMap(withItems), scope);
    case 'decorated_definition':
    case 'function_definition':
    case 'class_definition':
      return [definitionStep(node, scope)];
    default:
      return simpleSteps(node, scope);
  }
}

function ifSteps(node: Node, scope: Scope): Step[] {
  const clauses = [node, ...node.all('alternative')];
  const arms = clauses
    .filter((clause) => clause.type !== 'else_clause' && !TYPE_CHECKING.test(clause.text))
    .map((clause) => ({
      line: clause.line,
      condition: lower(clause.get('condition'), scope),
      body: bodyOf(clause, scope),
    }));
  return branches(arms, bodyOf(node.ofType('else_clause'), scope), node);
}

function matchSteps(node: Node, scope: Scope): Step[] {
  const subjects = lowerAll(node.all('subject'), scope);
  const subject = subjects.length === 1 ? (subjects[0] as Expr) : list(subjects, node.line);
  const arms = blockOf(node).map((clause): Arm => {
    const patterns = clause.parts.filter((part) => part.type === 'case_pattern');
    const names = patterns.flatMap((pattern) => patternNames(pattern, scope));
    const guard = lowerAll(clause.child('guard')?.parts ?? [], scope);
    const text = literal('string', patterns.map((pattern) => pattern.text).join(), clause.line);
    const condition = operation('case', [subject, text, ...names.filter(isReference), ...guard], clause.line);
    const captures = names.filter((name) => !isReference(name));
    const span = { line: clause.line, endLine: clause.line };
    const bind: Step[] = captures.length
      ? [{ kind: 'assign', targets: [list(captures, span.line)], value: subject, ...span }]
      : [];
    return { line: clause.line, condition, body: [...bind, ...bodyOf(clause, scope)] };
  });
  const fallback = arms.length > 1 && /^case\s+_\s*:/.test(blockOf(node).at(-1)?.text ?? '') ? arms.pop() : undefined;
  return branches(arms, fallback?.body ?? [], node);
}

/** Classes and constants are references; a plain name captures. */
function isReference(name: Expr): boolean {
  return /\.|^[A-Z]/.test(dotted(name));
}

function patternNames(pattern: Node, scope: Scope): Expr[] {
  return pattern
    .find('dotted_name')
    .map(({ parts: [head, ...rest] }) =>
      rest.reduce(
        (object: Expr, { text, line }): Expr => ({ kind: 'member', object, name: text, line }),
        lower(head as Node, scope),
      ),
    );
}

function tryStep(node: Node, scope: Scope): Step {
  const body = node.type === 'try_statement' ? bodyOf(node, scope) : [];
  const handlers = clausesOf(node)
    .filter((part) => part.type === 'except_clause')
    .map((clause): Handler => {
      const types = lowerAll(clause.all('value'), scope).flatMap((type) =>
        type.kind === 'list' ? type.items : [type],
      );
      const targets = [...lowerAll(clause.all('alias'), scope), ...aliasOf(clause.child('value'), scope)];
      const catchesFailures = types.length === 0 || catches(types, body);
      return { catchesFailures, types, targets, body: bodyOf(clause, scope), ...clause.span };
    });
  const [otherwise, last] = [bodyOf(node.ofType('else_clause'), scope), bodyOf(node.ofType('finally_clause'), scope)];
  return { kind: 'try', body, handlers, otherwise, last, ...node.span };
}

/** What `pytest.fail` and `pytest.raises` throw is neither an `Exception` nor an `AssertionError`. */
function catches(types: readonly Expr[], guarded: readonly Step[]): boolean {
  const names = types.map(dotted).filter((name) => CATCHES_FAILURES.test(name));
  const checks = ownSteps(guarded).flatMap((step) => (step.kind === 'check' ? [step.check.text] : []));
  const onlyOutcomes = checks.length > 0 && checks.every((text) => /^pytest\.(fail|raises)\(/.test(text));
  return names.some((name) => !onlyOutcomes || !/^(Exception|AssertionError)$/.test(name));
}

/** The grammar binds `as` more tightly than `or` and `else`, so it is found at the far right. */
function aliasOf(value: Node | undefined, scope: Scope): Expr[] {
  let node = value?.bare;
  while (node && /^(conditional_expression|boolean_operator)$/.test(node.type)) node = node.parts.at(-1);
  const target = node?.type === 'as_pattern' ? node.get('alias') : undefined;
  return target ? lowerAll(target.parts.length > 0 ? target.parts : [target], scope) : [];
}

function withSteps(node: Node, [item, ...rest]: readonly Node[], scope: Scope): Step[] {
  if (!item) return bodyOf(node, scope);
  const resource = lower(item, scope);
  const targets = aliasOf(item, scope);
  const { span } = node;
  const inner = (): Step[] =>
    scope.descend(
      () => withSteps(node, rest, scope),
      () => [{ kind: 'evaluate', value: opaque(node, scope), ...span }],
    );
  const extent = { ...span, line: item.line, until: span.endLine };
  const mocks = mockOf(scope.follow(resource), targets[0] ?? null, scope, extent);
  if (mocks.length > 0) return [...mocks, ...inner()];
  const guard = guardOf(resource, scope);
  if (guard) {
    for (const target of targets) scope.caught.add(dotted(target));
    const step = checkStep(guard, spanOf(resource), textOf(resource));
    if (guard.kind === 'throws') return [{ ...step, targets, body: inner(), ...span }];
    return [{ kind: 'scope', resource, targets, body: inner(), ...span }, step];
  }
  if (resource.kind !== 'call' || scope.qualified(resource) !== 'contextlib.suppress') {
    return [{ kind: 'scope', resource, targets, body: inner(), ...span }];
  }
  const body = inner();
  const types = positional(resource).flatMap((type) => operandsOf(type, 'spread')[0] ?? type);
  const handler = { catchesFailures: catches(types, body), types, targets: [], body: [], ...item.span };
  return [{ kind: 'try', body, handlers: [handler], otherwise: [], last: [], ...span }];
}

/** A nested function or class, as a value. */
export function nestedFunction(node: Node, scope: Scope): Expr {
  const written = node.child('parameters')?.parts ?? [];
  const { receiver } = scope;
  // The `self` of a nested class's method is another object than the outer one.
  if (written[0]?.find('identifier')[0]?.text === receiver) scope.receiver = null;
  const parameters = lowerParameters(written, scope);
  const bases = (node.child('superclasses')?.parts ?? []).map(
    (base): Step => ({ kind: 'evaluate', value: lowerArgument(base, scope).value, ...base.span }),
  );
  const body = [...bases, ...bodyOf(node, scope)];
  scope.receiver = receiver;
  return { kind: 'function', parameters, body, line: node.line, ...(node.ofType('async') && { async: true }) };
}

function definitionStep(node: Node, scope: Scope): Step {
  const definition = undecorated(node);
  const name = scope.nameFor(definition.get('name').text);
  const plain = nestedFunction(definition, scope);
  const value = lowerAll(decoratorsOf(node), scope)
    .slice(0, MAX_DECORATORS)
    .reduceRight((inner, decorator) => callOf(decorator, [{ name: null, value: inner }]), plain);
  scope.locals.set(name, plain);
  return { kind: 'assign', targets: [nameExpr(name, definition.line)], value, ...node.span };
}

/** A test that loops over a constant list changes with that list. */
function casesOf(source: Expr, scope: Scope): Expr {
  const isConstant = scope.testCode && source.kind === 'name' && !scope.locals.has(source.name);
  const value = isConstant ? scope.valueOf(source) : undefined;
  return value?.kind === 'list' ? value : source;
}

/** A loop's `else` runs only if nothing breaks out of the loop. */
function unlessBroken({ body, line, endLine }: StepOf<'loop'>, steps: Step[]): Step[] {
  if (steps.length === 0 || !ownSteps(body).some(({ kind }) => kind === 'jump')) return steps;
  const condition = operation('exhausted', [], line);
  return [{ kind: 'branch', condition, body: steps, otherwise: [], line, endLine }];
}

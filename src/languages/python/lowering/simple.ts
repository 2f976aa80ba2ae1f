// Statements that hold no block.

import type { Expr, Step } from '../../../model/code.js';
import { checkStep } from '../../written-claim.js';
import { isImportAssignment } from '../outline/imports.js';
import { isFiller, type Node, oneLine } from '../syntax/nodes.js';
import { assertStep, checkSteps } from '../testing/checks.js';
import { runtimeMark } from '../testing/markers.js';
import { assignedMock, configureMock, patchesOf, startedMock } from '../testing/mocks.js';
import { dotted, list, operandsOf, operation, positional } from './build.js';
import { annotationCalls, lower, lowerAll, plainCall } from './expressions.js';
import type { Scope } from './scope.js';

export function simpleSteps(node: Node, scope: Scope): Step[] {
  if (isFiller(node)) return [];
  const { span, parts } = node;
  switch (node.type) {
    case 'expression_statement':
      return expressionSteps(node, scope);
    case 'assert_statement': {
      const [condition, message] = lowerAll(parts, scope);
      return [assertStep(node, condition as Expr, message, scope)];
    }
    case 'return_statement':
      return returnSteps(node, scope);
    case 'raise_statement':
      return raiseSteps(node, scope);
    case 'break_statement':
    case 'continue_statement':
      return [{ kind: 'jump', ...span }];
    case 'delete_statement':
    case 'print_statement':
    case 'exec_statement':
      return [
        { kind: 'evaluate', value: operation(node.type.replace('_statement', ''), lowerAll(parts, scope)), ...span },
      ];
    default:
      return [];
  }
}

function expressionSteps(node: Node, scope: Scope): Step[] {
  const { span, parts } = node;
  const first = (parts[0] as Node).bare;
  if (first.type === 'assignment') return assignmentSteps(first, scope);
  if (first.type === 'augmented_assignment') {
    const target = lower(first.get('left'), scope);
    const value = operation(first.get('operator').type.slice(0, -1), [target, lower(first.get('right'), scope)]);
    return [{ kind: 'assign', targets: [target], value, ...span }];
  }
  const items = lowerAll(parts, scope);
  const value = items.length === 1 ? (items[0] as Expr) : list(items, span.line);
  if (!scope.testCode) return [{ kind: 'evaluate', value, ...span }];
  if (first.type === 'comparison_operator') {
    const claim = { kind: 'truthy', subject: items[0] as Expr, defect: 'bare-comparison' } as const;
    return [checkStep(claim, span, oneLine(node.text))];
  }
  const steps = testSteps(value, node, scope) ?? yieldedMock(value, node, scope) ?? checksInLoop(first, value, scope);
  return steps ?? [{ kind: 'evaluate', value, ...span }];
}

/** What a call stands for when it checks, marks or mocks. */
function testSteps(value: Expr, node: Node, scope: Scope): Step[] | undefined {
  const mark = runtimeMark(value, scope) ?? conditionalImport(node, scope);
  if (mark) return [mark];
  return [checkSteps(value, node, scope), startedMock(value, null, scope, node.span)].find((steps) => steps.length > 0);
}

/** `pytest.importorskip` has been lowered to the module that it gives, so it is looked for in the syntax. */
function conditionalImport(node: Node, scope: Scope): Step | undefined {
  const call = node.text.includes('importorskip') ? node.find('call')[0] : undefined;
  const mark = call && runtimeMark(plainCall(call, scope), scope, oneLine(call.text));
  return mark || undefined;
}

function yieldedMock(value: Expr, node: Node, scope: Scope): Step[] | undefined {
  const [yielded] = operandsOf(value, 'yield');
  const mocks = yielded ? startedMock(yielded, null, scope, node.span) : [];
  if (mocks.length === 0) return undefined;
  return [...mocks, { kind: 'evaluate', value: operation('yield', [operation('mock', [], node.line)]), ...node.span }];
}

/** As in `[self.assertTrue(item) for item in items]`. */
function checksInLoop(node: Node, value: Expr, scope: Scope): Step[] | undefined {
  const [element, ...sources] = operandsOf(value, 'comprehension');
  const body = element ? checkSteps(element, node.get('body'), scope) : [];
  if (body.length === 0) return undefined;
  const targets = lowerAll(
    node.parts.flatMap((clause) => (clause.type === 'for_in_clause' ? clause.all('left') : [])),
    scope,
  );
  return [
    {
      kind: 'loop',
      targets,
      source: sources.length === 1 ? (sources[0] as Expr) : list(sources, node.line),
      body,
      ...node.span,
    },
  ];
}

function assignmentSteps(node: Node, scope: Scope): Step[] {
  const { span } = node;
  if (isImportAssignment(node.text)) return [conditionalImport(node, scope) ?? []].flat();
  const lefts: Node[] = [];
  let right: Node | undefined = node;
  for (; right?.type === 'assignment'; right = right.child('right')) lefts.push(right.get('left'));
  const inputs = [...(right ? [lower(right, scope)] : []), ...annotationCalls(node, scope)];
  if (inputs.length === 0) return [];
  const value = right && inputs.length === 1 ? (inputs[0] as Expr) : operation('opaque', inputs);
  const targets = lowerAll(lefts, scope);
  const steps = scope.testCode ? testAssignment(targets, value, node, scope) : undefined;
  for (const name of targets.map(dotted)) if (name) scope.locals.set(name, value);
  return steps ?? [{ kind: 'assign', targets, value, ...span }];
}

function testAssignment(targets: readonly Expr[], value: Expr, node: Node, scope: Scope): Step[] | undefined {
  const target = targets.at(-1) as Expr;
  const [check] = value.kind === 'call' ? checkSteps(value, node, scope) : [];
  if (check?.check.kind === 'throws' && check.check.subject) {
    scope.caught.add(dotted(target));
    return [{ ...check, targets }];
  }
  const assignment: Step = { kind: 'assign', targets, value, ...node.span };
  if (check && !check.check.defect) return [assignment, check];
  const started = startedMock(value, target, scope, node.span);
  if (started.length > 0) return [...started, { ...assignment, value: operation('mock', [], value.line) }];
  // Until it is started, a patch does nothing with the object that it names.
  if (patchesOf(value, scope).some((patch) => patch.target))
    return [{ ...assignment, value: operation('patch', [], value.line) }];
  const inline = configureMock(target, value, scope, node.span);
  if (inline.length > 0) return inline;
  const replaced = assignedMock(target, value, scope, node.span);
  return replaced.length > 0 ? [...replaced, assignment] : undefined;
}

function returnSteps(node: Node, scope: Scope): Step[] {
  const [value = null] = lowerAll(node.parts, scope);
  const steps = value?.kind === 'call' && scope.testCode ? testSteps(value, node.parts[0] as Node, scope) : undefined;
  // A helper may hand `pytest.raises(...)` on to a `with` in its caller.
  if (!steps || steps.some((step) => step.kind === 'check' && step.check.defect === 'not-called')) {
    return [{ kind: 'return', value, ...node.span }];
  }
  return [
    ...steps,
    { kind: 'return', value: steps[0]?.kind === 'mock' ? operation('mock', [], node.line) : null, ...node.span },
  ];
}

function raiseSteps(node: Node, scope: Scope): Step[] {
  const { span } = node;
  const [value = null, cause] = lowerAll(node.parts, scope);
  if (value && scope.testCode) {
    const mark = runtimeMark(value, scope);
    if (mark) return [mark];
    if (/^(AssertionError|this\.failureException)$/.test(scope.qualified(value))) {
      const said = value.kind === 'call' ? positional(value)[0] : undefined;
      return [checkStep({ kind: 'fail', subject: null, ...(said && { message: said }) }, span, oneLine(node.text))];
    }
  }
  const before: Step[] = cause?.kind === 'call' ? [{ kind: 'evaluate', value: cause, ...span }] : [];
  return [...before, { kind: 'throw', value, ...span }];
}

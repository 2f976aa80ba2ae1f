import type { Expr, Marker, Step } from '../../../model/code.js';
import { lastName } from '../../../model/walk.js';
import { call, literal, member, nameExpr, operation } from '../../expressions.js';
import { oneLine } from '../../tree-sitter/lowering.js';
import type { Node } from '../../tree-sitter/node.js';
import type { Scope } from '../lowering/scope.js';
import { annotationName, annotationsOf, elementOf } from '../syntax/nodes.js';
import type { Link } from './chain.js';

function marker(node: Node, condition: Expr | null, kind: Marker['kind'] = 'skip'): Marker {
  return { kind, condition, text: oneLine(node), ...node.span };
}

export function markersOf(declaration: Node, scope: Scope): Marker[] {
  return annotationsOf(declaration).flatMap((annotation) => {
    const name = annotationName(annotation);
    if (name === 'Disabled' || name === 'Ignore') return marker(annotation, null);
    if (name === 'ExpectedToFail') return marker(annotation, null, 'expected-failure');
    if (name === 'EnabledIfEnvironmentVariable') {
      const { line } = annotation;
      const value = call(member(nameExpr('System', line), 'getenv'), scope.exprs(elementOf(annotation, 'named')));
      return marker(annotation, operation('==', [value, literal('null', 'null', line)]));
    }
    if (/^(Disabled|Enabled)[A-Z]/.test(name)) return marker(annotation, scope.opaque(annotation));
    const [enabled] = name === 'Test' ? scope.exprs(elementOf(annotation, 'enabled')) : [];
    return enabled ? marker(annotation, operation('not', [scope.constant(enabled)])) : [];
  });
}

/** An assumption that does not hold ends the test as skipped. */
export function assumptionStep(links: readonly Link[], node: Node, scope: Scope): Step | undefined {
  const [first] = links;
  if (!first || !/^(assume[A-Z]|abort$)/.test(first.name)) return undefined;
  const owners = scope.ownersOf(first.call.callee);
  if (!/Assum/.test(owners)) return undefined;
  const { name, given } = first;
  const asked = /jupiter/.test(owners) ? given[0] : given.at(-1);
  const conditions: Readonly<Record<string, Expr | null | undefined>> = {
    abort: null,
    assumeTrue: asked && operation('not', [scope.constant(asked)]),
    assumeFalse: asked && scope.constant(asked),
  };
  const condition = name in conditions ? (conditions[name] ?? null) : operation('opaque', given, node.line);
  return { kind: 'mark', marker: marker(node, condition), ...node.span };
}

/** So do some exceptions. */
export function thrownStep(step: Step, node: Node, scope: Scope): Step {
  const name = step.kind === 'throw' && step.value && scope.file.options.testCode ? lastName(step.value) : '';
  return /^(Skip|TestAborted|AssumptionViolated)Exception$/.test(name)
    ? { kind: 'mark', marker: marker(node, null), ...node.span }
    : step;
}

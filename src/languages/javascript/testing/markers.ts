import type { Expr, Marker } from '../../../model/code.js';
import { type Context, operation } from '../lowering/context.js';
import { lower, lowerAll } from '../lowering/expressions.js';
import { isCall, isText, keyOf, lineOf, type Node, oneLine, spanOf } from '../syntax/nodes.js';
import { scopeDeclaring } from '../syntax/scope.js';
import { argumentsOf, type Chain, isCalled, type Link } from './chain.js';
import { type Declaration, isWrapper, RUNTIME_MARK } from './declarations.js';

const KINDS = new Map<string, Marker['kind']>([
  ...['skip', 'skipIf', 'runIf', 'if', 'fixme', 'ignore', 'xit', 'xtest', 'xspecify', 'xdescribe', 'xcontext'].map(
    (name) => [name, 'skip'] as const,
  ),
  ...['only', 'fit', 'fdescribe'].map((name) => [name, 'only'] as const),
  ...['fails', 'failing', 'fail', 'expectFailure'].map((name) => [name, 'expected-failure'] as const),
  ...['todo', 'todoIf'].map((name) => [name, 'todo'] as const),
]);

/** The markers in a declaration's modifiers and options. */
export function declaredMarkers(declaration: Declaration, context: Context): Marker[] {
  const { node, links, options, callback } = declaration;
  const markers = [
    ...links.flatMap((link) => modifierMarker(link, node, context)),
    ...(options?.properties ?? []).flatMap((property) => optionMarker(property, context)),
  ];
  if (callback || markers.length > 0 || declaration.kind !== 'test') return markers;
  return [{ kind: 'todo', condition: null, text: oneLine(node, context.scope.source.text), ...spanOf(node) }];
}

function modifierMarker(link: Link, declaration: Node, context: Context): Marker[] {
  if (isWrapper(link)) return wrapperMarker(link, declaration, context);
  const kind = KINDS.get(link.name);
  if (!kind) return [];
  const call = /^if$|If$/.test(link.name) ? link.calls[0] : undefined;
  const given = call?.args[0] ? lower(call.args[0], context) : null;
  const condition = given && /^(runIf|if)$/.test(link.name) ? negated(given, link.node) : given;
  const text = oneLine(call?.node ?? link.node, context.scope.source.text);
  return marker(kind, condition, text, lineOf(declaration));
}

/** Its name tells that it skips, but not which way its argument counts. */
function wrapperMarker({ name, calls: [call] }: Link, declaration: Node, context: Context): Marker[] {
  if (
    !call ||
    !/_(if|skip|only|unless|when|exclude|except)|If|Skip|Only|Unless|When|Except|[fF]laky|[qQ]uarantine/.test(name)
  )
    return [];
  const condition = operation(call.node, 'opaque', lowerAll(call.args, context));
  return marker('skip', condition, oneLine(call.node, context.scope.source.text), lineOf(declaration));
}

function optionMarker(property: Node, context: Context): Marker[] {
  const kind = KINDS.get(keyOf(property) ?? '');
  if (!kind || property.type !== 'ObjectProperty') return [];
  const condition = isText(property.value) ? null : lower(property.value, context);
  return marker(kind, condition, oneLine(property, context.scope.source.text), lineOf(property));
}

export function negated(condition: Expr, at: Node): Expr {
  if (condition.kind === 'literal' && condition.type === 'boolean') {
    return { ...condition, value: String(condition.value === 'false') };
  }
  const inner = condition.kind === 'operation' && condition.operator === 'not' ? condition.operands[0] : undefined;
  return inner ?? operation(at, 'not', [condition]);
}

/** None where the condition is plainly false. */
export function marker(kind: Marker['kind'], condition: Expr | null, text: string, line: number): Marker[] {
  const constant = condition?.kind === 'literal' ? condition.value : undefined;
  if (constant !== undefined && /^(false|0|null|undefined|)$/.test(constant)) return [];
  return [{ kind, condition: constant === undefined ? condition : null, text, line, endLine: line }];
}

/** `this.skip()`, `t.todo()`, `test.skip(condition)` and their kin; undefined for any other call. */
export function runtimeMarkers(node: Node, { origin, links }: Chain, context: Context): Marker[] | undefined {
  const last = links.at(-1);
  const root = links[0]?.name ?? '';
  if (
    !isCall(node) ||
    !last ||
    !isCalled(last) ||
    links.slice(0, -1).some((link) => isCalled(link) && link.name !== 'extend')
  )
    return undefined;
  const { scope } = context;
  const isParameter = scopeDeclaring(root, scope)?.declared.get(root) === null;
  const onRunner = links.length > 1 && /^(test|testInfo)$/.test(root) && RUNTIME_MARK.test(last.name);
  const onContext =
    links.length === 1 && (origin === 'context' ? /^(skip|todo)$/.test(root) : root === 'skip' && isParameter);
  const isMochaSkip = links.length === 2 && /^(this|ctx)$/.test(root) && last.name === 'skip';
  const isPending = origin === 'global' && links.length === 1 && root === 'pending';
  if (!onRunner && !onContext && !isMochaSkip && !isPending) return undefined;
  const [first] = argumentsOf(last);
  const condition = first && !isText(first) ? lower(first, context) : null;
  return marker(KINDS.get(last.name) ?? 'skip', condition, oneLine(node, scope.source.text), lineOf(node));
}

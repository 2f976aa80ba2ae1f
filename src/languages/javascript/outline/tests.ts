import type * as t from '@babel/types';
import type { Detail, Trait } from '../../../model/facts.js';
import type { ShapePart } from '../behaviour/shape.js';
import { type Context, callExpr, evaluateStep } from '../lowering/context.js';
import { lower } from '../lowering/expressions.js';
import { inlined, lowerFunction } from '../lowering/functions.js';
import {
  bare,
  bodyOf,
  contains,
  endOf,
  isCall,
  isFunction,
  isFunctionValue,
  keyOf,
  type Node,
  nameOf,
  oneLine,
  parametersOf,
  spanOf,
  startOf,
  stringOf,
  textOf,
  walk,
} from '../syntax/nodes.js';
import { declaredValue, functionScope } from '../syntax/scope.js';
import { argumentsOf, type Link } from '../testing/chain.js';
import { type Declaration, declarationOf } from '../testing/declarations.js';
import { declaredMarkers } from '../testing/markers.js';
import { addHeader, type DefinitionDraft, define, type Place } from './place.js';
import { outlineStatements } from './statements.js';
import { listedTable } from './tables.js';

export function defineDeclared(place: Place, declaration: Declaration): void {
  const { node, kind } = declaration;
  const { source } = place.scope;
  if (source.lifted.has(node)) return;
  source.lifted.add(node);
  const fn = callbackOf(declaration);
  if (kind === 'suite' || (kind === 'test' && fn && hasSubtests(place, declaration, fn)))
    defineSuite(place, declaration, fn);
  else defineRunnable(place, declaration, fn);
}

function callbackOf({ callback }: Declaration): t.Function | undefined {
  return isFunctionValue(callback) ? callback : undefined;
}

const tableLink = ({ links }: Declaration): Link | undefined =>
  links.find(({ name }) => /^(each|for|prop)$/.test(name));

/** The parameter through which the runner hands over the test's context. */
function contextParameter(declaration: Declaration, fn: t.Function): Node | undefined {
  const table = tableLink(declaration);
  if (declaration.kind === 'suite' || (table && table.name !== 'for')) return undefined;
  return parametersOf(fn)[table ? 1 : 0];
}

function hasSubtests(place: Place, declaration: Declaration, fn: t.Function): boolean {
  const name = nameOf(contextParameter(declaration, fn));
  if (name === undefined || !textOf(fn, place.scope.source.text).includes(`${name}.test(`)) return false;
  const scope = functionScope(place.scope, fn, name);
  return contains(fn.body, (node) => isCall(node) && declarationOf(node, scope)?.kind === 'test');
}

function titleOf({ kind, title, links, callback }: Declaration, text: string): string {
  if (kind === 'hook')
    return links.findLast(({ name }) => /^(before|after|around)/.test(name))?.name ?? links[0]?.name ?? '';
  if (title) return titleText(title, text);
  return (callback?.type === 'FunctionExpression' && callback.id?.name) || '<anonymous>';
}

/** What is common to a test and a suite: its title, and the header that holds its modifiers and cases. */
function draftOf(
  place: Place,
  declaration: Declaration,
  fn: t.Function | undefined,
): Pick<DefinitionDraft, 'name' | 'node' | 'nameNode'> & { header: ShapePart[]; outside: string } {
  const { node, links, title, callback } = declaration;
  const { text } = place.scope.source;
  const [cases] = argumentsOf(tableLink(declaration));
  const outer = [
    ...place.surroundings.flatMap(({ parts }) => parts),
    ...(cases ? [declaredValue(cases, place.scope)] : []),
  ];
  const modifiers = links
    .slice(/^(it|test|describe)$/.test(links[0]?.name ?? '') ? 1 : 0)
    .filter(({ name }) => name !== 'extend');
  const settings = modifiers.flatMap(({ name, calls }) => [
    name,
    ...calls.flatMap((call) => (call.node === node ? [] : call.args)),
  ]);
  const args = isCall(node) ? node.arguments.filter((argument) => bare(argument) !== (fn && callback)) : [];
  return {
    name: titleOf(declaration, text),
    node,
    nameNode: title && startOf(title) > endOf(links[0]?.node ?? node) + 1 && cases ? title : node,
    header: [...outer, ...settings, ...args, ...(fn ? parametersOf(fn) : [])],
    // A change to these is a change to the test, although they stand outside it.
    outside: outer.map((part) => textOf(part, text)).join('\n'),
  };
}

function conditionsOf(
  place: Place,
  declaration: Declaration,
  context: Context,
): Pick<Detail, 'markers' | 'tables' | 'options'> {
  const link = tableLink(declaration);
  const [cases] = argumentsOf(link);
  const fn = callbackOf(declaration);
  const parameters = (fn ? parametersOf(fn) : []).slice(0, link?.name === 'for' ? 1 : undefined);
  return {
    ...(declaration.options && { options: lower(declaration.options, { ...context, out: [] }) }),
    markers: [
      ...place.surroundings.flatMap(({ markers }) => markers?.() ?? []),
      ...declaredMarkers(declaration, context),
    ],
    tables: [
      ...place.surroundings.flatMap(({ tables }) => tables?.() ?? []),
      ...(cases ? [listedTable(cases, parameters, link?.name === 'each', context)] : []),
    ],
  };
}

function defineSuite(place: Place, declaration: Declaration, fn: t.Function | undefined): void {
  const { header, outside, ...draft } = draftOf(place, declaration, fn);
  const { node } = declaration;
  const { text } = place.scope.source;
  const body = fn?.body ?? node;
  const markers: Place['markers'] = [];
  const owner = define(place, {
    ...draft,
    kind: 'suite',
    text:
      outside +
      (fn ? text.slice(startOf(node), startOf(body)) + text.slice(endOf(body), endOf(node)) : textOf(node, text)),
    detail: (context) => {
      const own = conditionsOf(place, declaration, context);
      return { ...own, markers: [...own.markers, ...markers] };
    },
    statements: (list) => addHeader(list, node, body, header),
  });
  if (!fn) return;
  const scope = functionScope(place.scope, fn, nameOf(contextParameter(declaration, fn)));
  const statements = bodyOf(fn).map(asEffect);
  const firstWait = fn.async && declaration.kind === 'suite' ? statements.find(awaitsItself) : undefined;
  const waitsAt =
    place.waitsAt !== undefined && place.waitsAt < startOf(node) ? place.waitsAt : firstWait && startOf(firstWait);
  outlineStatements({ ...place, scope, owner, surroundings: [], markers, waitsAt }, statements);
  // A test with subtests stays a test where it has checks of its own.
  const isOwnCheck = (statement: Node): boolean =>
    !contains(statement, (inner) => place.scope.source.lifted.has(inner)) &&
    /\b(assert|expect)\b/.test(textOf(statement, text));
  if (declaration.kind === 'test' && statements.some(isOwnCheck)) defineRunnable(place, declaration, fn);
}

function awaitsItself(statement: Node): boolean {
  let found = false;
  walk(statement, (node) => {
    found ||= node.type === 'AwaitExpression';
    return !isFunction(node);
  });
  return found;
}

/** Nothing reads what a suite returns. */
export function asEffect(statement: Node): Node {
  if (statement.type !== 'ReturnStatement' || !statement.argument) return statement;
  const { argument, start, end, loc } = statement;
  return { type: 'ExpressionStatement', expression: argument, start, end, loc };
}

function defineRunnable(place: Place, declaration: Declaration, fn: t.Function | undefined): void {
  const { header, outside, ...draft } = draftOf(place, declaration, fn);
  const { node, kind } = declaration;
  define(place, {
    ...draft,
    kind: kind === 'hook' ? 'function' : 'test',
    text: outside + textOf(node, place.scope.source.text),
    detail: (context) => {
      const traits: Trait[] = [...(kind === 'hook' ? ['hook' as const] : []), ...(fn?.async ? ['async' as const] : [])];
      if (place.waitsAt !== undefined && place.waitsAt < startOf(node)) traits.push('declared-late');
      return {
        traits,
        ...(kind === 'test' && conditionsOf(place, declaration, context)),
        ...runnableDetail(declaration, fn, context),
      };
    },
    statements: (list) => {
      if (fn) addHeader(list, node, fn.body, header).block(bodyOf(fn), 1);
      else list.header(spanOf(node), 0, header);
    },
  });
}

function runnableDetail(
  declaration: Declaration,
  fn: t.Function | undefined,
  context: Context,
): Partial<Omit<Detail, 'traits'>> {
  const { callback } = declaration;
  if (!fn) {
    const value = callback && lower(callback, context);
    return value
      ? { body: [...context.out, evaluateStep(callback, value.kind === 'call' ? value : callExpr(value, []))] }
      : {};
  }
  const given = contextParameter(declaration, fn);
  const statements = bodyOf(fn);
  const lastWait = statements.findLastIndex((statement) => waits(statement, context.scope.source.text));
  const unwaited = new Set(given?.type === 'Identifier' ? [] : statements.slice(lastWait + 1));
  const { parameters, body } = lowerFunction(
    fn,
    { ...context, unwaited, test: declaration.kind === 'test' ? fn : undefined },
    nameOf(given),
  );
  return {
    parameters,
    body: fn.body.type === 'BlockStatement' ? body : inlined(body, null),
    fixtures: requestedFixtures(given),
  };
}

/** Whether the test waits at this statement, so that promises which it started earlier may settle. */
function waits(statement: Node, text: string): boolean {
  const value = statement.type === 'ExpressionStatement' ? statement.expression : undefined;
  // An `await` inside a callback does not hold up the test.
  if (isCall(value) && (value.arguments.some(isFunctionValue) || textOf(value, text).startsWith('Promise.')))
    return false;
  return /\b(await|return|runAll\w+|advanceTimers\w+|tick|flush\w*|\$digest|\$apply)\b/.test(textOf(statement, text));
}

export function requestedFixtures(parameter: Node | undefined): string[] {
  return parameter?.type === 'ObjectPattern' ? parameter.properties.flatMap((property) => keyOf(property) ?? []) : [];
}

/** Each computed part of a title is written as a placeholder that holds its source. */
function titleText(title: Node, text: string): string {
  if (title.type === 'BinaryExpression' && title.operator === '+')
    return titleText(title.left, text) + titleText(title.right, text);
  if (title.type !== 'TemplateLiteral') return stringOf(title) ?? `\${${oneLine(title, text)}}`;
  const computed = title.expressions.map((part) => titleText(part, text));
  return title.quasis.map((quasi, index) => `${quasi.value.cooked}${computed[index] ?? ''}`).join('');
}

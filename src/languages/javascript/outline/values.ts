import type * as t from '@babel/types';
import type { Definition, Trait } from '../../../model/facts.js';
import { isVersionNumber, type ShapePart, signatureOf } from '../behaviour/shape.js';
import { BUILTIN_MEMBERS } from '../builtins.js';
import { assignStep, type Context, callExpr, nameExpr, undefinedExpr } from '../lowering/context.js';
import { lower, lowerAll } from '../lowering/expressions.js';
import { lowerFunction } from '../lowering/functions.js';
import { lowerBinding, lowerTypes } from '../lowering/patterns.js';
import { lowerBlock } from '../lowering/steps.js';
import {
  bodyOf,
  type CallNode,
  decoratorsOf,
  dottedName,
  isCall,
  isFunction,
  isFunctionValue,
  methodCall,
  type Node,
  spanOf,
  textOf,
  withoutCasts,
} from '../syntax/nodes.js';
import { defineClass, defineObject, holdsMethods } from './classes.js';
import { addHeader, define, type Place } from './place.js';

/** A name, and what is bound to it. */
export interface Binding {
  readonly name: string;
  /** The whole declaration. */
  readonly node: Node;
  readonly nameNode?: Node | null | undefined;
  readonly value: Node | null | undefined;
  readonly annotation?: Node | null | undefined;
  /** What tells the declaration apart, besides its value. The name, if absent. */
  readonly header?: readonly ShapePart[];
  readonly traits?: (() => readonly Trait[]) | undefined;
}

/** Wrappers and decorators that hand the function to nobody else. */
const TRANSPARENT =
  /(^|\.)(memo|forwardRef|observer|debounce|throttle|memoize\w*|memoise|once|cache|cached|curry|promisify|deprecated?|bind|bound|autobind|override|action|computed)$/i;

/** Defines a function, a class or a variable, as the value suggests. */
export function defineValue(place: Place, binding: Binding): Definition {
  const value = binding.value && withoutCasts(binding.value);
  if (isFunction(value)) return defineFunction(place, binding, value, []);
  if (value?.type === 'ClassDeclaration' || value?.type === 'ClassExpression')
    return defineClass(place, binding, value);
  if (value?.type === 'ObjectExpression' && holdsMethods(value)) return defineObject(place, binding, value);
  const wrapped = value ? wrappedFunction(value, place.scope.source.options.testCode) : undefined;
  return wrapped ? defineFunction(place, binding, wrapped.fn, wrapped.wrappers) : defineVariable(place, binding);
}

function wrappedFunction(value: Node, testCode: boolean): { fn: t.Function; wrappers: CallNode[] } | undefined {
  if (!isCall(value) || BUILTIN_MEMBERS.has(methodCall(value)?.name ?? '')) return undefined;
  if (testCode && !isTransparent(value)) return undefined;
  const args = value.arguments.map(withoutCasts);
  const functions = args.filter(isFunctionValue);
  if (functions[0]) return functions.length === 1 ? { fn: functions[0], wrappers: [value] } : undefined;
  const inner = args[0] && isTransparent(value) ? wrappedFunction(args[0], testCode) : undefined;
  return inner && { fn: inner.fn, wrappers: [value, ...inner.wrappers] };
}

function isTransparent(wrapper: Node): boolean {
  return TRANSPARENT.test(dottedName(isCall(wrapper) ? wrapper.callee : wrapper) ?? '');
}

export function registeredBy(decorators: readonly Node[]): Trait[] {
  return decorators.every(isTransparent) ? [] : ['registered'];
}

export const decoratorExpressions = (node: Node): Node[] => decoratorsOf(node).map(({ expression }) => expression);

function defineFunction(place: Place, binding: Binding, fn: t.Function, wrappers: readonly CallNode[]): Definition {
  const { name, node, nameNode } = binding;
  const decorators = decoratorExpressions(node);
  const settings = (wrapper: CallNode): Node[] =>
    wrapper.arguments.filter((each) => ![fn, ...wrappers].includes(withoutCasts(each) as t.Function));
  return define(place, {
    kind: 'function',
    name,
    node,
    nameNode,
    detail: (context) => {
      const { parameters, body } = lowerFunction(fn, context);
      const own: Trait[] = [...(fn.async ? ['async' as const] : []), ...(isStub(fn, context) ? ['stub' as const] : [])];
      return {
        traits: [...own, ...registeredBy([...decorators, ...wrappers]), ...(binding.traits?.() ?? [])],
        parameters,
        body,
        types: lowerTypes(fn.returnType, context),
        decorators: [
          ...lowerAll([...decorators, ...fn.params.flatMap(decoratorExpressions)], context),
          ...wrappers.map((each) => callExpr(lower(each.callee, context), lowerAll(settings(each), context))),
        ],
      };
    },
    statements: (list) => {
      const wrapping = wrappers.flatMap((wrapper) => ['wrapped', wrapper.callee, ...settings(wrapper)]);
      addHeader(list, node, fn.body, [...(binding.header ?? [name]), ...wrapping, ...signatureOf(fn)]).block(
        bodyOf(fn),
        1,
      );
    },
  });
}

function isStub(fn: t.Function, { scope }: Context): boolean {
  const [first, second] = bodyOf(fn);
  if (!first) return !fn.params.some(({ type }) => type === 'TSParameterProperty');
  const refuses = /not\s*(yet )?implemented|unimplemented|abstract|must (be )?(implement|overrid)/i;
  return !second && first.type === 'ThrowStatement' && refuses.test(textOf(first, scope.source.text));
}

/** `pattern` is the declaration's target, where it binds several names. */
export function defineVariable(place: Place, binding: Binding, pattern?: Node): Definition {
  const { name, node, nameNode, value } = binding;
  return define(place, {
    kind: 'variable',
    name,
    node,
    nameNode,
    detail: (context) => {
      const target = nameExpr(nameNode ?? node, name);
      if (pattern && value) lowerBinding(node, pattern, value, context);
      else
        context.out.push(
          assignStep(node, target, value ? lower(value, context, { assignedTo: target }) : undefinedExpr(node)),
        );
      const decorators = decoratorExpressions(node);
      return {
        traits: [...registeredBy(decorators), ...(binding.traits?.() ?? [])],
        body: context.out,
        types: lowerTypes(binding.annotation, context),
        decorators: lowerAll(decorators, context),
      };
    },
    statements: (list) => {
      const isDecorated = decoratorsOf(node).length > 0;
      if (isVersionNumber(name, value) || (!value && !isDecorated && place.owner?.kind === 'class')) return;
      const header = pattern ? [pattern] : (binding.header ?? [name]);
      list.header(
        spanOf(node),
        0,
        [...header, isDecorated ? binding.annotation : null, value],
        ['state'],
        name === 'propTypes',
      );
    },
  });
}

/** Statements that run when their module, class or suite loads. */
export function defineCode(
  place: Place,
  node: Node,
  statements: readonly Node[],
  traits?: () => readonly Trait[],
): void {
  define(place, {
    kind: 'code',
    name: '',
    node,
    detail: (context) => {
      const body = lowerBlock(statements, context);
      const mocks: Trait[] = body.some(({ kind }) => kind === 'mock') ? ['hook'] : [];
      return { body, traits: [...mocks, ...(traits?.() ?? [])] };
    },
    statements: (list) => list.block(statements, 0),
  });
}

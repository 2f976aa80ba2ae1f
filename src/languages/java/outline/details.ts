import type { Expr, Step } from '../../../model/code.js';
import type { Detail } from '../../../model/facts.js';
import { lastName } from '../../../model/walk.js';
import { NO_DETAIL } from '../../empty-facts.js';
import { call, nameExpr, operation } from '../../expressions.js';
import { traitsAmong } from '../../traits.js';
import type { Node } from '../../tree-sitter/node.js';
import { INERT_ANNOTATIONS } from '../builtins.js';
import { Scope } from '../lowering/scope.js';
import { lowerParameters, typeExpr } from '../lowering/types.js';
import {
  annotationName,
  annotationNamed,
  annotationsOf,
  basesOf,
  CONSTRUCTORS,
  elementOf,
  hasModifier,
  parameterName,
  parametersOf,
  parameterType,
} from '../syntax/nodes.js';
import { isHook, isUncollected, READ_ANNOTATIONS } from '../testing/collection.js';
import { expectingException } from '../testing/exceptions.js';
import { markersOf } from '../testing/markers.js';
import { classTablesOf, tablesOf } from '../testing/tables.js';
import type { JavaFile } from './file.js';

const CALLED_BY_THE_PLATFORM = /^(equals|hashCode|toString|compareTo|iterator|close)$/;

function decoratorsOf(declaration: Node, scope: Scope): Expr[] {
  const isActive = (name: string): boolean =>
    !INERT_ANNOTATIONS.has(name) && !(scope.file.options.testCode && READ_ANNOTATIONS.test(name));
  const own = annotationsOf(declaration)
    .filter((annotation) => isActive(annotationName(annotation)))
    .map((annotation) => {
      const values = annotation.child('arguments')?.parts.map((part) => (part.child('key') ? part.get('value') : part));
      return call(nameExpr(annotationName(annotation), annotation.line), scope.exprs(values ?? []));
    });
  // TestNG's groups are tags.
  const groups = scope.exprs(elementOf(annotationNamed(declaration, /^Test$/), 'groups'));
  return groups.length ? [...own, call(nameExpr('Tag', declaration.line), groups)] : own;
}

export function typeDetail(type: Node, file: JavaFile): Detail {
  const scope = new Scope(file);
  const decorators = decoratorsOf(type, scope);
  return {
    ...NO_DETAIL,
    traits: new Set(traitsAmong({ registered: decorators.length > 0, private: hasModifier(type, 'private') })),
    decorators,
    bases: basesOf(type).map(typeExpr),
    markers: markersOf(type, scope),
    tables: classTablesOf(type, file),
  };
}

/** `types` are those around the method, nearest first. */
export function methodDetail(method: Node, types: readonly Node[], isTest: boolean, file: JavaFile): Detail {
  const scope = new Scope(file);
  for (const one of parametersOf(method)) scope.declare(parameterName(one), parameterType(one), method.line);
  const name = method.get('name').text;
  const steps = scope.steps(method.child('body'));
  const body = isTest ? expectingException(method, types, steps, scope) : steps;
  // An empty test of an annotated class shows that its framework starts.
  const inherited = isTest && body.length === 0 ? types.flatMap((type) => decoratorsOf(type, scope)) : [];
  const decorators = [...decoratorsOf(method, scope), ...inherited];
  const hook = file.options.testCode && isHook(method);
  return {
    ...NO_DETAIL,
    traits: new Set(
      traitsAmong({
        constructor: CONSTRUCTORS.has(method.type),
        special: CALLED_BY_THE_PLATFORM.test(name),
        declaration: !method.child('body'),
        stub: body.every(saysNotImplemented),
        registered:
          !isTest && !hook && [method, ...parametersOf(method)].some((one) => decoratorsOf(one, scope).length),
        entry: name === 'main',
        private: hasModifier(method, 'private'),
        hook,
        uncollected: isTest && isUncollected(method, types, file),
      }),
    ),
    parameters: lowerParameters(method),
    decorators,
    types: method.all('type').map(typeExpr),
    body,
    markers: isTest ? markersOf(method, scope) : [],
    tables: isTest ? tablesOf(method, file) : [],
  };
}

function saysNotImplemented(step: Step): boolean {
  return step.kind === 'throw' && !!step.value && /^(UnsupportedOperation|NotImplemented)/.test(lastName(step.value));
}

export function variableDetail(declaration: Node, declarator: Node, types: readonly Node[], file: JavaFile): Detail {
  const scope = new Scope(file);
  const type = typeExpr(declaration.child('type') ?? (types[0] as Node).get('name'));
  const decorators = decoratorsOf(declaration, scope);
  const value = initialValue(declaration, declarator, type, scope);
  const targets = [nameExpr(declarator.get('name').text, declarator.line)];
  return {
    ...NO_DETAIL,
    traits: new Set(
      traitsAmong({
        registered: decorators.length > 0 && !file.options.testCode,
        private: hasModifier(declaration, 'private'),
      }),
    ),
    decorators,
    types: [type],
    body: value ? [{ kind: 'assign', targets, value, ...declaration.span }] : [],
  };
}

function initialValue(declaration: Node, declarator: Node, type: Expr, scope: Scope): Expr | undefined {
  if (declaration.type === 'enum_constant')
    return call(type, scope.exprs([...(declaration.child('arguments')?.parts ?? []), ...declaration.all('body')]));
  if (declarator.child('value')) return scope.expr(declarator.get('value'));
  if (annotationNamed(declaration, /^Mock(ito)?(Bean)?$/)) return operation('mock', [], declaration.line);
  return annotationNamed(declaration, /^(InjectMocks|Spy)$/) && call(type, []);
}

export function codeDetail(block: Node, file: JavaFile): Detail {
  return { ...NO_DETAIL, body: new Scope(file).steps(block) };
}

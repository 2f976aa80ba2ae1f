import { posix } from 'node:path';
import { type Expr, type Mock, type MockTarget, RECEIVER, type Span, type Step } from '../../../model/code.js';
import { lastName, rootOf, sourceOf, visitExpr } from '../../../model/walk.js';
import { argument, type Call, dotted, keyword, operandsOf, positional } from '../lowering/build.js';
import type { Scope } from '../lowering/scope.js';

/** A mock as far as its call tells. */
export interface Patch {
  readonly style: string;
  readonly target: MockTarget | undefined;
  readonly replacement: Expr[];
  readonly spies: boolean;
  /** As a decorator, it passes the mock to the test. */
  readonly injects: boolean;
}

type Extent = Span & Pick<Mock, 'until'>;
type OpenMock = { -readonly [Key in keyof Mock]: Mock[Key] } & { replacement: Expr[] };

const PATCH = /^(?:mock\.|(mocker\.)|(?:[\w.]*\.)(?=patch\.))(patch(?:\.object|\.multiple|\.context_manager)?)$/;
/** Arguments that say how to patch, and not with what. */
const OPTIONS = /^(target|attribute|name|spec|spec_set|autospec|create|raising|new_callable|unsafe)$/;
/** For a name whose value is not known. */
const ORIGINAL = /^_?(orig|real|actual)/;
const SET_UP = /^(return_value|side_effect)$/;

/** The mocks made so far in a definition, by the name that holds each, since later lines go on to set them up. */
const held = new WeakMap<Scope, Map<string, OpenMock>>();

export function patchesOf(expr: Expr, scope: Scope): Patch[] {
  if (expr.kind !== 'call' || !scope.testCode) return [];
  const name = scope.qualified(expr);
  const [, mocker = '', kind] = PATCH.exec(name) ?? [];
  if (kind === 'patch') return [patch(mocker + kind, expr, pathTarget(argument(expr, 0, 'target'), scope), 1)];
  if (kind === 'patch.multiple') return patchesOfMany(mocker + kind, expr, scope);
  if (kind || name === 'mocker.spy') {
    const target = memberTarget(
      argument(expr, 0, 'target', 'obj'),
      scope.text(argument(expr, 1, 'attribute', 'name')),
      scope,
    );
    return [patch(kind ? mocker + kind : name, expr, target, 2)];
  }
  if (expr.callee.kind !== 'member' || expr.callee.name !== 'setattr') return [];
  const [object, attribute] = [argument(expr, 0, 'target'), argument(expr, 1, 'name')];
  if (argument(expr, 2, 'value') === undefined || !attribute)
    return [patch('monkeypatch.setattr', expr, pathTarget(object, scope), 1)];
  return [patch('monkeypatch.setattr', expr, memberTarget(object, scope.text(attribute), scope), 2)];
}

function patch(style: string, call: Call, target: MockTarget | undefined, newPosition: number): Patch {
  const named = call.args.filter(({ name }) => name !== null && !OPTIONS.test(name)).map(({ value }) => value);
  return {
    style,
    target,
    replacement: [...positional(call).slice(newPosition, newPosition + 1), ...named],
    spies: style === 'mocker.spy' || keyword(call, 'wraps') !== undefined,
    injects: argument(call, newPosition, 'new') === undefined,
  };
}

function patchesOfMany(style: string, call: Call, scope: Scope): Patch[] {
  return call.args.flatMap(({ name, value }) => {
    if (name === null || OPTIONS.test(name)) return [];
    const target = memberTarget(argument(call, 0, 'target'), name, scope);
    return [{ style, target, replacement: lastName(value) === 'DEFAULT' ? [] : [value], spies: false, injects: false }];
  });
}

function pathTarget(expr: Expr | undefined, scope: Scope, ...more: string[]): MockTarget | undefined {
  const [start, rest, ...others] = expr ? [...operandsOf(expr, 'template'), ...operandsOf(expr, '+')] : [];
  if (start && lastName(start) === '__name__' && !others.length) return targetIn(start, scope.text(rest), more, scope);
  const [module, ...members] = scope.text(expr)?.split('.') ?? [];
  return module ? { kind: 'path', module, members: [...members, ...more] } : undefined;
}

/** For `f"{__name__}.send"` and `f"{mailer.__name__}.send"`. */
function targetIn(moduleName: Expr, rest: string | undefined, more: string[], scope: Scope): MockTarget | undefined {
  const [, ...members] = [...(rest?.split('.') ?? []), ...more];
  const [name, ...deeper] = members;
  if (!name) return undefined;
  if (moduleName.kind === 'member')
    return deeper.length ? undefined : { kind: 'member', object: moduleName.object, name };
  return { kind: 'path', module: `.${posix.basename(scope.module.path, '.py')}`, members };
}

function memberTarget(object: Expr | undefined, name: string | undefined, scope: Scope): MockTarget | undefined {
  if (!object || !name) return undefined;
  return pathTarget(object, scope, name) ?? { kind: 'member', object, name };
}

export function patchSteps(patches: readonly Patch[], handle: Expr | null, scope: Scope, span: Extent): Step[] {
  return patches.flatMap(({ style, target, replacement, spies }): Step[] => {
    if (!target) return [];
    const callsThrough = spies || replacement.some((value) => usesOriginal(value, target, scope));
    const [given] = replacement.filter((value) => dotted(value) && isMock(value, scope));
    const mock = {
      style,
      target,
      callsThrough,
      handle: handle ?? given ?? null,
      replacement: [...replacement],
      ...span,
    };
    if (mock.handle) held.set(scope, (held.get(scope) ?? new Map()).set(dotted(mock.handle), mock));
    return [{ kind: 'mock', mock, line: span.line, endLine: span.endLine }];
  });
}

/** For a patch that a `with` or a decorator puts in force. */
export function mockOf(expr: Expr, handle: Expr | null, scope: Scope, span: Extent): Step[] {
  return patchSteps(patchesOf(expr, scope), handle, scope, span);
}

/** For a call that puts a patch in force by itself. */
export function startedMock(expr: Expr, handle: Expr | null, scope: Scope, span: Span): Step[] {
  if (expr.kind !== 'call') return [];
  const name = lastName(expr);
  const starts = /^(start|__enter__)$/.test(name) ? sourceOf(expr.callee) : null;
  const patcher = /^(enter_context|enter(Class|Module)?Context)$/.test(name) ? positional(expr)[0] : starts;
  if (patcher) return mockOf(scope.follow(patcher), handle, scope, span);
  return patchSteps(
    patchesOf(expr, scope).filter(({ style }) => !style.startsWith('patch')),
    handle,
    scope,
    span,
  );
}

/** Takes note of `mock.return_value = value`. It has steps only where the patch is started in the same line. */
export function configureMock(target: Expr, value: Expr, scope: Scope, span: Span): Step[] {
  if (target.kind !== 'member' || !SET_UP.test(target.name)) return [];
  const steps = startedMock(target.object, null, scope, span);
  const [step] = steps;
  const mock = step?.kind === 'mock' ? (step.mock as OpenMock) : held.get(scope)?.get(dotted(target.object));
  if (mock) {
    mock.replacement.push(value);
    mock.callsThrough ||= usesOriginal(value, mock.target, scope);
  }
  return steps;
}

/** For `module.function = Mock()`. Members of the test itself, and of other mocks, replace nothing. */
export function assignedMock(target: Expr, value: Expr, scope: Scope, span: Span): Step[] {
  if (target.kind !== 'member' || SET_UP.test(target.name) || dotted(target.object) === RECEIVER) return [];
  const isFunction = scope.follow(value).kind === 'function' && scope.isImported(target);
  if ((!isMock(value, scope) && !isFunction) || isMock(rootOf(target), scope)) return [];
  const { object, name } = target;
  const replacement = dotted(value) || isFunction ? [value] : [...operandsOf(value, 'mock')];
  const patched = {
    style: 'assignment',
    target: { kind: 'member', object, name },
    replacement,
    spies: false,
    injects: false,
  } as const;
  return patchSteps([patched], dotted(value) ? value : target, scope, span);
}

function isMock(expr: Expr, scope: Scope): boolean {
  const value = scope.follow(expr);
  return (value.kind === 'operation' && value.operator === 'mock') || held.get(scope)?.has(dotted(expr)) === true;
}

/** Whether the replacement refers to what it replaces, also through the names and functions that it uses. */
function usesOriginal(replacement: Expr, target: MockTarget, scope: Scope): boolean {
  const name = target.kind === 'member' ? target.name : target.kind === 'path' && target.members.at(-1);
  const pending = new Set([replacement]);
  let found = false;
  for (const value of pending) {
    visitExpr(value, {
      expr: (expr) => {
        const bound = scope.valueOf(expr);
        if (bound) pending.add(bound);
        const refers = expr.kind === 'member' || (expr.kind === 'name' && !bound && scope.isImported(expr));
        found ||= refers && (expr.name === name || scope.qualified(expr).endsWith(`.${name}`));
        found ||= expr.kind === 'name' && !bound && ORIGINAL.test(expr.name);
      },
    });
  }
  return found;
}
